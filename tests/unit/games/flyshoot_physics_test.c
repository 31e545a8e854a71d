// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Enemies and collisions, in arrangements that no player could make, so these tests set the
 * game's state. The controls are in flyshoot_test.c, which has only a player's inputs.
 */
#include <stdlib.h>

#include "games/flyshoot/flyshoot.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;
static struct flyshoot *const game = (struct flyshoot *)instance.state;

static void begin_in_empty_sky(const char *mode)
{
	begin(&instance, &flyshoot_game, mode, 1);
	game->distance_to_enemy = INT32_MAX;
}

static void put_enemy(int x, int y)
{
	game->enemies[game->enemy_count++] = (struct enemy){ .at = { x, y } };
}

static void speed_brings_the_world_faster_and_then_decays(void **state)
{
	begin_in_empty_sky("classic");
	put_enemy(100, 0);
	wait_steps(&instance, 10);
	assert_point(point_field(&instance, "enemies", 0), 100, 20);
	tap_times(&instance, 1, 9);
	wait_steps(&instance, 10);
	assert_point(point_field(&instance, "enemies", 0), 100, 100);
	wait_ms(&instance, 1000);
	assert_int_equal(game->speed, 6);
	wait_ms(&instance, 20000);
	assert_int_equal(game->speed, 1);
	assert_int_equal(game->enemy_count, 0);
}

static void a_bullet_destroys_one_enemy_and_scores_the_speed(void **state)
{
	for (int boosts = 0; boosts < 3; boosts++) {
		begin_in_empty_sky("classic");
		put_enemy(315, 200);
		put_enemy(325, 200);
		tap_times(&instance, 1, boosts);
		tap(&instance, 3);
		wait_steps(&instance, 20);
		assert_int_equal(number_field(&instance, "enemies"), 1);
		assert_int_equal(number_field(&instance, "bullets"), 0);
		assert_int_equal(instance_status(&instance).score, 1 + 2 * boosts);
	}
}

static void things_collide_when_near_on_both_axes_at_any_speed(void **state)
{
	for (int speed = 1; speed < 100; speed += 7) {
		for (int apart = -30; apart <= 30; apart++) {
			begin_in_empty_sky("classic");
			game->speed = speed;
			put_enemy(320 + apart, 100);
			wait_steps(&instance, 200);
			assert_int_equal(instance_status(&instance).state,
					 abs(apart) < CRASH_DISTANCE ? GAME_LOST : GAME_PLAYING);

			begin_in_empty_sky("classic");
			game->speed = speed;
			put_enemy(320 + apart, 100);
			tap(&instance, 3);
			wait_steps(&instance, 40);
			assert_int_equal(instance_status(&instance).score > 0,
					 abs(apart) < HIT_DISTANCE);
		}
	}
}

static void a_corner_clipped_between_two_steps_is_a_crash(void **state)
{
	begin_in_empty_sky("classic");
	tap_times(&instance, 2, 8);
	tap_times(&instance, 1, 3);
	put_enemy(320 + CRASH_DISTANCE + 1, PLAYER_Y + CRASH_DISTANCE - 6);
	wait_steps(&instance, 1);
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
	assert_true(screen_says(&instance, "GAME OVER"));
}

/* In a minute at this score. Each is taken away as it comes. */
static int count_arrivals(const char *mode, int score, int *most_at_once)
{
	unsigned int places = 0;
	int count = 0;

	begin(&instance, &flyshoot_game, mode, 1);
	game->base.score = score;
	*most_at_once = 0;
	while (instance.now_us < 60 * US_PER_S) {
		wait_steps(&instance, 1);
		count += game->enemy_count;
		*most_at_once = max(*most_at_once, game->enemy_count);
		for (; game->enemy_count; game->enemy_count--)
			places |= BIT(game->enemies[game->enemy_count - 1].at.x / 160);
	}
	assert_int_equal(places, 0xf);
	return count;
}

static void enemies_come_more_often_as_the_score_grows(void **state)
{
	int most;
	int early = count_arrivals("classic", 0, &most);
	int later = count_arrivals("classic", 50, &most);

	assert_true(later > early * 3 / 2);
	assert_true(count_arrivals("classic", 500, &most) > later * 3 / 2);
	assert_int_equal(most, 1);
}

/* Even one who sweeps from side to side at full speed, and meets nothing but hunters. */
static void nobody_survives_without_shooting(void **state)
{
	for (int seed = 0; seed < 27; seed++) {
		begin(&instance, &flyshoot_game, "classic", seed);
		while (game->base.lives && instance.now_us < 120 * US_PER_S) {
			if (!game->velocity)
				tap_times(&instance, game->x > 320 ? 0 : 2, seed % 9);
			wait_steps(&instance, 1);
			if (game->enemy_count &&
			    game->enemies[game->enemy_count - 1].kind != ENEMY_HUNTER)
				game->enemy_count--;
		}
		assert_int_equal(instance_status(&instance).state, GAME_LOST);
	}
}

static void a_hunter_steers_at_the_player_and_comes_round_again(void **state)
{
	begin_in_empty_sky("classic");
	game->enemies[game->enemy_count++] =
		(struct enemy){ .at = { 30, 300 }, .kind = ENEMY_HUNTER, .agility = 1 };
	wait_steps(&instance, 10);
	assert_point(game->enemies[0].at, 40, 320);
	wait_steps(&instance, 100);
	assert_int_equal(game->enemy_count, 1);
	assert_true(game->enemies[0].at.y < 100 && game->enemies[0].agility == 2);
}

static void arcade_has_three_lives_and_a_shield_after_each(void **state)
{
	begin_in_empty_sky("arcade");
	for (int lives = 3; lives > 0; lives--) {
		assert_int_equal(number_field(&instance, "lives"), lives);
		assert_int_equal(panel_of(&instance)->tally, lives);
		put_enemy(320, 380);
		put_enemy(320, 380);
		put_enemy(320, 300);
		wait_ms(&instance, 3000);
	}
	assert_int_equal(instance_status(&instance).state, GAME_LOST);
}

static void arcade_sends_formations(void **state)
{
	int most;

	count_arrivals("arcade", 0, &most);
	assert_int_equal(most, 5);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(speed_brings_the_world_faster_and_then_decays),
		cmocka_unit_test(a_bullet_destroys_one_enemy_and_scores_the_speed),
		cmocka_unit_test(things_collide_when_near_on_both_axes_at_any_speed),
		cmocka_unit_test(a_corner_clipped_between_two_steps_is_a_crash),
		cmocka_unit_test(enemies_come_more_often_as_the_score_grows),
		cmocka_unit_test(nobody_survives_without_shooting),
		cmocka_unit_test(a_hunter_steers_at_the_player_and_comes_round_again),
		cmocka_unit_test(arcade_has_three_lives_and_a_shield_after_each),
		cmocka_unit_test(arcade_sends_formations),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
