// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The games time everything large so that it cannot flash in any colours. What is left to a theme
 * is a pattern in something that moves: each stripe that passes a pixel is a flash there. So
 * scenery with any contrast stands still, and what has to move gets a blurred copy, which
 * render/flash_guard.c calls for when it must.
 */
#include "content/theme_sprites.h"

#include <errno.h>
#include <math.h>

#include "content/picture.h"
#include "render/flash_red.h"
#include "render/luminance.h"
#include "render/palette.h"

#define SIDE_MIN 128
#define SIDE_MAX 400

/* The built-in dark and light are a little blue. */
#define GREY_SPREAD_MAX 24

/* Changes of luminance along a line through a plain picture, on average: its two edges. */
#define CHANGES_MAX 2

static bool is_between(int picture, int first, int last)
{
	return picture >= first && picture <= last;
}

static bool is_island(int picture)
{
	return is_between(picture, PICTURE_FLYSHOOT_ISLAND_0, PICTURE_FLYSHOOT_ISLAND_2);
}

static bool is_scenery(int picture)
{
	return is_between(picture, PICTURE_FLYSHOOT_ISLAND_0, PICTURE_FLYSHOOT_SPACE) ||
	       is_between(picture, PICTURE_ARKANOID_PLANET, PICTURE_ARKANOID_MOON);
}

/* Whatever else moves is too small or too slow to flash over an area that counts. */
static bool sweeps(int picture)
{
	return is_between(picture, PICTURE_FLYSHOOT_PLAYER, PICTURE_FLYSHOOT_WAVE) ||
	       is_between(picture, PICTURE_FLYSHOOT_DUNE, PICTURE_FLYSHOOT_STREAK) ||
	       is_between(picture, PICTURE_ARKANOID_BLOCK, PICTURE_ARKANOID_LIFE) ||
	       is_between(picture, PICTURE_SNAKE_HEAD, PICTURE_SNAKE_DAZED_FACE) ||
	       is_between(picture, PICTURE_SNAKE_TAIL_0, PICTURE_SNAKE_TAIL_19) ||
	       is_between(picture, PICTURE_BUTTON_0, PICTURE_BUTTON_3) ||
	       picture == PICTURE_SPARK || picture == PICTURE_SHARD || picture == PICTURE_FIREBALL;
}

/* About the size at which a 1080p screen shows it. */
struct point theme_sprite_size(int picture)
{
	const struct sprite *sprite = palette_sprite(picture);
	int longer = max(sprite->width, sprite->height);
	int side = clamp(2 * longer, SIDE_MIN, SIDE_MAX);

	if (is_between(picture, PICTURE_SNAKE_TAIL_0, PICTURE_SNAKE_TAIL_19))
		side = SIDE_MIN;
	return (struct point){ sprite->width * side / longer, sprite->height * side / longer };
}

static bool takes_tint(const struct sprite *sprite)
{
	for (size_t i = 0; i < sprite->count; i++)
		if (WITH_ALPHA(sprite->shapes[i].colour, OPAQUE) == TINT)
			return true;
	return false;
}

static bool is_grey(const struct bitmap *bitmap)
{
	for (int i = 0; i < bitmap->size.x * bitmap->size.y; i++) {
		int red = bitmap->pixels[i] >> 16 & 0xff, green = bitmap->pixels[i] >> 8 & 0xff;
		int blue = bitmap->pixels[i] & 0xff;

		if (max(red, max(green, blue)) - min(red, min(green, blue)) > GREY_SPREAD_MAX)
			return false;
	}
	return true;
}

/* @bitmap in the middle of a clear one that has the proportions of @shape, or NULL. */
static struct bitmap *padded(const struct bitmap *bitmap, struct point shape)
{
	struct point size = bitmap->size;
	struct bitmap *result = bitmap_new((struct point){
		max(size.x, size.y * shape.x / shape.y), max(size.y, size.x * shape.y / shape.x) });
	struct canvas canvas;
	struct point corner;

	if (!result)
		return NULL;
	canvas = bitmap_canvas(result);
	corner = (struct point){ (result->size.x - size.x) / 2, (result->size.y - size.y) / 2 };
	bitmap_draw(bitmap, corner,
		    rect_moved((struct rect){ 0, 0, size.x, size.y }, corner.x, corner.y), &canvas);
	return result;
}

int theme_load_sprite(struct theme *theme, int picture, const char *root, const char *path,
		      struct error *err)
{
	const struct fit fit = { FIT_SHRINK, theme_sprite_size(picture), .stretch = 1 };
	struct theme_sprite *sprite = &theme->sprites[picture];
	struct bitmap *loaded, *bitmap;
	int ret = picture_load(root, path, &fit, &loaded, err);

	if (ret < 0)
		return ret;
	bitmap = padded(loaded, fit.frame);
	bitmap_free(loaded);
	if (!bitmap)
		return error_set(err, -ENOMEM, "%s: there is no memory for it", path);
	bitmap_free(sprite->bitmap);
	sprite->bitmap = bitmap;
	sprite->tinted = takes_tint(palette_sprite(picture)) && is_grey(bitmap);
	return 0;
}

/* How often a pixel of colour @behind flashes as a row, or a column, of @bitmap passes over it. */
static int average_changes(const struct bitmap *bitmap, bool rows, uint32_t behind)
{
	int lines = rows ? bitmap->size.y : bitmap->size.x;
	int length = rows ? bitmap->size.x : bitmap->size.y, changes = 0, red_changes = 0;
	struct chromaticity plain_hue = chromaticity_of(behind);
	float plain = luminance_of(behind);

	for (int line = 0; line < lines; line++) {
		struct swing swing = { plain, plain };
		struct red_swing red_swing = { plain_hue, plain_hue };

		for (int i = 0; i < length; i++) {
			uint32_t pixel =
				bitmap->pixels[rows ? line * length + i : i * lines + line];

			pixel = pixel_over(pixel, behind);
			changes += swing_to(&swing, luminance_of(pixel));
			red_changes += red_swing_to(&red_swing, chromaticity_of(pixel));
		}
		changes += swing_to(&swing, plain);
		red_changes += red_swing_to(&red_swing, plain_hue);
	}
	return (max(changes, red_changes) + lines - 1) / lines;
}

static bool is_striped(const struct bitmap *bitmap)
{
	for (int rows = 0; rows <= 1; rows++)
		if (average_changes(bitmap, rows, 0x000000) > CHANGES_MAX ||
		    average_changes(bitmap, rows, 0xffffff) > CHANGES_MAX)
			return true;
	return false;
}

/* A smaller copy, which is stretched over the same box; or NULL for lack of memory. */
static struct bitmap *without_stripes(const struct bitmap *bitmap)
{
	struct point size = bitmap->size;
	struct bitmap *smaller = NULL;

	do {
		struct canvas canvas;

		size = (struct point){ max(size.x * 3 / 4, 1), max(size.y * 3 / 4, 1) };
		bitmap_free(smaller);
		smaller = bitmap_new(size);
		if (!smaller)
			return NULL;
		canvas = bitmap_canvas(smaller);
		bitmap_scale(bitmap, &(struct placement){ .area = canvas.area }, &canvas);
	} while (is_striped(smaller));
	return smaller;
}

static bool islands_stand_out(const struct theme *theme)
{
	float darkest = 1, brightest = 0;

	for (int role = COLOUR_SEA; role <= COLOUR_TREES; role++) {
		for (int other = COLOUR_SEA; other < role; other++)
			if (is_red_change(chromaticity_of(theme->colours[role]),
					  chromaticity_of(theme->colours[other])))
				return true;
		darkest = fminf(darkest, luminance_of(theme->colours[role]));
		brightest = fmaxf(brightest, luminance_of(theme->colours[role]));
	}
	return brightest - darkest >= FLASH_CHANGE_MIN;
}

int theme_limit_flashes(struct theme *theme)
{
	for (int picture = PICTURE_NONE + 1; picture < PICTURE_COUNT; picture++) {
		struct theme_sprite *sprite = &theme->sprites[picture];

		/* A backdrop is the scenery. */
		sprite->hidden = theme->backdrop.path && is_scenery(picture) && !sprite->bitmap;
		sprite->still = sprite->bitmap || (is_island(picture) && islands_stand_out(theme));
		sprite->sweeps = sweeps(picture);
		if (!sprite->bitmap || !sprite->sweeps || !is_striped(sprite->bitmap))
			continue;
		sprite->blurred = without_stripes(sprite->bitmap);
		if (!sprite->blurred)
			return -ENOMEM;
	}
	return 0;
}
