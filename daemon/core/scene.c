// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/scene.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define FORMATTED_TEXT_MAX 1024

void scene_begin(struct scene *scene, struct point margin)
{
	scene->margin = margin;
	scene->area = box_at(-margin.x, -margin.y, FIELD_WIDTH + 2 * margin.x,
			     FIELD_HEIGHT + 2 * margin.y);
	scene->language = NULL;
	scene->backdrop = COLOUR_BACKGROUND;
	scene->background = COLOUR_FIELD;
	scene->time_us = 0;
	scene->timed_cue = false;
	scene->moving = false;
	scene->walled = false;
	scene->one_button = false;
	scene->scanned = 0;
	scene->outside = false;
	scene->drift = (struct point){ 0 };
	scene->count = 0;
	scene->text_used = 0;
}

void scene_blank(struct scene *scene)
{
	scene_begin(scene, scene->margin);
	scene->backdrop = COLOUR_BLACK;
	scene->background = COLOUR_BLACK;
}

static void add(struct scene *scene, struct scene_item item)
{
	if (scene->count == SCENE_ITEMS_MAX || item.box.w <= 0 || item.box.h <= 0)
		return;
	item.outside = scene->outside;
	item.drift_x = scene->drift.x;
	item.drift_y = scene->drift.y;
	scene->items[scene->count++] = item;
}

void scene_rect(struct scene *scene, struct box box, uint32_t colour)
{
	scene_round_rect(scene, box, 0, colour);
}

void scene_round_rect(struct scene *scene, struct box box, int radius, uint32_t colour)
{
	struct scene_item item = { .kind = ITEM_RECT, .box = box, .colour = colour };

	item.radius = min(radius, min(box.w, box.h) / 2);
	add(scene, item);
}

void scene_sprite(struct scene *scene, struct box box, int picture, uint32_t tint)
{
	scene_turned_sprite(scene, box, picture, tint, 0);
}

void scene_turned_sprite(struct scene *scene, struct box box, int picture, uint32_t tint,
			 int quarter_turns)
{
	struct scene_item item = { .kind = ITEM_SPRITE, .box = box, .colour = tint };

	item.picture = picture;
	item.quarter_turns = quarter_turns & 3;
	add(scene, item);
}

static void add_with_text(struct scene *scene, struct scene_item item, const char *text)
{
	size_t size = strlen(text) + 1;

	if (size > SCENE_TEXT_MAX - scene->text_used)
		return;
	item.text = scene->text_used;
	memcpy(scene->text + scene->text_used, text, size);
	scene->text_used += size;
	add(scene, item);
}

static struct scene_item paragraph(struct box box, struct text_style style, uint32_t colour)
{
	struct scene_item item = { .kind = ITEM_TEXT, .box = box, .colour = colour };

	item.type_size = clamp(style.size, 1, max(box.h, 1));
	item.align = style.align;
	item.vertical = style.vertical;
	return item;
}

void scene_paragraph(struct scene *scene, struct box box, struct text_style style, uint32_t colour,
		     const char *text)
{
	if (*text)
		add_with_text(scene, paragraph(box, style, colour), text);
}

void scene_logo(struct scene *scene, struct box box, struct text_style style, uint32_t colour,
		const char *text)
{
	struct scene_item item = paragraph(box, style, colour);

	item.logo = true;
	add_with_text(scene, item, text);
}

void scene_picture(struct scene *scene, struct box box, const char *path)
{
	if (*path)
		add_with_text(scene, (struct scene_item){ .kind = ITEM_PICTURE, .box = box }, path);
}

void scene_text(struct scene *scene, struct box box, enum align align, uint32_t colour,
		const char *text)
{
	scene_paragraph(scene, box, (struct text_style){ box.h, align }, colour, text);
}

void scene_textf(struct scene *scene, struct box box, enum align align, uint32_t colour,
		 const char *format, ...)
{
	char text[FORMATTED_TEXT_MAX];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	scene_text(scene, box, align, colour, text);
}
