// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/widgets.h"

#include <stdio.h>

#define RIM 3
#define CARD_RADIUS 14
#define ROW_PITCH_MIN 34
#define LIST_ARROW 18

void draw_text(struct scene *scene, struct box box, int size, uint32_t colour, const char *text)
{
	scene_paragraph(scene, box, (struct text_style){ scene_scaled(scene, size), ALIGN_CENTRE },
			colour, text);
}

void draw_number(struct scene *scene, struct box box, int size, uint32_t colour, int number)
{
	char text[sizeof("-2147483648")];

	snprintf(text, sizeof(text), "%d", number);
	draw_text(scene, box, size, colour, text);
}

void draw_page(struct scene *scene, const char *heading, uint32_t colour)
{
	struct box top = box_cut_top(&scene->area, scene_scaled(scene, 76));

	scene_fill_screen(scene);
	scene_round_rect(scene, box_centred(box_cut_bottom(&top, 12), 72, 4), 2, colour);
	box_cut_top(&top, top.h / 10);
	draw_text(scene, box_inset(top, PAGE_MARGIN, 2), 38, COLOUR_TEXT, heading);
}

struct box page_body(const struct scene *scene)
{
	return box_inset(scene->area, PAGE_MARGIN, scene_scaled(scene, 8));
}

void draw_card(struct scene *scene, struct box box, uint32_t colour)
{
	scene_round_rect(scene, box, CARD_RADIUS, colour);
	scene_round_rect(scene, box_at(box.x + RIM, box.y + RIM, box.w - 2 * RIM, box.h - 2 * RIM),
			 CARD_RADIUS - RIM, COLOUR_CARD);
}

struct list draw_list(struct scene *scene, struct box box, int count, int chosen, int pitch_max)
{
	int pitch_min = scene_scaled(scene, ROW_PITCH_MIN), rows = count;
	struct box above = { 0 }, below = { 0 };
	struct list list;

	if (count * pitch_min > box.h) {
		above = box_cut_top(&box, LIST_ARROW);
		below = box_cut_bottom(&box, LIST_ARROW);
		rows = clamp(box.h / pitch_min, 1, count);
	}
	/* It turns by pages, so that most presses move only the mark. */
	list.first = min(chosen / rows * rows, count - rows);
	list.end = list.first + rows;
	list.pitch = min(box.h / rows, scene_scaled(scene, pitch_max));
	list.box = box_centred(box, box.w, rows * list.pitch);
	if (list.first)
		scene_turned_sprite(scene, box_centred(above, LIST_ARROW, LIST_ARROW),
				    PICTURE_ARROW, COLOUR_MUTED, 3);
	if (list.end < count)
		scene_turned_sprite(scene, box_centred(below, LIST_ARROW, LIST_ARROW),
				    PICTURE_ARROW, COLOUR_MUTED, 1);
	return list;
}

struct box list_row(const struct list *list, int index)
{
	int top = list->box.y + (index - list->first) * list->pitch;

	return box_inset(box_at(list->box.x, top, list->box.w, list->pitch), 0, list->pitch / 16);
}

void draw_choice(struct scene *scene, struct box box, const char *text, uint32_t colour,
		 bool chosen)
{
	int size = max(clamp(box.h * 3 / 5, 20, scene_scaled(scene, 20)), box.h * 4 / 9);
	struct box mark;

	scene_round_rect(scene, box, 8, chosen ? COLOUR_LINE : COLOUR_CARD);
	mark = box_cut_start(scene, &box, size * 9 / 5);
	box_cut_end(scene, &box, size / 2);
	if (chosen)
		scene_turned_sprite(scene, box_centred(mark, size, size), PICTURE_ARROW, colour,
				    scene_mirrored(scene) ? 2 : 0);
	scene_paragraph(scene, box_inset(box, 0, 2),
			(struct text_style){ size, align_start(scene) },
			chosen ? COLOUR_TEXT : COLOUR_MUTED, text);
}

void draw_thumbnail(struct scene *scene, struct box box, const struct game *game)
{
	int size = min(box.w, box.h);

	scene_sprite(scene, box_centred(box, size, size), game->thumbnail, game->colour);
}

void draw_poster(const struct cabinet *cabinet, struct scene *scene, struct box box,
		 const struct game *game, const char *subtitle)
{
	int title = scene_scaled(scene, 60), below = *subtitle ? scene_scaled(scene, 44) : 0;
	int size = min(min(box.w * 3 / 4, box.h - title - below), scene_scaled(scene, 176));

	box = box_centred(box_inset(box, 8, 0), INT_MAX, size + title + below);
	draw_thumbnail(scene, box_cut_top(&box, size), game);
	draw_text(scene, box_inset(box_cut_top(&box, title), 0, 4), 32, game->colour,
		  cabinet_translate(cabinet, game->title));
	scene_paragraph(scene, box,
			(struct text_style){ scene_scaled(scene, 20), ALIGN_CENTRE, ALIGN_TOP },
			COLOUR_MUTED, subtitle);
}
