// SPDX-License-Identifier: GPL-2.0-or-later
/* The flash limit under themes that are made to break it. */
#include <stdlib.h>

#include "content/theme_names.h"
#include "tests/support/picture_files.h"
#include "tests/support/test.h"
#include "tests/support/visitor_flashes.h"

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

static void watch_the_busiest_moments(struct visitor *visitor, const struct theme *theme,
				      const char *what)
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
	visitor_watch(visitor, theme, NOBODY, 2, what);
	for (size_t i = 0; i < ARRAY_SIZE(moments); i++) {
		snprintf(name, sizeof(name), "%s, %s", what, moments[i].game);
		visitor_start(visitor, moments[i].game, moments[i].mode);
		visitor_score(visitor, moments[i].score);
		visitor_watch(visitor, theme, moments[i].player, moments[i].seconds, name);
	}
}

static void the_busiest_moments_keep_the_limit_under_any_theme(void **state)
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
	const struct theme *theme;

	for (size_t i = 0; i < ARRAY_SIZE(themes); i++) {
		theme = hostile_theme(themes[i].whites, themes[i].checks, themes[i].backdrop,
				      themes[i].red);
		watch_the_busiest_moments(*state, theme, themes[i].name);
		theme_unref(theme);
	}
	theme = theme_named("gallery");
	watch_the_busiest_moments(*state, theme, "gallery");
	theme_unref(theme);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(the_busiest_moments_keep_the_limit_under_any_theme),
	};

	return cmocka_run_group_tests(tests, theme_folder_make, theme_folder_remove);
}
