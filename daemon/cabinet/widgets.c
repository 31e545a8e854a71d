// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/widgets.h"

#define RIM 3
#define CARD_RADIUS 14

void draw_line(struct scene *scene, int y, int size, uint32_t colour, const char *text)
{
	scene_text(scene, box_at(PAGE_MARGIN, y, PAGE_WIDTH, size), ALIGN_CENTRE, colour, text);
}

void draw_page(struct scene *scene, const char *heading, uint32_t colour)
{
	draw_line(scene, 22, 38, COLOUR_TEXT, heading);
	scene_round_rect(scene, box_around(MIDDLE, 70, 72, 4), 2, colour);
}

void draw_card(struct scene *scene, struct box box, uint32_t colour)
{
	scene_round_rect(scene, box, CARD_RADIUS, colour);
	scene_round_rect(scene, box_at(box.x + RIM, box.y + RIM, box.w - 2 * RIM, box.h - 2 * RIM),
			 CARD_RADIUS - RIM, COLOUR_CARD);
}

enum button_look button_look(unsigned int held, enum button button, bool used)
{
	if (!used)
		return LOOK_UNUSED;
	return held & BIT(button) ? LOOK_PRESSED : LOOK_READY;
}

void draw_button(struct scene *scene, struct point centre, int size, enum button button,
		 enum button_look look)
{
	uint32_t colour = look == LOOK_UNUSED ? COLOUR_LINE : button_colour(button);
	int lift = look == LOOK_PRESSED ? 0 : size / 20;

	scene_sprite(scene, box_around(centre.x, centre.y, size, size),
		     look == LOOK_PRESSED ? PICTURE_PRESSED_CAP : PICTURE_RAISED_CAP, colour);
	scene_sprite(scene, box_around(centre.x, centre.y - lift, size / 4 * 2, size / 4 * 2),
		     button_icon(button), COLOUR_DARK);
}

void draw_hints(const struct cabinet *cabinet, struct scene *scene,
		const struct message *const hints[BUTTON_COUNT])
{
	const int width = PAGE_WIDTH / BUTTON_COUNT;
	const int y = (HINTS_TOP + FIELD_HEIGHT) / 2;

	scene_rect(scene, box_at(0, HINTS_TOP, FIELD_WIDTH, FIELD_HEIGHT - HINTS_TOP), COLOUR_CARD);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		int x = PAGE_MARGIN + 8 + button * width;

		draw_button(scene, (struct point){ x + 18, y }, 36, button,
			    button_look(cabinet->held, button, hints[button]));
		if (hints[button])
			scene_text(scene, box_at(x + 44, y - 11, width - 52, 20), ALIGN_LEFT,
				   COLOUR_TEXT, cabinet_translate(cabinet, hints[button]));
	}
}

void draw_menu_hints(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const hints[] = {
		cabinet_message(CABINET_PREVIOUS),
		cabinet_message(CABINET_BACK),
		cabinet_message(CABINET_NEXT),
		cabinet_message(CABINET_CONFIRM),
	};

	draw_hints(cabinet, scene, hints);
}

void draw_choice(struct scene *scene, struct box box, const char *text, uint32_t colour,
		 bool chosen)
{
	int middle = box.y + box.h / 2;

	scene_round_rect(scene, box, 8, chosen ? COLOUR_LINE : COLOUR_CARD);
	if (chosen)
		scene_sprite(scene, box_around(box.x + 18, middle, 20, 20), PICTURE_ARROW, colour);
	scene_text(scene, box_at(box.x + 36, middle - 10, box.w - 48, 20), ALIGN_LEFT,
		   chosen ? COLOUR_TEXT : COLOUR_MUTED, text);
}

void draw_thumbnail(struct scene *scene, struct point centre, int size, const struct game *game)
{
	scene_sprite(scene, box_around(centre.x, centre.y, size, size), game->thumbnail,
		     game->colour);
}

void draw_score_row(struct scene *scene, struct box box, const struct score_list *list, int rank)
{
	const struct score *score = &list->best[rank];
	bool taken = rank < list->count;
	uint32_t colour = !taken ? COLOUR_LINE : rank ? COLOUR_TEXT : COLOUR_ACCENT;
	int place_width = box.h * 5 / 4;
	int points_width = (box.w - place_width) * 45 / 100;
	int gap = box.w / 16;

	scene_textf(scene, box_at(box.x, box.y, place_width, box.h), ALIGN_RIGHT,
		    taken ? COLOUR_MUTED : COLOUR_LINE, "%d", rank + 1);
	scene_text(scene, box_at(box.x + place_width + gap, box.y, points_width, box.h), ALIGN_LEFT,
		   colour, taken && *score->initials ? score->initials : "---");
	if (taken)
		scene_textf(scene, box_at(box.x + box.w - points_width, box.y, points_width, box.h),
			    ALIGN_RIGHT, colour, "%d", score->points);
}
