// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "games/arkanoid/arkanoid.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

#define ON_PADDLE (PADDLE_Y - BALL_RADIUS)

static struct game_instance instance;

static struct point ball(void)
{
	return point_field(&instance, "ball", 0);
}

static struct point velocity(void)
{
	return point_field(&instance, "ball_velocity", 0);
}

/* An operator's level with only @blocks at the left of @row, which take three hits each. */
static void begin_own_level(enum arkanoid_mode mode, int row, int blocks)
{
	static struct level_set own;

	own = (struct level_set){ .count = 1, .levels[0].rows = row + 1 };
	memset(own.levels[0].hits[row], 3, blocks);
	instance_start(&instance, &arkanoid_game,
		       &(struct game_setup){ .mode = mode, .levels = &own });
}

static void put_paddle(int x)
{
	move_pointer(&instance, x - (int)number_field(&instance, "paddle"));
}

/* Up to the ball's next rebound, or its loss. The paddle meets it @offset from its middle. */
static void play_to_rebound(int offset)
{
	struct point before = velocity();

	if (!before.y) {
		fail_msg("the ball is not in flight");
		return;
	}
	while (velocity().x == before.x && velocity().y == before.y) {
		if (ball().y <= ON_PADDLE)
			put_paddle(ball().x + before.x * (ON_PADDLE - ball().y) / before.y -
				   offset);
		wait_steps(&instance, 1);
	}
}

static void miss(void)
{
	if (!velocity().y)
		tap(&instance, BUTTON_UP);
	for (int64_t lives = number_field(&instance, "lives");
	     number_field(&instance, "lives") == lives;) {
		if (ball().y <= ON_PADDLE)
			put_paddle(ball().x < FIELD_WIDTH / 2 ? FIELD_WIDTH : 0);
		wait_steps(&instance, 1);
	}
	put_paddle(FIELD_WIDTH / 2);
}

/* The automatic player, until it has caught the capsule that the screen calls @name. */
static void play_until_caught(const char *name)
{
	struct bot bot = { 0 };

	begin(&instance, &arkanoid_game, "arcade", 1);
	for (int step = 0; step % 30 || !screen_says(&instance, name); step++) {
		assert_true(instance_status(&instance).stage == STAGE_OPEN);
		autoplay_step(&instance, &bot);
	}
	for (int button = 0; button < BUTTON_COUNT; button++)
		release(&instance, button);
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
	assert_point(ball(), number_field(&instance, "paddle"), ON_PADDLE);
}

static void a_tap_shorter_than_a_step_moves_it_once(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	tap(&instance, 2);
	wait_ms(&instance, 1000);
	assert_int_equal(number_field(&instance, "paddle"), 320 + PADDLE_SPEED);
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
		assert_int_equal(ball().y < ON_PADDLE, launches);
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
	assert_point(ball(), 320, ON_PADDLE);
}

static void roof_and_walls_mirror_the_ball_with_a_thud(void **state)
{
	bool left = false, right = false;
	struct point before;

	begin_own_level(ARKANOID_CLASSIC, 0, 1);
	tap(&instance, BUTTON_UP);
	before = velocity();
	assert_int_equal(panel_of(&instance)->tone_hz, 0);
	play_to_rebound(0);
	assert_in_range(ball().y, ROOF_Y, ROOF_Y + 2 * BALL_RADIUS);
	assert_point(velocity(), before.x, -before.y);
	wait_ms(&instance, 99);
	assert_int_equal(panel_of(&instance)->tone_hz, 30);
	wait_ms(&instance, 1);
	assert_int_equal(panel_of(&instance)->tone_hz, 0);

	while (!left || !right) {
		before = velocity();
		play_to_rebound(before.x < 0 ? -28 : 28);
		if (abs(ball().x - FIELD_WIDTH / 2) < FIELD_WIDTH / 2 - 2 * BALL_RADIUS ||
		    ball().y > ON_PADDLE - 20)
			continue;
		assert_point(velocity(), -before.x, before.y);
		assert_int_equal(panel_of(&instance)->tone_hz, 30);
		*(before.x < 0 ? &left : &right) = true;
	}
}

static void in_classic_any_block_goes_at_the_first_hit(void **state)
{
	begin_own_level(ARKANOID_CLASSIC, 10, LEVEL_COLUMNS);
	assert_int_equal(number_field(&instance, "blocks"), 20);
	tap(&instance, BUTTON_UP);
	play_to_rebound(0);
	assert_int_equal(number_field(&instance, "blocks"), 19);
	assert_int_equal(velocity().y, 5);
	assert_string_equal(panel_of(&instance)->digits, "   1");
	assert_int_equal(panel_of(&instance)->tone_hz, 30);
}

static void in_arcade_a_block_takes_its_number_of_hits(void **state)
{
	int dent_hz;

	begin_own_level(ARKANOID_ARCADE, 10, LEVEL_COLUMNS);
	tap(&instance, BUTTON_UP);
	play_to_rebound(0);
	assert_true(screen_says(&instance, "2"));
	dent_hz = panel_of(&instance)->tone_hz;

	/* From here on it goes straight up and down, under another block. */
	for (int hits = 0; hits < 3; hits++) {
		assert_int_equal(number_field(&instance, "blocks"), 20);
		play_to_rebound(0);
		play_to_rebound(0);
	}
	assert_int_equal(number_field(&instance, "blocks"), 19);
	assert_true(dent_hz > 100 && panel_of(&instance)->tone_hz > 100);
	assert_int_not_equal(panel_of(&instance)->tone_hz, dent_hz);
}

static void the_bottom_costs_one_of_three_lives(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	for (int lives = 3; lives > 0; lives--) {
		wait_ms(&instance, 5000);
		assert_int_equal(panel_of(&instance)->tally, lives);
		assert_int_equal(number_field(&instance, "lives"), lives);
		assert_point(ball(), 320, ON_PADDLE);
		miss();
	}
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
	assert_int_equal(panel_of(&instance)->tally, 0);
	assert_true(screen_says(&instance, "GAME OVER"));
}

static void an_operators_level_comes_first_and_lives_carry_over(void **state)
{
	struct bot bot = { 0 };
	int64_t built_in_blocks;

	begin(&instance, &arkanoid_game, "classic", 1);
	built_in_blocks = number_field(&instance, "blocks");
	begin_own_level(ARKANOID_CLASSIC, 0, 2);
	miss();
	while (number_field(&instance, "level") == 1 && instance.now_us < 600 * US_PER_S)
		autoplay_step(&instance, &bot);
	assert_int_equal(instance_status(&instance).score, 2);
	assert_int_equal(number_field(&instance, "blocks"), built_in_blocks);
	assert_int_equal(number_field(&instance, "lives"), 2);
	assert_point(ball(), number_field(&instance, "paddle"), ON_PADDLE);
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
	play_until_caught("Wide paddle");
	while (ball().y < ON_PADDLE - 20)
		play_to_rebound(0);
	assert_int_equal(number_field(&instance, "paddle_width"), 140);
	miss();
	assert_int_equal(number_field(&instance, "paddle_width"), 98);

	play_until_caught("Slow ball");
	do
		play_to_rebound(0);
	while (ball().y < ON_PADDLE - 20);
	assert_point(velocity(), 0, -3);
	miss();
	tap(&instance, BUTTON_UP);
	assert_true(velocity().y <= -5);

	play_until_caught("Extra ball");
	assert_int_equal(number_field(&instance, "lives"), 4);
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
		cmocka_unit_test(the_bottom_costs_one_of_three_lives),
		cmocka_unit_test(an_operators_level_comes_first_and_lives_carry_over),
		cmocka_unit_test(there_are_eight_or_more_different_levels),
		cmocka_unit_test(capsules_widen_slow_and_give_a_life_until_a_miss),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
