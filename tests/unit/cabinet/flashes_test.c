// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>

#include "content/theme_names.h"
#include "core/bot.h"
#include "render/flash_meter.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/picture_files.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

/* A press every twenty steps is three a second. */
#define PRESS_STEPS 20

enum player { NOBODY, EXPERT, CHILD, DAREDEVIL };

static const struct theme *theme;

static void watch(struct visitor *visitor, enum player player, int seconds, const char *what)
{
	int64_t start_us = visitor->now_us;
	struct flash_meter *meter;
	struct error err;
	struct bot bot = { 0 };
	struct rng rng = { start_us };
	int button = 0;

	assert_int_equal(flash_meter_new(theme, &meter, &err), 0);
	for (int step = 0; step < seconds * STEPS_PER_S; step++) {
		visitor->now_us = start_us + step_time_us(step);
		if (player == EXPERT)
			cabinet_autoplay(visitor->cabinet, &bot, visitor->now_us);
		if (player >= CHILD && step % PRESS_STEPS == 0) {
			bool faster = player == DAREDEVIL && step % (2 * PRESS_STEPS) == 0;

			button = faster ? BUTTON_UP : rng_below(&rng, BUTTON_COUNT);
			visitor_press(visitor, button);
		}
		if (player >= CHILD && step % PRESS_STEPS == PRESS_STEPS / 2)
			visitor_release(visitor, button);
		cabinet_advance(visitor->cabinet, visitor->now_us);

		scene_begin(&visitor->scene, (struct point){ 0 });
		cabinet_draw(visitor->cabinet, visitor->now_us, &visitor->scene);
		flash_meter_frame(meter, &visitor->scene);
		flash_meter_lamps(meter, visitor_panel(visitor).lamps, visitor->now_us);
	}
	if (flash_meter_screen_peak(meter).flashes > FLASHES_ALLOWED ||
	    flash_meter_lamp_peak(meter).flashes > FLASHES_ALLOWED)
		fail_msg("%s: the screen flashes %d times, and the lamps %d", what,
			 flash_meter_screen_peak(meter).flashes,
			 flash_meter_lamp_peak(meter).flashes);
	flash_meter_free(meter);
	for (button = 0; button < BUTTON_COUNT; button++)
		visitor_release(visitor, button);
}

static void attract_keeps_within_the_limit(void **state)
{
	visitor_add_quizzes(*state);
	watch(*state, NOBODY, 32 * game_count, "attract");
}

static void so_does_every_mode_played_well_and_then_badly(void **state)
{
	struct visitor *visitor = *state;

	visitor_add_quizzes(visitor);
	for (int game = 0; game < game_count; game++) {
		for (int mode = 0; mode < sample_game(game)->mode_count; mode++) {
			visitor_start(visitor, sample_game(game)->name,
				      sample_game(game)->modes[mode].name);
			visitor_score(visitor, 8);
			watch(visitor, EXPERT, 4, sample_game(game)->modes[mode].name);
			watch(visitor, CHILD, 8, sample_game(game)->modes[mode].name);
		}
	}
}

static void and_the_fastest_scan_of_the_menus_and_of_each_game(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.one_button = true;
	visitor->options.scan_ms = SCAN_MS_MIN;
	visitor->options.time_limit_seconds = 5;
	visitor_add_quizzes(visitor);
	visitor_tap(visitor, CONFIRM);
	watch(visitor, NOBODY, 4, "the menu");
	watch(visitor, CHILD, 3, "the menus");
	for (int game = 0; game < game_count; game++) {
		visitor_start(visitor, sample_game(game)->name, "");
		watch(visitor, NOBODY, 3, sample_game(game)->name);
		watch(visitor, CHILD, 3, sample_game(game)->name);
	}
}

static void and_rush_at_its_fastest(void **state)
{
	visitor_start(*state, "simon", "rush");
	visitor_score(*state, 50);
	watch(*state, EXPERT, 5, "rush");
	assert_int_equal(visitor_view(*state), VIEW_GAME);
}

static void and_a_crowded_sky_at_full_speed(void **state)
{
	for (int flight = 0; flight < 3; flight++) {
		visitor_start(*state, "flyshoot", "arcade");
		visitor_score(*state, 200);
		watch(*state, DAREDEVIL, 6, "flyshoot");
	}
}

/* @value checks across and down, in black and white; or, if it is negative, white and clear. */
static uint32_t checks(const struct picture_spec *spec, int x, int y)
{
	int count = abs(spec->value);

	if ((x * count / spec->size.x + y * count / spec->size.y) % 2 == 0)
		return 0xffffffff;
	return spec->value < 0 ? 0 : 0xff000000;
}

/* Dark red and blue, which differ too little in luminance for the general test. */
static uint32_t red_checks(const struct picture_spec *spec, int x, int y)
{
	return checks(spec, x, y) == 0xffffffff ? 0xff900000 : 0xff0000c0;
}

/* Roles are black or white by their bits in @whites, and with @count every picture is checked. */
static const struct theme *hostile_theme(uint64_t whites, int count, bool backdrop, bool red)
{
	const struct theme *result;
	size_t size;
	char *text;
	FILE *file = open_memstream(&text, &size);

	theme_folder_add_png(
		"checks.png",
		(struct picture_spec){ { 120, 120 }, red ? red_checks : checks, count });
	theme_folder_add_png("backdrop.png", (struct picture_spec){ { 320, 240 }, checks, 40 });
	fprintf(file, "[theme]\nlogo = checks.png\nbackdrop = %s\n[colours]\n",
		backdrop ? "backdrop.png" : "");
	for (int role = 0; role < COLOUR_COUNT; role++)
		if (theme_colour_name(role))
			fprintf(file, "%s = #%s\n", theme_colour_name(role),
				whites >> role & 1 ? "fff" : "000");
	fputs("[pictures]\n", file);
	for (int picture = 0; picture < PICTURE_COUNT && count; picture++)
		if (theme_picture_name(picture))
			fprintf(file, "%s = checks.png\n", theme_picture_name(picture));
	fclose(file);
	result = theme_of(text);
	assert_string_equal(theme_mistakes, "");
	free(text);
	return result;
}

static void watch_the_busiest_moments(struct visitor *visitor, const char *what)
{
	static const struct {
		const char *game, *mode;
		int score, seconds;
		enum player player;
	} moments[] = {
		{ "simon", "rush", 50, 2, EXPERT },
		{ "snake", "fast", 45, 2, EXPERT },
		{ "arkanoid", "arcade", 60, 2, EXPERT },
		{ "flyshoot", "arcade", 200, 3, EXPERT },
		{ "flyshoot", "arcade", 200, 5, DAREDEVIL },
		{ "flyshoot", "campaign", 600, 2, EXPERT },
	};
	char name[128];

	cabinet_attract(visitor->cabinet, visitor->now_us);
	watch(visitor, NOBODY, 2, what);
	for (size_t i = 0; i < ARRAY_SIZE(moments); i++) {
		snprintf(name, sizeof(name), "%s, %s", what, moments[i].game);
		visitor_start(visitor, moments[i].game, moments[i].mode);
		visitor_score(visitor, moments[i].score);
		watch(visitor, moments[i].player, moments[i].seconds, name);
	}
}

static void and_under_any_theme(void **state)
{
	const uint64_t surfaces = BIT(COLOUR_BACKGROUND) | BIT(COLOUR_FIELD) | BIT(COLOUR_BOARD) |
				  UINT64_C(1) << COLOUR_SEA;
	const struct {
		const char *name;
		uint64_t whites;
		int checks;
		bool backdrop, red;
	} themes[] = {
		{ "white on black", ~surfaces },
		{ "black on white", surfaces },
		{ "every other role", 0x5555555555555555 },
		{ "the other roles, on a backdrop", 0xaaaaaaaaaaaaaaaa, 0, true },
		{ "white squares", ~surfaces, 1 },
		{ "3 checks", ~surfaces, 3 },
		{ "4 checks", ~surfaces, 4 },
		{ "12 checks", ~surfaces, 12 },
		{ "4 red checks", ~surfaces, 4, .red = true },
		{ "6 holes, on a backdrop", ~surfaces, -6, true },
	};

	for (size_t i = 0; i < ARRAY_SIZE(themes); i++) {
		theme = hostile_theme(themes[i].whites, themes[i].checks, themes[i].backdrop,
				      themes[i].red);
		watch_the_busiest_moments(*state, themes[i].name);
		theme_unref(theme);
	}
	theme = theme_named("gallery");
	watch_the_busiest_moments(*state, "gallery");
	theme_unref(theme);
	theme = NULL;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(attract_keeps_within_the_limit),
		visitor_test(so_does_every_mode_played_well_and_then_badly),
		visitor_test(and_the_fastest_scan_of_the_menus_and_of_each_game),
		visitor_test(and_rush_at_its_fastest),
		visitor_test(and_a_crowded_sky_at_full_speed),
		visitor_test(and_under_any_theme),
	};

	return cmocka_run_group_tests(tests, theme_folder_make, theme_folder_remove);
}
