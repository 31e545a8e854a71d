// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/theme_colours.h"

#include <math.h>

#include "content/theme_names.h"
#include "render/luminance.h"
#include "render/palette.h"

/* WCAG 1.4.3 and 1.4.11 */
#define SMALL_TEXT 4.5F
#define LARGE_TEXT 3.0F
/* Art with a shaded rim is seen at less, and yellow at 3 to 1 on white would be brown. */
#define SHADED_ART 1.7F

#define BLACK 0x000000
#define WHITE 0xffffff
#define PAPER 0xf1f2f6
#define INK 0x14182b

/* Text may be hard to read on this share of a backdrop, since text does not lie everywhere. */
#define BACKDROP_SPARE_PERCENT 5

#define BOARD_TRANSPARENCY 0xb0U
#define CLEAR 0xffU

static const uint8_t surfaces[] = { COLOUR_BACKGROUND, COLOUR_FIELD, COLOUR_CARD };

/* The colours drawn on those surfaces, and the contrast that each needs, highest first. */
static const struct ink {
	uint8_t role;
	float contrast;
	uint8_t also_on[3];
} inks[] = {
	{ COLOUR_TEXT, SMALL_TEXT, { COLOUR_LINE, COLOUR_BOARD, COLOUR_SEA } },
	{ COLOUR_MUTED, SMALL_TEXT },
	{ COLOUR_ACCENT, LARGE_TEXT },
	{ COLOUR_SUCCESS, LARGE_TEXT },
	{ COLOUR_WARNING, LARGE_TEXT },
	{ COLOUR_FAILURE, LARGE_TEXT },
	/* The titles of games */
	{ COLOUR_ORANGE, LARGE_TEXT },
	{ COLOUR_VIOLET, LARGE_TEXT },
	{ COLOUR_BLUE, LARGE_TEXT },
	{ COLOUR_CYAN, LARGE_TEXT },
	{ COLOUR_GREEN, LARGE_TEXT },
	/* Only art */
	{ COLOUR_RED, LARGE_TEXT - 0.5F },
	{ COLOUR_YELLOW, SHADED_ART },
	{ COLOUR_PALE_BLUE, SHADED_ART },
};

/* A sea for dark text. Like the built-in one, its islands are within a tenth in luminance. */
static const uint32_t pale_sea[COLOUR_COUNT] = {
	[COLOUR_WAVE] = 0x7dbbe0,     [COLOUR_SEA] = 0xc2e4f5,	[COLOUR_LAGOON] = 0xb5e8ee,
	[COLOUR_SHALLOWS] = 0xb4eee0, [COLOUR_SAND] = 0xf7e3b0, [COLOUR_GRASS] = 0xb9e8a0,
	[COLOUR_TREES] = 0x93ec9a,
};

struct derivation {
	uint32_t *colours;
	const bool *given;
};

static bool is_light(uint32_t colour)
{
	return contrast_of(colour, BLACK) > contrast_of(colour, WHITE);
}

static bool is_mostly_light(const struct bitmap *backdrop)
{
	int count = backdrop->size.x * backdrop->size.y, light = 0;

	for (int i = 0; i < count; i++)
		light += luminance_of(backdrop->pixels[i]) > 0.3F;
	return 2 * light > count;
}

static void suggest(const struct derivation *derivation, int role, uint32_t colour)
{
	if (!derivation->given[role])
		derivation->colours[role] = colour;
}

/* raised() and sunk() shade a surface's @colour. A middle tone moves away from the text's colour. */
static uint32_t raised(uint32_t colour, int light_percent, int dark_percent)
{
	if (is_light(colour))
		return rgb_mix(colour, WHITE, light_percent);
	if (luminance_of(colour) > 0.08F)
		return rgb_mix(colour, BLACK, 3 * dark_percent);
	return rgb_mix(colour, WHITE, dark_percent);
}

static uint32_t sunk(uint32_t colour)
{
	if (!is_light(colour))
		return rgb_mix(colour, BLACK, 40);
	return luminance_of(colour) > 0.3F ? rgb_mix(colour, BLACK, 6) : rgb_mix(colour, WHITE, 20);
}

/* Returns whether any surface is no longer the built-in one. */
static bool derive_surfaces(const struct derivation *derivation, const struct bitmap *backdrop)
{
	const uint32_t *colours = derivation->colours;
	const bool *given = derivation->given;
	uint32_t field;

	if (!given[COLOUR_BACKGROUND] && !given[COLOUR_FIELD]) {
		if (given[COLOUR_TEXT] ? is_light(colours[COLOUR_TEXT]) :
		    given[COLOUR_CARD] ? !is_light(colours[COLOUR_CARD]) :
					 !backdrop || !is_mostly_light(backdrop))
			return given[COLOUR_CARD];
		suggest(derivation, COLOUR_BACKGROUND, PAPER);
	}
	suggest(derivation, COLOUR_FIELD, raised(colours[COLOUR_BACKGROUND], 30, 4));
	field = colours[COLOUR_FIELD];
	if (given[COLOUR_FIELD])
		suggest(derivation, COLOUR_BACKGROUND, sunk(field));
	suggest(derivation, COLOUR_CARD,
		luminance_of(field) > 0.9F ? sunk(field) : raised(field, 60, 9));
	return true;
}

static float least_contrast(const uint32_t *colours, uint32_t colour)
{
	float least = INFINITY;

	for (size_t i = 0; i < ARRAY_SIZE(surfaces); i++)
		least = fminf(least, contrast_of(colour, colours[surfaces[i]]));
	return least;
}

/* Darken or lighten @ink, keeping its hue, until it stands out. */
static void make_readable(const struct derivation *derivation, const struct ink *ink)
{
	const uint32_t *colours = derivation->colours;
	uint32_t from = colours[ink->role], to = is_light(colours[COLOUR_FIELD]) ? BLACK : WHITE;
	int percent = 0;

	while (percent < 100 && least_contrast(colours, rgb_mix(from, to, percent)) < ink->contrast)
		percent++;
	suggest(derivation, ink->role, rgb_mix(from, to, percent));
}

static void derive_shade(const struct derivation *derivation, int role, int of)
{
	if (derivation->colours[of] != (palette_colour(of) & RGB_MASK))
		suggest(derivation, role, rgb_mix(derivation->colours[of], BLACK, 24));
}

static void derive_from_surfaces(const struct derivation *derivation)
{
	const uint32_t *colours = derivation->colours;
	uint32_t card = colours[COLOUR_CARD], text, line;

	if (is_light(colours[COLOUR_FIELD]))
		suggest(derivation, COLOUR_TEXT, INK);
	make_readable(derivation, &inks[0]);
	text = colours[COLOUR_TEXT];
	line = rgb_mix(card, text, 20);
	if (contrast_of(text, line) < SMALL_TEXT)
		line = rgb_mix(card, is_light(text) ? BLACK : WHITE, 35);
	suggest(derivation, COLOUR_LINE, line);
	suggest(derivation, COLOUR_MUTED, rgb_mix(text, card, 36));
	suggest(derivation, COLOUR_BOARD, colours[COLOUR_BACKGROUND]);
	suggest(derivation, COLOUR_PATTERN, rgb_mix(colours[COLOUR_FIELD], text, 6));
	for (size_t i = 1; i < ARRAY_SIZE(inks); i++)
		make_readable(derivation, &inks[i]);
	for (int role = 0; role < COLOUR_COUNT && !is_light(text); role++)
		if (pale_sea[role])
			suggest(derivation, role, pale_sea[role]);
}

static int percent_unreadable(const struct theme *theme, const struct ink *ink,
			      const struct bitmap *backdrop)
{
	int count = backdrop->size.x * backdrop->size.y, poor = 0;

	for (int i = 0; i < count; i++)
		poor += contrast_of(theme->colours[ink->role],
				    pixel_over(backdrop->pixels[i], theme->colours[COLOUR_FIELD])) <
			ink->contrast;
	return poor * 100 / count;
}

/* Muted text comes as near to plain text as the backdrop needs. */
static void unmute(struct theme *theme, const struct bitmap *backdrop)
{
	const struct ink ink = { COLOUR_MUTED, SMALL_TEXT };
	uint32_t *colours = theme->colours, muted = colours[COLOUR_MUTED];

	for (int percent = 10; percent <= 100; percent += 10)
		if (percent_unreadable(theme, &ink, backdrop) > BACKDROP_SPARE_PERCENT)
			colours[COLOUR_MUTED] = rgb_mix(muted, colours[COLOUR_TEXT], percent);
}

void theme_derive_colours(struct theme *theme, const bool given[COLOUR_COUNT],
			  const struct bitmap *backdrop)
{
	const struct derivation derivation = { theme->colours, given };

	if (derive_surfaces(&derivation, backdrop))
		derive_from_surfaces(&derivation);
	derive_shade(&derivation, COLOUR_DARK_YELLOW, COLOUR_YELLOW);
	derive_shade(&derivation, COLOUR_DARK_BLUE, COLOUR_BLUE);
	derive_shade(&derivation, COLOUR_DARK_GREEN, COLOUR_GREEN);
	if (!backdrop)
		return;
	if (!given[COLOUR_MUTED])
		unmute(theme, backdrop);
	theme->colours[COLOUR_BOARD] |= BOARD_TRANSPARENCY << 24;
	suggest(&derivation, COLOUR_PATTERN, CLEAR << 24);
}

/* Of the surfaces that @ink lies on, only the worst is named. */
static void check_ink(const struct theme *theme, const struct ink *ink, const uint8_t *on,
		      size_t count, const char *place, const struct error_listener *warnings)
{
	uint32_t colour = theme->colours[ink->role];
	float least = ink->contrast;
	int worst = TINT;
	struct error err;

	for (size_t i = 0; i < count && on[i]; i++) {
		if (contrast_of(colour, theme->colours[on[i]]) >= least)
			continue;
		worst = on[i];
		least = contrast_of(colour, theme->colours[worst]);
	}
	if (!worst)
		return;
	error_set(&err, 0, "%s: %s on %s has a contrast of %.1f, and WCAG asks for %.1f", place,
		  theme_colour_name(ink->role), theme_colour_name(worst), floorf(least * 10) / 10,
		  ink->contrast);
	error_report(warnings, &err);
}

void theme_check_contrast(const struct theme *theme, const struct bitmap *backdrop,
			  const char *place, const struct error_listener *warnings)
{
	static const uint8_t buttons[] = { COLOUR_BUTTON_0, COLOUR_BUTTON_1, COLOUR_BUTTON_2,
					   COLOUR_BUTTON_3 };
	struct error err;

	for (const struct ink *ink = inks; ink->contrast >= LARGE_TEXT; ink++) {
		uint8_t on[sizeof(surfaces) + sizeof(ink->also_on)];
		/* The three commonest colours of text stand for the rest. */
		int percent =
			backdrop && ink < inks + 3 ? percent_unreadable(theme, ink, backdrop) : 0;

		memcpy(mempcpy(on, surfaces, sizeof(surfaces)), ink->also_on, sizeof(ink->also_on));
		check_ink(theme, ink, on, sizeof(on), place, warnings);
		if (percent <= BACKDROP_SPARE_PERCENT)
			continue;
		error_set(&err, 0,
			  "%s: %s on %d%% of the backdrop has a contrast below WCAG's %.1f", place,
			  theme_colour_name(ink->role), percent, ink->contrast);
		error_report(warnings, &err);
	}
	check_ink(theme, &(struct ink){ COLOUR_DARK, SMALL_TEXT }, buttons, sizeof(buttons), place,
		  warnings);
}
