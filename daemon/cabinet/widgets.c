// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/widgets.h"

#include <stdio.h>

#define RIM 3
#define CARD_RADIUS 14
#define ROW_PITCH_MIN 34
#define LIST_ARROW 18

void draw_line(struct scene *scene, int y, int size, uint32_t colour, const char *text)
{
	scene_text(scene, box_at(PAGE_MARGIN, y, PAGE_WIDTH, size), ALIGN_CENTRE, colour, text);
}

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

/* Beside the button in a flat box, and otherwise under it. */
static void draw_labelled_button(struct scene *scene, struct box box, enum button button,
				 enum button_look look, const char *label)
{
	struct text_style style = { min(scene_scaled(scene, 20), box.w / 5), ALIGN_CENTRE,
				    ALIGN_TOP };
	int size = min(box.w * 2 / 3, box.h * 11 / 20);
	struct box cap;

	box = box_inset(box, 3, 3);
	if (box.w > 2 * box.h) {
		size = box.h * 3 / 4;
		cap = box_cut_start(scene, &box, size + 12);
		style = (struct text_style){ style.size, align_start(scene) };
	} else {
		cap = box_cut_top(&box, size * 5 / 4);
	}
	draw_button(scene, box_middle(cap), size, button, look);
	scene_paragraph(scene, box, style, COLOUR_TEXT, label);
}

static void draw_labelled_buttons(const struct cabinet *cabinet, struct scene *scene,
				  struct box box, const struct message *const labels[BUTTON_COUNT],
				  unsigned int held)
{
	struct point step = { box.w / BUTTON_COUNT, 0 };

	if (box.h > box.w)
		step = (struct point){ 0, box.h / BUTTON_COUNT };
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_labelled_button(scene,
				     box_at(box.x + button * step.x, box.y + button * step.y,
					    step.x ?: box.w, step.y ?: box.h),
				     button, button_look(held, button, labels[button]),
				     labels[button] ? cabinet_translate(cabinet, labels[button]) :
						      "");
}

static const struct message *one_button_label(const struct one_button_scheme *scheme)
{
	return scheme->label ?:
			       cabinet_message(scheme->kind == ONE_BUTTON_CHOOSE ?
						       CABINET_PRESS_WHEN_LIT :
						       CABINET_PRESS_TO_REVERSE);
}

/* Any of the four will do, so they share one label. */
static void draw_one_button(struct scene *scene, struct box box, unsigned int held,
			    const char *label)
{
	struct grid grid;

	box = box_centred(box, INT_MAX, 240);
	grid = grid_fit(box_cut_top(&box, box.h / 2), BUTTON_COUNT, (struct point){ 60, 60 }, 130);
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_button(scene, box_middle(grid_cell(&grid, button)), grid.cell.x * 5 / 6,
			    button, button_look(held, button, true));
	draw_text(scene, box_inset(box, 4, 2), min(26, box.w / 5), COLOUR_TEXT, label);
}

void draw_controls(const struct cabinet *cabinet, struct scene *scene, struct box box,
		   const struct catalogue_entry *entry, unsigned int held)
{
	const struct instructions *instructions = entry->mode->instructions;

	if (entry->leaderboard.one_button && cabinet->view != VIEW_ATTRACT)
		draw_one_button(
			scene, box, held,
			cabinet_translate(cabinet, one_button_label(&instructions->one_button)));
	else
		draw_labelled_buttons(cabinet, scene, box, instructions->buttons, held);
}

/* A lit one is filled, so that colour is not the only cue. */
void draw_scan_stop(struct scene *scene, struct box box, const char *text, bool lit)
{
	box = box_inset(box, 4, 4);
	scene_round_rect(scene, box, 12, lit ? COLOUR_TEXT : COLOUR_LINE);
	if (!lit)
		scene_round_rect(scene, box_inset(box, 2, 2), 10, COLOUR_CARD);
	draw_text(scene, box_inset(box, 6, 3), 24, lit ? COLOUR_CARD : COLOUR_TEXT, text);
}

void draw_scan_stops(const struct cabinet *cabinet, struct scene *scene, struct box box,
		     const struct message *const labels[BUTTON_COUNT])
{
	unsigned int others = views[cabinet->view]->scan_buttons;
	int width = box.w / (1 + __builtin_popcount(others));

	for (int i = 0; i < BUTTON_COUNT; i++) {
		enum button button = (BUTTON_CONFIRM + i) % BUTTON_COUNT;

		if (!i || others & BIT(button))
			draw_scan_stop(scene, box_cut_start(scene, &box, width),
				       cabinet_translate(cabinet, labels[button]),
				       button == scan_button(cabinet));
	}
}

struct box draw_hint_bar(struct scene *scene)
{
	/* It grows twice over, so that a tall screen has the labels under the buttons. */
	struct box bar = box_cut_bottom(&scene->area, scene_scaled(scene, scene_scaled(scene, 56)));

	scene_rect(scene, bar, COLOUR_CARD);
	return box_inset(bar, 12, 0);
}

void draw_hints(const struct cabinet *cabinet, struct scene *scene,
		const struct message *const hints[BUTTON_COUNT])
{
	struct box bar = draw_hint_bar(scene), advice;

	if (!scan_is_running(cabinet)) {
		draw_labelled_buttons(cabinet, scene, bar, hints, cabinet->held);
		return;
	}
	advice = bar.w < 7 * bar.h ? box_cut_top(&bar, bar.h * 2 / 5) :
				     box_cut_start(scene, &bar, bar.w * 36 / 100);
	draw_text(scene, box_inset(advice, 4, 4), 18, COLOUR_TEXT,
		  cabinet_text(cabinet, CABINET_PRESS_WHEN_LIT));
	draw_scan_stops(cabinet, scene, box_inset(bar, 0, 2), hints);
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
