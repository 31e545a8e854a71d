/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A picture as data: rectangles, sprites and text, back to front, on a 640x480
 * field. The renderer repaints only the items that differ from the last scene,
 * so whatever can stand still should.
 */
#ifndef GAMEBOARD_CORE_SCENE_H
#define GAMEBOARD_CORE_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "core/colour.h"
#include "core/geometry.h"
#include "core/messages.h"
#include "util/util.h"

#define FIELD_WIDTH 640
#define FIELD_HEIGHT 480

/* With a margin this wide beside the field, or above it, the cabinet shows the buttons there. */
#define SIDE_MARGIN_MIN 60
#define TALL_MARGIN_MIN 100

#define SCENE_ITEMS_MAX 2048
#define SCENE_TEXT_MAX 8192

enum item_kind { ITEM_RECT, ITEM_SPRITE, ITEM_TEXT };
enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct scene_item {
	struct box box;
	uint32_t colour;
	uint16_t picture; /* of a sprite */
	uint16_t text; /* offset into scene.text */
	uint8_t kind;
	uint8_t radius; /* of a rectangle's corners */
	uint8_t quarter_turns; /* of a sprite, clockwise */
	uint8_t align; /* of text */
	bool outside; /* not clipped to the field */
};

struct scene {
	/* How far the screen reaches beyond the field on each side, in the field's units. */
	struct point margin;
	const struct language *language; /* for scene_translate(), while a game draws */
	uint32_t backdrop; /* fills the screen beyond the field */
	uint32_t background; /* fills the field */
	/* The picture would differ a moment later, even with no input and no deadline. */
	bool moving;
	/* While set, new items may lie beyond the field. */
	bool outside;
	size_t count;
	size_t text_used;
	struct scene_item items[SCENE_ITEMS_MAX];
	char text[SCENE_TEXT_MAX];
};

/* Empty the scene. Items beyond its capacity are dropped. */
void scene_begin(struct scene *scene, struct point margin);

/* Empty the scene, and make all of it black. */
void scene_blank(struct scene *scene);

void scene_rect(struct scene *scene, struct box box, uint32_t colour);
void scene_round_rect(struct scene *scene, struct box box, int radius, uint32_t colour);

/* @picture, an id from games/pictures.h, fills @box. The alpha of @tint fades all of it. */
void scene_sprite(struct scene *scene, struct box box, int picture, uint32_t tint);
void scene_turned_sprite(struct scene *scene, struct box box, int picture, uint32_t tint,
			 int quarter_turns);

/*
 * One line of UTF-8. The height of @box is the size of the type, and capitals are
 * centred in it. Text that is too wide shrinks, so a translation never spills.
 */
void scene_text(struct scene *scene, struct box box, enum align align, uint32_t colour,
		const char *text);
void scene_textf(struct scene *scene, struct box box, enum align align, uint32_t colour,
		 const char *format, ...) PRINTF_LIKE(5, 6);

static inline const char *scene_translate(const struct scene *scene, const struct message *message)
{
	return translate(scene->language, message);
}

static inline const char *scene_item_text(const struct scene *scene, const struct scene_item *item)
{
	return scene->text + item->text;
}

#endif
