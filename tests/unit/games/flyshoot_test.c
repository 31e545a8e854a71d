// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/flyshoot/flyshoot.h"
#include "games/flyshoot/lfsr.h"
#include "render/palette.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

static struct game_instance instance;

static bool painted_with(int picture, uint32_t colour)
{
	const struct sprite *sprite = palette_sprite(picture);

	for (size_t i = 0; i < sprite->count; i++)
		if (sprite->shapes[i].colour == colour)
			return true;
	return false;
}

static void the_player_is_yellow_and_the_enemies_blue(void **state)
{
	assert_true(painted_with(PICTURE_FLYSHOOT_PLAYER, COLOUR_YELLOW));
	assert_false(painted_with(PICTURE_FLYSHOOT_PLAYER, COLOUR_BLUE));
	for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
		assert_true(painted_with(PICTURE_FLYSHOOT_CRUISER + kind, COLOUR_BLUE));
		assert_false(painted_with(PICTURE_FLYSHOOT_CRUISER + kind, COLOUR_YELLOW));
	}
}

static void each_button_acts_once_on_the_press(void **state)
{
	begin(&instance, &flyshoot_game, "classic", 1);
	for (int button = 1; button < BUTTON_COUNT; button++)
		press(&instance, button);
	for (int i = 0; i < 2; i++) {
		assert_int_equal(number_field(&instance, "speed"), 3);
		assert_int_equal(number_field(&instance, "velocity"), 1);
		assert_int_equal(number_field(&instance, "bullets"), 1);
		wait_ms(&instance, 500);
	}
}

static void the_aircraft_keeps_its_velocity(void **state)
{
	begin(&instance, &flyshoot_game, "classic", 1);
	tap_times(&instance, 2, 3);
	wait_ms(&instance, 1000);
	assert_point(point_field(&instance, "player", 0), 320 + 3 * 60, PLAYER_Y);
	tap_times(&instance, 0, 2);
	assert_int_equal(number_field(&instance, "velocity"), 1);
	tap(&instance, 0);
	wait_ms(&instance, 1000);
	assert_int_equal(point_field(&instance, "player", 0).x, 500);
}

static void eight_is_the_most_and_a_border_zeroes_it(void **state)
{
	begin(&instance, &flyshoot_game, "classic", 1);
	tap_times(&instance, 0, 12);
	assert_int_equal(number_field(&instance, "velocity"), -8);
	wait_ms(&instance, 1000);
	assert_true(point_field(&instance, "player", 0).x == BORDER &&
		    number_field(&instance, "velocity") == 0);
	tap_times(&instance, 2, 12);
	assert_int_equal(number_field(&instance, "velocity"), 8);
	wait_ms(&instance, 2000);
	assert_true(point_field(&instance, "player", 0).x == 640 - BORDER &&
		    number_field(&instance, "velocity") == 0);
}

static void the_lfsr_has_its_full_period_from_any_seed(void **state)
{
	uint16_t lfsr = 1;
	int period = 0;

	do {
		assert_in_range(lfsr_below(&lfsr, 7), 0, 6);
	} while (++period <= 65535 && lfsr != 1);
	assert_int_equal(period, 65535);
	for (uint64_t seed = 0; seed <= 65536; seed++)
		assert_int_not_equal(lfsr_seed(seed), 0);
}

static void arcade_steers_and_fires_while_held(void **state)
{
	begin(&instance, &flyshoot_game, "arcade", 1);
	for (int button = 1; button < BUTTON_COUNT; button++)
		press(&instance, button);
	wait_steps(&instance, 25);
	assert_int_equal(number_field(&instance, "velocity"), 5);
	assert_int_equal(number_field(&instance, "bullets"), 3);
	assert_int_equal(number_field(&instance, "speed"), 3);
}

static void the_automatic_player_outlasts_a_demonstration(void **state)
{
	for (int seed = 0; seed < 20; seed++) {
		struct bot bot = { 0 };

		begin(&instance, &flyshoot_game, flyshoot_game.modes[seed % 2].name, seed);
		while (instance.now_us < 20 * US_PER_S)
			autoplay_step(&instance, &bot);
		assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
		assert_true(instance_status(&instance).score >= 10);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_player_is_yellow_and_the_enemies_blue),
		cmocka_unit_test(each_button_acts_once_on_the_press),
		cmocka_unit_test(the_aircraft_keeps_its_velocity),
		cmocka_unit_test(eight_is_the_most_and_a_border_zeroes_it),
		cmocka_unit_test(the_lfsr_has_its_full_period_from_any_seed),
		cmocka_unit_test(arcade_steers_and_fires_while_held),
		cmocka_unit_test(the_automatic_player_outlasts_a_demonstration),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
