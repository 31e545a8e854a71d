// SPDX-License-Identifier: GPL-2.0-or-later
/* The pages that show figures, or change something. */
#include "cabinet/service_menu/page.h"

#include <inttypes.h>
#include <stdio.h>

#define VOLUME_STEP 10

const char *button_condition(const struct cabinet *cabinet, enum button button)
{
	static const enum cabinet_message conditions[] = {
		[BUTTON_HEALTHY] = CABINET_GOOD,
		[BUTTON_STUCK] = CABINET_STUCK,
		[BUTTON_CHATTERING] = CABINET_CHATTERING,
	};
	const struct button_wear *wear = &cabinet->platform.wear[button];

	return cabinet_text(cabinet, wear->missing ? CABINET_MISSING : conditions[wear->fault]);
}

static const enum cabinet_message wear_rows[] = {
	CABINET_CONDITION,    CABINET_PRESSES,	CABINET_GLITCHES, CABINET_DROPOUTS,
	CABINET_WORST_BOUNCE, CABINET_DEBOUNCE, CABINET_CURE,
};

#define WEAR_ROWS ((int)ARRAY_SIZE(wear_rows))

/* Row -1 has the buttons, and column -1 the labels. */
static struct box wear_cell(struct box body, int row, int button)
{
	int labels = body.w * 3 / 10, width = (body.w - labels) / BUTTON_COUNT;
	int height = body.h / (1 + WEAR_ROWS), top = body.y + (1 + row) * height;

	if (button < 0)
		return box_at(body.x, top, labels, height);
	return box_at(body.x + labels + button * width, top, width, height);
}

static struct box wear_text(struct box body, int row, int button)
{
	struct box cell = wear_cell(body, row, button);

	return box_centred(cell, cell.w - 6, min(cell.h / 2, 24));
}

static void draw_milliseconds(struct scene *scene, struct box box, uint32_t colour, int64_t time_us)
{
	scene_textf(scene, box, ALIGN_CENTRE, colour, "%" PRId64 ".%" PRId64 " ms", time_us / 1000,
		    time_us / 100 % 10);
}

static void draw_wear_column(const struct cabinet *cabinet, struct scene *scene, struct box body,
			     enum button button)
{
	const struct button_wear *wear = &cabinet->platform.wear[button];
	const int64_t counts[] = { wear->presses, wear->glitches, wear->dropouts };
	struct box head = wear_cell(body, -1, button);

	draw_button(scene, box_middle(head), min(head.w, head.h) * 4 / 5, button, LOOK_READY);
	scene_text(scene, wear_text(body, 0, button), ALIGN_CENTRE,
		   wear->fault == BUTTON_HEALTHY && !wear->missing ? COLOUR_SUCCESS :
								     SERVICE_COLOUR,
		   button_condition(cabinet, button));
	if (wear->suggested_release_us)
		draw_milliseconds(scene, wear_text(body, 6, button), SERVICE_COLOUR,
				  wear->suggested_release_us);
	if (!wear->measured)
		return;
	for (int i = 0; i < (int)ARRAY_SIZE(counts); i++)
		scene_textf(scene, wear_text(body, 1 + i, button), ALIGN_CENTRE, COLOUR_TEXT,
			    "%" PRId64, counts[i]);
	draw_milliseconds(scene, wear_text(body, 4, button), COLOUR_TEXT, wear->worst_bounce_us);
	draw_milliseconds(scene, wear_text(body, 5, button), COLOUR_TEXT, wear->release_us);
}

static void draw_wear(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	for (int row = 0; row < WEAR_ROWS; row++) {
		struct box label = wear_cell(body, row, -1);

		if (row % 2 == 0)
			scene_round_rect(scene, box_at(body.x, label.y, body.w, label.h), 8,
					 COLOUR_CARD);
		scene_paragraph(scene, box_inset(label, 10, 2),
				(struct text_style){ min(label.h / 2, 26), ALIGN_LEFT },
				COLOUR_MUTED, cabinet_text(cabinet, wear_rows[row]));
	}
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_wear_column(cabinet, scene, body, button);
}

const struct service_page wear_page = { .title = CABINET_BUTTON_WEAR, .draw = draw_wear };

static void change_volume(struct cabinet *cabinet, enum button button)
{
	int volume = cabinet->platform.volume + VOLUME_STEP * button_step(button);
	struct cabinet_event event = { .kind = EVENT_VOLUME_CHOSEN };

	cabinet_beep(cabinet, button);
	if (!button_step(button))
		return;
	event.volume = clamp(volume, 0, VOLUME_MAX);
	cabinet->platform.volume = event.volume;
	cabinet_emit(cabinet, &event);
}

static void show_volume(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_number(panel, cabinet->platform.volume);
}

static void draw_volume_hints(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const hints[] = { cabinet_message(CABINET_QUIETER),
						cabinet_message(CABINET_BACK),
						cabinet_message(CABINET_LOUDER), NULL };

	draw_hints(cabinet, scene, hints);
}

static void draw_volume(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	const int bars = VOLUME_MAX / VOLUME_STEP;
	struct box box = box_centred(body, scene_scaled(scene, 440), scene_scaled(scene, 260));
	int volume = cabinet->platform.volume, pitch = box.w / bars;

	draw_number(scene, box_cut_bottom(&box, box.h / 3), 48, COLOUR_TEXT, volume);
	for (int bar = 0; bar < bars; bar++) {
		int height = box.h * (bar + 1) / bars;

		scene_round_rect(scene,
				 box_inset(box_at(box.x + bar * pitch, box.y + box.h - height,
						  pitch, height),
					   pitch / 8, 0),
				 6, bar * VOLUME_STEP < volume ? SERVICE_COLOUR : COLOUR_CARD);
	}
}

const struct service_page volume_page = {
	.title = CABINET_VOLUME,
	.press = change_volume,
	.panel = show_volume,
	.draw_hints = draw_volume_hints,
	.draw = draw_volume,
};

static void show_counts(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_number(panel, (int)min(cabinet->platform.plays_today, INT32_MAX));
}

struct grid figure_grid(struct box body, int count)
{
	return grid_fit(body, count, (struct point){ 290, 190 }, 170);
}

void draw_figure(struct scene *scene, struct box box, const char *label, const char *figure)
{
	box = box_inset(box, 10, 10);
	draw_card(scene, box, COLOUR_LINE);
	box = box_inset(box, 14, box.h / 8);
	draw_text(scene, box_cut_top(&box, box.h * 3 / 10), 22, COLOUR_MUTED, label);
	draw_text(scene, box, 64, COLOUR_TEXT, figure);
}

static void draw_counts(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	const int64_t counts[] = { cabinet->platform.plays_today, cabinet->platform.plays_total };
	struct grid grid = figure_grid(body, ARRAY_SIZE(counts));
	char figure[sizeof("-9223372036854775808")];

	for (int i = 0; i < (int)ARRAY_SIZE(counts); i++) {
		snprintf(figure, sizeof(figure), "%" PRId64, counts[i]);
		draw_figure(scene, grid_cell(&grid, i),
			    cabinet_text(cabinet, i ? CABINET_PLAYS_TOTAL : CABINET_PLAYS_TODAY),
			    figure);
	}
}

const struct service_page counts_page = {
	.title = CABINET_COUNTS,
	.panel = show_counts,
	.draw = draw_counts,
};

/* The page opens on "Keep them", so that a second press of confirm erases nothing. */
static const enum cabinet_message clear_choices[] = { CABINET_KEEP_SCORES, CABINET_ERASE_SCORES };

static void choose_clearing(struct cabinet *cabinet, enum button button)
{
	struct service_menu *service = &cabinet->service;

	cabinet_beep(cabinet, button);
	if (button_step(button)) {
		service->step = !service->step;
		return;
	}
	service->inside = false;
	if (clear_choices[service->step] == CABINET_ERASE_SCORES)
		cabinet_emit(cabinet, &(struct cabinet_event){ .kind = EVENT_SCORES_CLEARED });
}

static void show_clearing(const struct cabinet *cabinet, struct panel *panel)
{
	cabinet_set_lcd(cabinet, panel, cabinet_message(clear_choices[cabinet->service.step]));
}

static void draw_clearing(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	struct list list = draw_list(scene, box_centred(body, scene_scaled(scene, 360), INT_MAX),
				     ARRAY_SIZE(clear_choices), cabinet->service.step, 64);

	for (int i = list.first; i < list.end; i++)
		draw_choice(scene, list_row(&list, i), cabinet_text(cabinet, clear_choices[i]),
			    SERVICE_COLOUR, i == cabinet->service.step);
}

const struct service_page clear_page = {
	.title = CABINET_CLEAR_SCORES,
	.press = choose_clearing,
	.panel = show_clearing,
	.draw_hints = draw_menu_hints,
	.draw = draw_clearing,
};
