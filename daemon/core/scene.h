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
#define SCENE_TEXT_MAX 32768

enum item_kind { ITEM_RECT, ITEM_SPRITE, ITEM_TEXT, ITEM_PICTURE };
enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };
enum vertical_align { ALIGN_MIDDLE, ALIGN_TOP, ALIGN_BOTTOM };

/* From one line of text to the next, in percent of the type's size. Tall scripts take more. */
#define LINE_PITCH_PERCENT 120

struct text_style {
	int size; /* of the type, at most; in the field's units */
	enum align align;
	enum vertical_align vertical;
};

struct scene_item {
	struct box box;
	uint32_t colour;
	int16_t drift_x, drift_y; /* as in the scene */
	uint16_t picture; /* of a sprite */
	uint16_t text; /* offset into scene.text */
	uint16_t type_size; /* of text */
	uint8_t kind;
	uint8_t radius; /* of a rectangle's corners */
	uint8_t quarter_turns; /* of a sprite, clockwise */
	uint8_t align, vertical; /* of text */
	bool outside; /* not clipped to the field */
	bool logo; /* text that a theme's logo replaces */
	bool blurred; /* of a sprite; only the renderer sets it */
};

struct scene {
	/* How far the screen reaches beyond the field on each side, in the field's units. */
	struct point margin;
	struct box area; /* what is still free of that screen; see core/area.h */
	const struct language *language; /* for scene_translate(), and to mirror layouts */
	int64_t time_us; /* when it is to be seen, for the flash guard; 0 if that is unknown */
	uint32_t backdrop; /* fills the screen beyond the field */
	uint32_t background; /* fills the field */
	/* The picture would differ a moment later, even with no input and no deadline. */
	bool moving;
	/* It shows a cue whose answer is timed, so the display says when it is first seen. */
	bool timed_cue;
	/* Play stops at the sides of the field, so a backdrop must not hide where they are. */
	bool walled;
	/* The game is played with one button, whose scan has reached the button in @scanned. */
	bool one_button;
	unsigned int scanned;
	/* While set, new items may lie beyond the field. */
	bool outside;
	/*
	 * While set, new items are decoration that has moved this far from its resting place. A
	 * theme draws its own pictures at rest, because a large pattern flashes as it moves.
	 */
	struct point drift;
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
 * UTF-8 in any script, wrapped to the width of @box and at each '\n'. It shrinks only if it still
 * does not fit, so a translation never spills. paragraph_height() is the room that lines need.
 */
void scene_paragraph(struct scene *scene, struct box box, struct text_style style, uint32_t colour,
		     const char *text);

static inline int paragraph_height(int size, int lines)
{
	return size + (lines - 1) * (size * LINE_PITCH_PERCENT + 99) / 100;
}

/* A paragraph whose type is as large as @box is high: one line, with its capitals centred. */
void scene_text(struct scene *scene, struct box box, enum align align, uint32_t colour,
		const char *text);
void scene_textf(struct scene *scene, struct box box, enum align align, uint32_t colour,
		 const char *format, ...) PRINTF_LIKE(5, 6);

/* The theme's logo, fitted into @box; or, if there is none, a paragraph. */
void scene_logo(struct scene *scene, struct box box, struct text_style style, uint32_t colour,
		const char *text);

/* The PNG or JPEG file @path, fitted into @box. It is decoded for each size, so keep it still. */
void scene_picture(struct scene *scene, struct box box, const char *path);

static inline const char *scene_translate(const struct scene *scene, const struct message *message)
{
	return translate(scene->language, message);
}

static inline const char *scene_item_text(const struct scene *scene, const struct scene_item *item)
{
	return scene->text + item->text;
}

#endif
