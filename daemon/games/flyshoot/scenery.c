// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/flyshoot/scenery.h"

#include "core/random.h"
#include "games/pictures.h"

#define LANDMARK_KINDS 3
#define PLACES_MAX 20

/* Things of one size that scroll past, from @near to @far pixels either side of the middle. */
struct layer {
	int picture;
	int count;
	struct point size;
	int near, far;
};

struct scenery {
	enum colour_role hue;
	int hue_percent; /* in the background, so that the ground suits light and dark themes */
	int ground; /* a picture that covers the field, or PICTURE_NONE */
	struct layer landmarks; /* its picture is the first of LANDMARK_KINDS */
	struct layer specks;
	uint32_t speck_colour;
	int speck_speed;
};

/* clang-format off */
static const struct scenery sceneries[] = {
	[SCENERY_SEA] = {
		COLOUR_SEA, 100, PICTURE_NONE,
		{ PICTURE_FLYSHOOT_ISLAND_0, 3, { 120, 90 }, 0, 320 },
		{ PICTURE_FLYSHOOT_WAVE, 20, { 28, 6 }, 0, 320 }, COLOUR_WAVE, 1,
	},
	[SCENERY_CANYON] = {
		COLOUR_ORANGE, 27, PICTURE_FLYSHOOT_CANYON,
		{ PICTURE_FLYSHOOT_MESA_0, 4, { 160, 120 }, 60, 300 },
		{ PICTURE_FLYSHOOT_DUNE, 16, { 36, 10 }, 0, 230 }, WITH_ALPHA(COLOUR_ORANGE, 0x48), 1,
	},
	[SCENERY_JUNGLE] = {
		COLOUR_GREEN, 19, PICTURE_FLYSHOOT_RIVER,
		{ PICTURE_FLYSHOOT_FOREST_0, 5, { 160, 120 }, 150, 290 },
		{ PICTURE_FLYSHOOT_WAVE, 10, { 28, 6 }, 0, 50 }, WITH_ALPHA(COLOUR_CYAN, 0x48), 2,
	},
	[SCENERY_ICE] = {
		COLOUR_BLUE, 20, PICTURE_FLYSHOOT_AURORA,
		{ PICTURE_FLYSHOOT_FLOE_0, 4, { 160, 120 }, 30, 300 },
		{ PICTURE_FLYSHOOT_SNOWFLAKE, 20, { 10, 10 }, 0, 320 }, WITH_ALPHA(COLOUR_TEXT, 0x60), 2,
	},
	[SCENERY_ORBIT] = {
		COLOUR_VIOLET, 7, PICTURE_FLYSHOOT_SPACE,
		{ PICTURE_FLYSHOOT_DRIFTER_0, 3, { 120, 90 }, 60, 300 },
		{ PICTURE_FLYSHOOT_STREAK, 20, { 2, 20 }, 0, 320 }, WITH_ALPHA(COLOUR_MUTED, 0x70), 5,
	},
};
/* clang-format on */

/* Each time that item @index scrolls in, it has a new x. Neighbours take opposite sides. */
static struct box place(const struct layer *layer, int64_t flown, int index)
{
	int length = FIELD_HEIGHT + layer->size.y;
	int64_t along = flown + length * (2 * index + 1) / (2 * layer->count);
	int64_t lap = along / length;
	struct rng scatter = { (uint64_t)(lap * PLACES_MAX + index) * layer->count };
	int out = layer->near + rng_below(&scatter, layer->far - layer->near);
	bool left = (index + lap * layer->count) % 2;

	return box_around(FIELD_WIDTH / 2 + (left ? -out : out),
			  (int)(along % length) - layer->size.y / 2, layer->size.x, layer->size.y);
}

static uint32_t faded(uint32_t colour, int percent)
{
	return WITH_ALPHA(colour, (0xff - (colour >> 24)) * percent / 100);
}

void scenery_draw(enum scenery_id id, int64_t flown, int percent, struct scene *scene)
{
	const struct scenery *scenery = &sceneries[id];
	const struct layer *specks = &scenery->specks, *landmarks = &scenery->landmarks;

	scene->background =
		COLOUR_MIX(COLOUR_BACKGROUND, scenery->hue, scenery->hue_percent * percent / 100);
	scene->walled = true;
	if (scenery->ground)
		scene_sprite(scene, box_at(0, 0, FIELD_WIDTH, FIELD_HEIGHT), scenery->ground,
			     faded(COLOUR_TEXT, percent));
	for (int i = 0; i < specks->count; i++)
		scene_sprite(scene, place(specks, flown * scenery->speck_speed, i), specks->picture,
			     faded(scenery->speck_colour, percent));
	for (int i = 0; i < landmarks->count; i++) {
		struct box at = place(landmarks, flown, i), rest = place(landmarks, 0, i);

		scene->drift = (struct point){ at.x - rest.x, at.y - rest.y };
		scene_sprite(scene, at, landmarks->picture + i % LANDMARK_KINDS,
			     faded(COLOUR_TEXT, percent));
	}
	scene->drift = (struct point){ 0 };
}
