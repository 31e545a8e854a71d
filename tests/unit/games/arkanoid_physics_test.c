// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The ball's physics, at places and speeds that no player could arrange, so these tests set
 * the game's state. The rules are in arkanoid_test.c, which has only a player's inputs.
 */
#include <stdlib.h>

#include "games/arkanoid/arkanoid.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;
static struct arkanoid *const game = (struct arkanoid *)instance.state;
static struct level_set own = { .count = 1 };

static bool ball_overlaps(struct box box)
{
	return abs(2 * game->ball.x - 2 * box.x - box.w) < box.w + 2 * BALL_RADIUS &&
	       abs(2 * game->ball.y - 2 * box.y - box.h) < box.h + 2 * BALL_RADIUS;
}

static void assert_ball_is_clear(void)
{
	int row = (game->ball.y - WALL_Y) / BLOCK_HEIGHT;

	assert_in_range(game->ball.x, BALL_RADIUS, FIELD_WIDTH - BALL_RADIUS);
	assert_in_range(game->ball.y, ROOF_Y + BALL_RADIUS, FIELD_HEIGHT - BALL_RADIUS);
	assert_false(ball_overlaps(box_at(game->paddle - game->paddle_width / 2, PADDLE_Y,
					  game->paddle_width, PADDLE_HEIGHT)));
	for (int y = max(row - 1, 0); y <= min(row + 1, LEVEL_ROWS_MAX - 1); y++)
		for (int x = 0; x < LEVEL_COLUMNS; x++)
			if (game->wall.hits[y][x])
				assert_false(ball_overlaps(block_box(x, y)));
}

static void begin_own_level(enum arkanoid_mode mode, int seed)
{
	instance_start(&instance, &arkanoid_game,
		       &(struct game_setup){ .mode = mode, .seed = seed, .levels = &own });
	tap(&instance, BUTTON_UP);
}

static void the_ball_is_never_inside_anything_or_out_of_the_field(void **state)
{
	for (int seed = 0; seed < 60; seed++) {
		struct rng rng = { seed };
		struct bot bot = { 0 };

		own.levels[0] = (struct level){ .rows = LEVEL_ROWS_MAX };
		for (int i = 0; i <= 5 * seed; i++)
			own.levels[0].hits[rng_below(&rng, 20)][rng_below(&rng, 20)] = 1 + i % 9;
		begin_own_level(seed % 2, seed);
		while (instance.now_us < 30 * US_PER_S && game->base.stage == STAGE_OPEN) {
			autoplay_step(&instance, &bot);
			assert_ball_is_clear();
			if (!rng_below(&rng, game->ball.y > PADDLE_Y - BALL_RADIUS ? 2 : 40))
				move_pointer(&instance, rng_below(&rng, 601) - 300);
			assert_ball_is_clear();
		}
	}
}

/* The blocks of a staircase meet only at their corners. */
static void no_speed_takes_the_ball_through_a_staircase(void **state)
{
	struct rng rng = { 1 };

	own.levels[0] = (struct level){ .rows = LEVEL_ROWS_MAX };
	for (int i = 0; i < LEVEL_COLUMNS; i++)
		own.levels[0].hits[i][i] = 9;
	for (int i = 0; i < 2000; i++) {
		begin_own_level(ARKANOID_ARCADE, i);
		game->ball = (struct point){ 10 + rng_below(&rng, 500), 400 };
		game->velocity =
			(struct point){ rng_below(&rng, 121) - 60, -1 - rng_below(&rng, 60) };
		for (int step = 0; step < 12 && game->blocks == LEVEL_COLUMNS; step++) {
			assert_true(game->ball.y - WALL_Y > game->ball.x / 2);
			wait_steps(&instance, 1);
		}
	}
}

static void no_speed_takes_the_ball_through_the_paddle(void **state)
{
	for (int speed = 1; speed <= 100; speed++) {
		for (int offset = -54; offset <= 54; offset += 9) {
			begin(&instance, &arkanoid_game, "classic", 1);
			tap(&instance, BUTTON_UP);
			game->ball = (struct point){ 320 + offset, PADDLE_Y - BALL_RADIUS };
			game->velocity = (struct point){ 0, speed };
			wait_steps(&instance, 1);
			assert_true(game->velocity.y < 0);
		}
	}
}

static void a_flick_of_the_pointer_strikes_a_ball_beside_the_paddle(void **state)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	tap(&instance, BUTTON_UP);
	game->ball = (struct point){ 420, PADDLE_Y };
	game->velocity = (struct point){ 0, 5 };
	move_pointer(&instance, 1000);
	assert_true(game->paddle < 420 && game->velocity.x > 0 && game->velocity.y < 0);
}

/* One block is left in a corner, and the paddle stands wherever it was put. */
static void no_rally_is_endless(void **state)
{
	own.levels[0] = (struct level){ 1, { { 1 } } };
	for (int x = PADDLE_WIDTH / 2; x <= FIELD_WIDTH - PADDLE_WIDTH / 2; x += 6) {
		for (int zone = -3; zone <= 3; zone++) {
			begin_own_level(ARKANOID_CLASSIC, x);
			game->paddle = x;
			game->ball.x = x + 14 * zone;
			game->velocity = arkanoid_rebound(game, zone);
			while (game->launched && instance.now_us < 60 * US_PER_S)
				wait_ms(&instance, 500);
			assert_false(game->launched);
		}
	}
}

static void send_ball(int x, int y, int dx, int dy)
{
	if (!game->launched)
		tap(&instance, BUTTON_UP);
	game->ball = (struct point){ x, y };
	game->velocity = (struct point){ dx, dy };
}

static void catch_capsule(enum power power)
{
	send_ball(600, 300, 0, -1);
	game->capsules[game->capsule_count++] = (struct capsule){ { game->paddle, 420 }, power };
	wait_steps(&instance, 40);
}

static struct point rebound_at(int level, int offset)
{
	begin(&instance, &arkanoid_game, "classic", 1);
	game->level = level;
	send_ball(320 + offset, PADDLE_Y - BALL_RADIUS - 1, 0, 3);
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

static void even_a_paddle_that_always_sends_it_straight_up_clears_a_level(void **state)
{
	own.levels[0] = (struct level){ 1, { { 0, 0, 0, 0, 1 } } };
	begin_own_level(ARKANOID_CLASSIC, 1);
	while (game->level == 0 && instance.now_us < 1200 * US_PER_S) {
		move_pointer(&instance, game->ball.x - game->paddle);
		wait_steps(&instance, 1);
	}
	assert_int_equal(game->level, 1);
}

static void the_automatic_player_clears_every_level(void **state)
{
	for (int mode = 0; mode <= ARKANOID_ARCADE; mode++) {
		struct bot bot = { 0 };
		bool had_capsules = false;

		begin(&instance, &arkanoid_game, arkanoid_game.modes[mode].name, 1);
		while (game->base.stage == STAGE_OPEN && instance.now_us < 3600 * US_PER_S) {
			autoplay_step(&instance, &bot);
			had_capsules |= game->capsule_count > 0;
			if (mode == ARKANOID_CLASSIC)
				assert_true(!panel_of(&instance)->tone_hz ||
					    panel_of(&instance)->tone_hz == 30);
		}
		assert_int_equal(instance_status(&instance).state, GAME_WON);
		assert_int_equal(number_field(&instance, "level"), arkanoid_level_count(NULL));
		assert_int_equal(number_field(&instance, "blocks"), 0);
		assert_int_equal(had_capsules, mode == ARKANOID_ARCADE);
		assert_true(screen_says(&instance, "YOU WIN"));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_ball_is_never_inside_anything_or_out_of_the_field),
		cmocka_unit_test(no_speed_takes_the_ball_through_a_staircase),
		cmocka_unit_test(no_speed_takes_the_ball_through_the_paddle),
		cmocka_unit_test(a_flick_of_the_pointer_strikes_a_ball_beside_the_paddle),
		cmocka_unit_test(no_rally_is_endless),
		cmocka_unit_test(the_paddle_has_seven_mirrored_zones),
		cmocka_unit_test(a_fireball_takes_neighbours_too_until_it_burns_out),
		cmocka_unit_test(even_a_paddle_that_always_sends_it_straight_up_clears_a_level),
		cmocka_unit_test(the_automatic_player_clears_every_level),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
