// SPDX-License-Identifier: GPL-2.0-or-later
/* The rules of Fly and Shoot's campaign. Most tests arrange the sky by setting the game's state. */
#include <stdlib.h>

#include "games/flyshoot/campaign/campaign.h"
#include "games/registry.h"
#include "tests/support/gameplay.h"
#include "tests/support/human_balance.h"
#include "tests/support/test.h"

static struct game_instance instance;
static struct fly_campaign *const game = (struct fly_campaign *)instance.state;

static const struct game *flyshoot(void)
{
	return games[game_find("flyshoot")];
}

static void begin_in_empty_sky(void)
{
	begin(&instance, flyshoot(), "campaign", 1);
	game->wave_steps = -100000;
}

static struct fly_enemy *put_enemy(enum fly_enemy_kind kind, int x, int y)
{
	return fly_add_enemy(game, kind, to_fine(x, y), 1);
}

static void shoot_down(enum fly_enemy_kind kind)
{
	put_enemy(kind, game->x, 300);
	tap(&instance, FLY_SHOOT);
	wait_steps(&instance, 15);
}

static void take_a_shot(void)
{
	game->shots.all[game->shots.count++] =
		(struct body){ to_fine(game->x, PLAYER_Y - 16), { 0, 4 * FINE } };
	wait_steps(&instance, 20);
}

static void meet_boss(int stage)
{
	begin_in_empty_sky();
	game->stage = stage;
	fly_boss_arrive(game);
}

static void the_aircraft_drifts_until_it_is_steered_back(void **state)
{
	begin_in_empty_sky();
	tap_times(&instance, FLY_RIGHT, 2);
	wait_steps(&instance, 50);
	assert_point(point_field(&instance, "player", 0), 420, PLAYER_Y);
	press(&instance, FLY_LEFT);
	wait_ms(&instance, 120);
	assert_int_equal(number_field(&instance, "velocity"), 1);
	wait_ms(&instance, 500);
	assert_int_equal(number_field(&instance, "velocity"), -FLY_VELOCITY_MAX);
	release(&instance, FLY_LEFT);
	wait_ms(&instance, 2000);
	assert_point(point_field(&instance, "player", 0), BORDER, PLAYER_Y);
	assert_int_equal(number_field(&instance, "velocity"), 0);
}

static void tapping_fires_no_faster_than_holding(void **state)
{
	begin_in_empty_sky();
	assert_true(screen_says(&instance, "Hold to fire"));
	press(&instance, FLY_SHOOT);
	assert_int_equal(number_field(&instance, "bullets"), 1);
	assert_false(screen_says(&instance, "Hold to fire"));
	wait_steps(&instance, 30);
	assert_int_equal(number_field(&instance, "bullets"), 3);

	begin_in_empty_sky();
	for (int step = 0; step < 30; step++) {
		tap(&instance, FLY_SHOOT);
		wait_steps(&instance, 1);
	}
	assert_int_equal(number_field(&instance, "bullets"), 3);
}

static void with_one_button_a_reversal_is_one_sound_and_no_hint_asks_for_a_hold(void **state)
{
	struct game_setup setup = { game_find_mode(flyshoot(), "campaign"), .one_button = true };
	unsigned int sounds;

	instance_start(&instance, flyshoot(), &setup);
	assert_false(screen_says(&instance, "Hold to fire"));
	sounds = instance.sounds.added;
	tap(&instance, FLY_LEFT);
	assert_int_equal(number_field(&instance, "velocity"), 2);
	assert_int_equal(instance.sounds.added - sounds, 1);
}

static void every_fourth_kill_raises_the_multiplier_up_to_eight(void **state)
{
	begin_in_empty_sky();
	for (int kill = 0; kill < 5; kill++)
		shoot_down(FLY_WINGMAN);
	assert_int_equal(number_field(&instance, "multiplier"), 2);
	assert_int_equal(game->base.score, 6);
	for (int kill = 0; kill < 40; kill++)
		shoot_down(FLY_WINGMAN);
	assert_int_equal(number_field(&instance, "multiplier"), 8);
}

static void a_chain_lapses_only_while_there_is_something_to_shoot(void **state)
{
	begin_in_empty_sky();
	for (int kill = 0; kill < 4; kill++)
		shoot_down(FLY_WINGMAN);
	wait_ms(&instance, 10000);
	assert_int_equal(number_field(&instance, "multiplier"), 2);
	put_enemy(FLY_BALLOON, 50, 60);
	wait_ms(&instance, 3000);
	assert_int_equal(number_field(&instance, "multiplier"), 1);
}

static void a_hit_costs_a_life_a_gun_and_the_chain_unless_a_shield_takes_it(void **state)
{
	begin_in_empty_sky();
	game->guns = 3;
	game->chain = 9;
	game->shielded = true;
	take_a_shot();
	take_a_shot(); /* in the safe time after the first */
	assert_false(game->shielded);
	assert_int_equal(number_field(&instance, "lives"), 3);
	assert_int_equal(number_field(&instance, "multiplier"), 3);
	wait_ms(&instance, 2000);
	take_a_shot();
	assert_int_equal(number_field(&instance, "lives"), 2);
	assert_int_equal(number_field(&instance, "guns"), 2);
	assert_int_equal(number_field(&instance, "multiplier"), 1);
}

static void a_balloon_is_harmless_and_drops_its_cargo(void **state)
{
	for (enum fly_pickup_kind cargo = PICKUP_GUN; cargo <= PICKUP_LIFE; cargo++) {
		begin_in_empty_sky();
		put_enemy(FLY_BALLOON, game->x, 380)->cargo = cargo;
		wait_ms(&instance, 1000);
		assert_int_equal(number_field(&instance, "guns"), 1 + (cargo == PICKUP_GUN));
		assert_int_equal(game->shielded, cargo == PICKUP_SHIELD);
		assert_int_equal(number_field(&instance, "bombs"), 2 + (cargo == PICKUP_BOMB));
		assert_int_equal(number_field(&instance, "lives"), 3 + (cargo == PICKUP_LIFE));
	}
}

static void a_bomb_clears_the_sky_and_a_double_press_spends_one(void **state)
{
	begin_in_empty_sky();
	put_enemy(FLY_BOMBER, 100, 100);
	put_enemy(FLY_ROCK, 500, 100);
	wait_steps(&instance, 135);
	assert_int_equal(number_field(&instance, "shots"), 3);
	tap_times(&instance, FLY_FASTER, 2);
	assert_int_equal(number_field(&instance, "bombs"), 1);
	assert_int_equal(number_field(&instance, "shots"), 0);
	assert_int_equal(number_field(&instance, "enemies"), 2); /* the rock's halves */
}

static void every_enemy_leaves_by_itself_and_none_fires_point_blank(void **state)
{
	int kinds_that_fire = 0;

	for (enum fly_enemy_kind kind = 0; kind < FLY_ENEMY_KINDS; kind++) {
		bool fired = false;

		begin_in_empty_sky();
		game->safe_steps = 100000;
		put_enemy(kind, 100, 0);
		for (int step = 0; game->enemy_count; step++) {
			assert_true(step < 15 * STEPS_PER_S);
			game->shots.count = 0;
			wait_steps(&instance, 1);
			fired |= game->shots.count > 0;
			assert_true(!game->shots.count ||
				    point_field(&instance, "shots", 0).y < PLAYER_Y - 120);
		}
		kinds_that_fire += fired;
	}
	assert_int_equal(kinds_that_fire, 5);
}

static void the_stages_use_every_enemy_and_fit_their_limits(void **state)
{
	unsigned int kinds = BIT(FLY_PEBBLE), sceneries = 0;

	for (const struct fly_stage *stage = fly_stages; stage < fly_stages + FLY_STAGES; stage++) {
		for (const struct fly_wave *wave = stage->waves; wave->count; wave++) {
			assert_true(wave - stage->waves < FLY_WAVES_MAX);
			kinds |= BIT(wave->kind);
		}
		sceneries |= BIT(stage->scenery);
	}
	assert_int_equal(kinds, BIT(FLY_ENEMY_KINDS) - 1);
	assert_int_equal(__builtin_popcount(sceneries), FLY_STAGES);
}

static void a_beam_burns_only_after_a_second_of_warning_in_that_place(void **state)
{
	int burnt = 0;

	for (int stage = 0; stage < FLY_STAGES; stage++) {
		int warned_steps = 0, warned_x = 0, x[2];

		meet_boss(stage);
		game->safe_steps = 100000;
		for (int step = 0; step < 60 * STEPS_PER_S; step++) {
			enum fly_beam beam = fly_boss_beams(game, x);

			if (beam == BEAM_WARNING && !warned_steps++)
				warned_x = x[0];
			if (beam == BEAM_OFF)
				warned_steps = 0;
			if (beam == BEAM_BURNING) {
				assert_true(warned_steps >= STEPS_PER_S);
				assert_true(abs(x[0] - warned_x) < FLY_BEAM_RADIUS);
				burnt++;
			}
			wait_steps(&instance, 1);
		}
	}
	assert_true(burnt > 0);
}

static void a_boss_cannot_be_kept_alive_for_points(void **state)
{
	meet_boss(0);
	game->safe_steps = 100000;
	wait_ms(&instance, 41000);
	shoot_down(FLY_WINGMAN);
	assert_int_equal(game->base.score, 0);
}

static void a_beaten_boss_leads_to_the_next_stage_and_the_last_wins(void **state)
{
	for (int stage = 0; stage < FLY_STAGES; stage++) {
		meet_boss(stage);
		game->boss.health = 1;
		tap(&instance, FLY_FASTER);
		assert_int_equal(game->base.score, 20 * (stage + 1) + 80);
		wait_ms(&instance, 5000);
		assert_int_equal(number_field(&instance, "stage"), min(stage + 2, FLY_STAGES));
		assert_int_equal(instance_status(&instance).state,
				 stage == FLY_STAGES - 1 ? GAME_WON : GAME_PLAYING);
	}
}

static void skill_pays_and_blind_play_loses_early(void **state)
{
	int mode = game_find_mode(flyshoot(), "campaign");
	struct balance newcomer =
		balance_measure(flyshoot(), mode, &human_profiles[HUMAN_NEWCOMER], 7);
	struct balance skilled =
		balance_measure(flyshoot(), mode, &human_profiles[HUMAN_SKILLED], 1);

	assert_in_range(newcomer.seconds.median, 60, 180);
	assert_int_equal(balance_measure(flyshoot(), mode, &human_profiles[HUMAN_PERFECT], 1).won,
			 1);
	for (int i = HUMAN_FIRST_BLIND; i < human_profile_count; i++) {
		struct balance blind = balance_measure(flyshoot(), mode, &human_profiles[i], 5);

		assert_true(blind.seconds.median < 60);
		assert_true(skilled.score.median >= 5 * blind.score.high);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_aircraft_drifts_until_it_is_steered_back),
		cmocka_unit_test(tapping_fires_no_faster_than_holding),
		cmocka_unit_test(
			with_one_button_a_reversal_is_one_sound_and_no_hint_asks_for_a_hold),
		cmocka_unit_test(every_fourth_kill_raises_the_multiplier_up_to_eight),
		cmocka_unit_test(a_chain_lapses_only_while_there_is_something_to_shoot),
		cmocka_unit_test(a_hit_costs_a_life_a_gun_and_the_chain_unless_a_shield_takes_it),
		cmocka_unit_test(a_balloon_is_harmless_and_drops_its_cargo),
		cmocka_unit_test(a_bomb_clears_the_sky_and_a_double_press_spends_one),
		cmocka_unit_test(every_enemy_leaves_by_itself_and_none_fires_point_blank),
		cmocka_unit_test(the_stages_use_every_enemy_and_fit_their_limits),
		cmocka_unit_test(a_beam_burns_only_after_a_second_of_warning_in_that_place),
		cmocka_unit_test(a_boss_cannot_be_kept_alive_for_points),
		cmocka_unit_test(a_beaten_boss_leads_to_the_next_stage_and_the_last_wins),
		cmocka_unit_test(skill_pays_and_blind_play_loses_early),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
