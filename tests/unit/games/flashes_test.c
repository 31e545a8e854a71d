// SPDX-License-Identifier: GPL-2.0-or-later
/* The flash limit, measured on the lamps and on rendered frames. */
#include "games/arkanoid/campaign/campaign.h"
#include "games/registry.h"
#include "games/snake/snake.h"
#include "render/flash_meter.h"
#include "tests/support/gameplay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"

static struct game_instance instance;

struct peaks {
	int lamps, screen;
};

/* The automatic player plays; from @from_s to @to_s is measured, the screen only if asked. */
static struct peaks measure(int from_s, int to_s, bool screen)
{
	struct flash_meter *meter;
	struct error err;
	struct bot bot = { 0 };
	struct peaks peaks;

	assert_int_equal(flash_meter_new(NULL, &meter, &err), 0);
	while (instance.now_us < from_s * US_PER_S)
		autoplay_step(&instance, &bot);
	for (int step = from_s * STEPS_PER_S + 1; step <= to_s * STEPS_PER_S; step++) {
		while (instance_deadline_us(&instance) <= step_time_us(step) - 1) {
			wait_for_change(&instance);
			flash_meter_lamps(meter, panel_of(&instance)->lamps, instance.now_us);
		}
		autoplay_step(&instance, &bot);
		flash_meter_lamps(meter, panel_of(&instance)->lamps, instance.now_us);
		if (screen)
			flash_meter_frame(meter, scene_of(&instance));
	}
	peaks.lamps = flash_meter_lamp_peak(meter).flashes;
	peaks.screen = flash_meter_screen_peak(meter).flashes;
	flash_meter_free(meter);
	return peaks;
}

static void the_lamps_keep_the_limit_in_every_mode(void **state)
{
	for (int i = 0; i < game_count; i++) {
		for (int mode = 0; mode < sample_game(i)->mode_count; mode++) {
			begin(&instance, sample_game(i), sample_game(i)->modes[mode].name, 1);
			/* A quiz's lamps change too seldom to flash at all. */
			assert_in_range(measure(0, 90, false).lamps, !instance.setup.quiz,
					FLASHES_ALLOWED);
		}
	}
}

static void the_screen_keeps_the_limit_when_a_game_is_busiest(void **state)
{
	static const struct {
		const char *game, *mode;
		int from_s;
	} moments[] = {
		{ "simon", "rush", 50 },      { "snake", "fast", 300 },
		{ "arkanoid", "arcade", 60 }, { "snake", "duel", 14 },
		{ "flyshoot", "arcade", 60 }, { "flyshoot", "campaign", 210 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(moments); i++) {
		begin(&instance, games[game_find(moments[i].game)], moments[i].mode, 1);
		assert_in_range(measure(moments[i].from_s, moments[i].from_s + 3, true).screen, 0,
				FLASHES_ALLOWED);
		assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	}
}

static void each_warden_keeps_the_limit_too(void **state)
{
	for (int level = 0; level < CAMPAIGN_LEVELS; level++) {
		if (!campaign_levels[level].warden_health)
			continue;
		begin(&instance, games[game_find("arkanoid")], "campaign", 1);
		arkanoid_campaign_begin_level((void *)instance.state, level);
		assert_in_range(measure(10, 12, true).screen, 0, FLASHES_ALLOWED);
		assert_non_null(find_sprite(&instance, PICTURE_ARKANOID_HORNED_WARDEN +
							       campaign_levels[level].sector));
	}
}

static void an_echo_lights_at_once_and_lingers_only_under_the_limit(void **state)
{
	for (int limit = 0; limit <= 1; limit++) {
		instance_start(&instance, &snake_game,
			       &(struct game_setup){ .flash_limit = limit });
		press(&instance, BUTTON_UP);
		assert_int_equal(panel_of(&instance)->lamps, BIT(BUTTON_UP));
		release(&instance, BUTTON_UP);
		wait_ms(&instance, 333);
		assert_int_equal(panel_of(&instance)->lamps, limit ? BIT(BUTTON_UP) : 0);
		wait_ms(&instance, 1);
		assert_int_equal(panel_of(&instance)->lamps, 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_lamps_keep_the_limit_in_every_mode),
		cmocka_unit_test(the_screen_keeps_the_limit_when_a_game_is_busiest),
		cmocka_unit_test(each_warden_keeps_the_limit_too),
		cmocka_unit_test(an_echo_lights_at_once_and_lingers_only_under_the_limit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
