// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/theme.h"

#include <stdlib.h>

#include "render/palette.h"

#define WALL_WIDTH 3

struct theme *theme_new(void)
{
	struct theme *theme = calloc(1, sizeof(*theme));

	if (!theme)
		return NULL;
	theme->references = 1;
	for (int role = 0; role < COLOUR_COUNT; role++)
		theme->colours[role] = palette_colour(role) & RGB_MASK;
	return theme;
}

const struct theme *theme_ref(const struct theme *theme)
{
	if (theme)
		((struct theme *)theme)->references++;
	return theme;
}

void theme_unref(const struct theme *theme)
{
	if (!theme || --((struct theme *)theme)->references)
		return;
	for (int picture = 0; picture < PICTURE_COUNT; picture++) {
		bitmap_free(theme->sprites[picture].bitmap);
		bitmap_free(theme->sprites[picture].blurred);
	}
	free(theme->logo.path);
	free(theme->logo.bytes);
	free(theme->backdrop.path);
	free(theme->backdrop.bytes);
	free(theme->font);
	free((void *)theme);
}

static void draw_walls(struct scene *scene)
{
	scene->outside = true;
	scene_rect(scene, box_at(-WALL_WIDTH, 0, WALL_WIDTH, FIELD_HEIGHT), COLOUR_MUTED);
	scene_rect(scene, box_at(FIELD_WIDTH, 0, WALL_WIDTH, FIELD_HEIGHT), COLOUR_MUTED);
}

void theme_apply(const struct theme *theme, const struct scene *scene, bool blurred,
		 struct scene *themed)
{
	const struct scene_item *end = scene->items + scene->count;
	struct scene_item *to = themed->items;

	memcpy(themed, scene, offsetof(struct scene, items));
	memcpy(themed->text, scene->text, scene->text_used);
	for (const struct scene_item *item = scene->items; item < end; item++) {
		const struct theme_sprite *sprite = &theme->sprites[item->picture];

		*to = *item;
		if (item->logo && theme->logo.path)
			to->kind = ITEM_PICTURE;
		to->blurred = sprite->blurred && (blurred || item->blurred);
		if (sprite->still) {
			to->box.x -= item->drift_x;
			to->box.y -= item->drift_y;
		}
		to += !sprite->hidden;
	}
	themed->count = to - themed->items;
	if (scene->walled && theme->backdrop.path)
		draw_walls(themed);
}
