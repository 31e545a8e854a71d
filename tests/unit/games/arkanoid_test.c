// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/arkanoid/arkanoid.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

#define ON_PADDLE (PADDLE_Y - BALL_RADIUS)

static struct game_instance instance;
static struct arkanoid *const game = (struct arkanoid *)instance.state;

static void send_ball(int x, int y, int dx, int dy)
{
	if (!game->launched)
		tap(&instance, BUTTON_UP);
	game->ball = (struct point){ x, y };
	game->velocity = (struct point){ dx, dy };
}

/* An operator's level, with two blocks of three hits at the top left. */
static void begin_own_level(enum arkanoid_mode mode)
{
	static const struct level_set own = { 1, { { 1, { { 0, 3, 0, 3 } } } } };

	instance_start(&instance, &arkanoid_game,
		       &(struct game_setup){ .mode = mode, .levels = &own });
}

static void hit_from_below(int column)
{
	send_ball(column * 32 + 16, WALL_Y + 16 + BALL_RADIUS + 2, 0, -4);
	wait_steps(&instance, 1);
}

static void miss(void)
{
	send_ball(20, 470, 0, 5);
	wait_steps(&instance, 1);
}

static void catch_capsule(enum power power)
{
	send_ball(600, 300, 0, -1);
	game->capsules[game->capsule_count++] = (struct capsule){ { game->paddle, 420 }, power };
	wait_steps(&instance, 40);
}

static void the_paddle_moves_while_held_as_far_as_the_walls(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	press(&instance, 0);
	wait_ms(&instance, 250);
	assert_int_equal(number_field(&instance, "paddle"), 320 - 15 * PADDLE_SPEED);
	wait_ms(&instance, 1000);
	assert_int_equal(number_field(&instance, "paddle"),
			 number_field(&instance, "paddle_width") / 2);
	release(&instance, 0);
	press(&instance, 2);
	wait_ms(&instance, 2000);
	assert_int_equal(number_field(&instance, "paddle"), 640 - PADDLE_WIDTH / 2);
	assert_point(point_field(&instance, "ball", 0), game->paddle, ON_PADDLE);
}

static void a_tap_shorter_than_a_step_moves_it_once(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	tap(&instance, 2);
	wait_ms(&instance, 1000);
	assert_int_equal(game->paddle, 320 + PADDLE_SPEED);
}

static void the_picture_shows_a_press_before_the_next_step_and_never_backs_up(void **state)
{
	int x;

	begin(&instance, &arkanoid_game, "classic", 1);
	x = find_sprite(&instance, PICTURE_ARKANOID_PADDLE_CAP)->box.x;
	press(&instance, 2);
	wait_ms(&instance, 2);
	assert_true(find_sprite(&instance, PICTURE_ARKANOID_PADDLE_CAP)->box.x > x);
	for (int ms = 2; ms < 100; ms++) {
		x = find_sprite(&instance, PICTURE_ARKANOID_PADDLE_CAP)->box.x;
		if (ms == 45)
			release(&instance, 2);
		wait_ms(&instance, 1);
		assert_in_range(find_sprite(&instance, PICTURE_ARKANOID_PADDLE_CAP)->box.x - x, 0,
				1);
	}
}

static void the_pointer_moves_the_paddle_at_once(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	move_pointer(&instance, -37);
	assert_int_equal(number_field(&instance, "paddle"), 283);
	move_pointer(&instance, POINTER_MAX);
	assert_int_equal(number_field(&instance, "paddle"), 640 - PADDLE_WIDTH / 2);
}

static void both_buttons_launch_and_so_does_button_1(void **state)
{
	for (unsigned int chord = 0; chord <= BUTTONS_ALL; chord++) {
		bool launches = chord & 2 || (chord & 5) == 5;

		begin(&instance, &arkanoid_game, "classic", 1);
		for (int button = 0; button < BUTTON_COUNT; button++)
			if (chord & BIT(button))
				press(&instance, button);
		wait_ms(&instance, 100);
		assert_int_equal(game->ball.y < ON_PADDLE, launches);
		assert_int_equal(instance_status(&instance).state,
				 launches ? GAME_PLAYING : GAME_READY);
	}
}

static void buttons_held_from_the_last_life_do_not_launch(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	for (int button = 0; button < 3; button++)
		press(&instance, button);
	miss();
	tap(&instance, 3);
	wait_ms(&instance, 5000);
	assert_point(game->ball, 320, ON_PADDLE);
}

static void roof_and_walls_mirror_the_ball_with_a_thud(void **state)
{
	static const int throws[][6] = {
		{ 8, 300, -4, -3, 4, -3 },
		{ 632, 300, 4, 3, -4, 3 },
		{ 300, ROOF_Y + 8, 2, -5, 2, 5 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(throws); i++) {
		begin(&instance, &arkanoid_game, "classic", 1);
		send_ball(throws[i][0], throws[i][1], throws[i][2], throws[i][3]);
		assert_int_equal(panel_of(&instance)->tone_hz, 0);
		wait_steps(&instance, 1);
		assert_point(point_field(&instance, "ball_velocity", 0), throws[i][4],
			     throws[i][5]);
		game->ball = (struct point){ 300, 300 };
		wait_ms(&instance, 99);
		assert_int_equal(panel_of(&instance)->tone_hz, 30);
		wait_ms(&instance, 1);
		assert_int_equal(panel_of(&instance)->tone_hz, 0);
	}
}

static void in_classic_any_block_goes_at_the_first_hit(void **state)
{
	begin_own_level(ARKANOID_CLASSIC);
	assert_int_equal(number_field(&instance, "blocks"), 2);
	hit_from_below(1);
	assert_int_equal(number_field(&instance, "blocks"), 1);
	assert_point(game->velocity, 0, 4);
	assert_string_equal(panel_of(&instance)->digits, "   1");
	assert_int_equal(panel_of(&instance)->tone_hz, 30);
}

static void in_arcade_a_block_takes_its_number_of_hits(void **state)
{
	int dent_hz;

	begin_own_level(ARKANOID_ARCADE);
	hit_from_below(1);
	assert_true(screen_says(&instance, "2"));
	hit_from_below(1);
	dent_hz = panel_of(&instance)->tone_hz;
	assert_int_equal(game->blocks, 2);
	hit_from_below(1);
	assert_int_equal(game->blocks, 1);
	assert_true(dent_hz > 100 && panel_of(&instance)->tone_hz > 100);
	assert_int_not_equal(panel_of(&instance)->tone_hz, dent_hz);
}

static struct point rebound_at(int level, int offset)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	game->level = level;
	send_ball(320 + offset, ON_PADDLE - 1, 0, 3);
	wait_steps(&instance, 1);
	assert_int_equal(panel_of(&instance)->tone_hz, 30);
	return game->velocity;
}

static void the_paddle_has_seven_mirrored_zones(void **state)
{
	for (int level = 0; level < arkanoid_level_count(NULL); level++) {
		struct point inner = rebound_at(level, 0);
		int zones = 1;

		assert_int_equal(inner.x, 0);
		for (int offset = 1; offset < PADDLE_WIDTH / 2 + BALL_RADIUS; offset++) {
			struct point v = rebound_at(level, offset);

			assert_point(rebound_at(level, -offset), -v.x, v.y);
			if (v.x == inner.x && v.y == inner.y)
				continue;
			assert_int_equal(offset % 14, 7);
			assert_true(v.y < 0 && v.x * -inner.y > inner.x * -v.y);
			assert_true(v.x * v.x + v.y * v.y > inner.x * inner.x + inner.y * inner.y);
			zones += 2;
			inner = v;
		}
		assert_int_equal(zones, 7);
	}
}

static void the_bottom_costs_one_of_three_lives(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	for (int lives = 3; lives > 0; lives--) {
		wait_ms(&instance, 5000);
		assert_int_equal(panel_of(&instance)->tally, lives);
		assert_int_equal(number_field(&instance, "lives"), lives);
		assert_point(game->ball, 320, ON_PADDLE);
		miss();
	}
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
	assert_int_equal(panel_of(&instance)->tally, 0);
	assert_true(screen_says(&instance, "GAME OVER"));
}

static void an_operators_level_comes_first_and_lives_carry_over(void **state)
{
	struct level first;

	begin_own_level(ARKANOID_CLASSIC);
	miss();
	hit_from_below(1);
	hit_from_below(3);
	wait_ms(&instance, 5000);
	assert_int_equal(number_field(&instance, "level"), 2);
	assert_int_equal(game->lives, 2);
	assert_point(game->ball, 320, ON_PADDLE);
	arkanoid_get_level(NULL, 0, &first);
	assert_int_equal(game->wall.rows, first.rows);
}

static void there_are_eight_or_more_different_levels(void **state)
{
	struct level one, other;

	assert_true(arkanoid_level_count(NULL) >= 8);
	for (int i = 0; i < arkanoid_level_count(NULL); i++) {
		arkanoid_get_level(NULL, i, &one);
		for (int j = 0; j < i; j++) {
			arkanoid_get_level(NULL, j, &other);
			assert_memory_not_equal(one.hits, other.hits, sizeof(one.hits));
		}
	}
}

static void capsules_widen_slow_and_give_a_life_until_a_miss(void **state)
{
	begin(&instance, &arkanoid_game, "arcade", 1);
	catch_capsule(POWER_WIDE);
	assert_int_equal(number_field(&instance, "paddle_width"), 140);
	assert_true(screen_says(&instance, "Wide paddle"));
	catch_capsule(POWER_LIFE);
	assert_int_equal(game->lives, 4);
	catch_capsule(POWER_SLOW);
	send_ball(320, ON_PADDLE, 0, 5);
	wait_steps(&instance, 1);
	assert_point(game->velocity, 0, -3);

	miss();
	assert_int_equal(game->paddle_width, 98);
	assert_point(arkanoid_rebound(game, 0), 0, -5);
}

static void a_fireball_takes_neighbours_too_until_it_burns_out(void **state)
{
	begin(&instance, &arkanoid_game, "arcade", 1);
	catch_capsule(POWER_BLAST);
	send_ball(336, WALL_Y + 16 * game->wall.rows + BALL_RADIUS, 0, -1);
	wait_steps(&instance, 1);
	assert_int_equal(instance_status(&instance).score, 6);

	for (int second = 0; second < 12; second++) {
		send_ball(20, 400, 0, -1);
		wait_ms(&instance, 1000);
	}
	send_ball(144, WALL_Y + 16 * game->wall.rows + BALL_RADIUS, 0, -1);
	wait_steps(&instance, 1);
	assert_int_equal(instance_status(&instance).score, 7);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_paddle_moves_while_held_as_far_as_the_walls),
		cmocka_unit_test(a_tap_shorter_than_a_step_moves_it_once),
		cmocka_unit_test(the_picture_shows_a_press_before_the_next_step_and_never_backs_up),
		cmocka_unit_test(the_pointer_moves_the_paddle_at_once),
		cmocka_unit_test(both_buttons_launch_and_so_does_button_1),
		cmocka_unit_test(buttons_held_from_the_last_life_do_not_launch),
		cmocka_unit_test(roof_and_walls_mirror_the_ball_with_a_thud),
		cmocka_unit_test(in_classic_any_block_goes_at_the_first_hit),
		cmocka_unit_test(in_arcade_a_block_takes_its_number_of_hits),
		cmocka_unit_test(the_paddle_has_seven_mirrored_zones),
		cmocka_unit_test(the_bottom_costs_one_of_three_lives),
		cmocka_unit_test(an_operators_level_comes_first_and_lives_carry_over),
		cmocka_unit_test(there_are_eight_or_more_different_levels),
		cmocka_unit_test(capsules_widen_slow_and_give_a_life_until_a_miss),
		cmocka_unit_test(a_fireball_takes_neighbours_too_until_it_burns_out),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
