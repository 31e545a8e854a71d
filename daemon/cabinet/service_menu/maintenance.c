// SPDX-License-Identifier: GPL-2.0-or-later
/* The pages that show figures, or change something. */
#include "cabinet/service_menu/page.h"

#include <inttypes.h>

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

static struct box wear_cell(int row, int button)
{
	return box_at(196 + button * 106, 148 + row * 38, 100, 18);
}

static void draw_milliseconds(struct scene *scene, struct box box, uint32_t colour, int64_t time_us)
{
	scene_textf(scene, box, ALIGN_CENTRE, colour, "%" PRId64 ".%" PRId64 " ms", time_us / 1000,
		    time_us / 100 % 10);
}

static void draw_wear_column(const struct cabinet *cabinet, struct scene *scene, enum button button)
{
	const struct button_wear *wear = &cabinet->platform.wear[button];
	const int64_t counts[] = { wear->presses, wear->glitches, wear->dropouts };
	struct box top = wear_cell(0, button);

	draw_button(scene, (struct point){ top.x + top.w / 2, 110 }, 36, button, LOOK_READY);
	scene_text(scene, top, ALIGN_CENTRE,
		   wear->fault == BUTTON_HEALTHY && !wear->missing ? COLOUR_SUCCESS :
								     SERVICE_COLOUR,
		   button_condition(cabinet, button));
	if (wear->suggested_release_us)
		draw_milliseconds(scene, wear_cell(6, button), SERVICE_COLOUR,
				  wear->suggested_release_us);
	if (!wear->measured)
		return;
	for (int i = 0; i < (int)ARRAY_SIZE(counts); i++)
		scene_textf(scene, wear_cell(1 + i, button), ALIGN_CENTRE, COLOUR_TEXT, "%" PRId64,
			    counts[i]);
	draw_milliseconds(scene, wear_cell(4, button), COLOUR_TEXT, wear->worst_bounce_us);
	draw_milliseconds(scene, wear_cell(5, button), COLOUR_TEXT, wear->release_us);
}

static void draw_wear(const struct cabinet *cabinet, struct scene *scene)
{
	for (int row = 0; row < (int)ARRAY_SIZE(wear_rows); row++) {
		int y = wear_cell(row, 0).y;

		if (row % 2 == 0)
			scene_round_rect(scene, box_at(PAGE_MARGIN, y - 9, PAGE_WIDTH, 36), 8,
					 COLOUR_CARD);
		scene_text(scene, box_at(PAGE_MARGIN + 10, y, 160, 18), ALIGN_LEFT, COLOUR_MUTED,
			   cabinet_text(cabinet, wear_rows[row]));
	}
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_wear_column(cabinet, scene, button);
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

static void draw_volume(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const hints[] = { cabinet_message(CABINET_QUIETER),
						cabinet_message(CABINET_BACK),
						cabinet_message(CABINET_LOUDER), NULL };
	int volume = cabinet->platform.volume;

	for (int bar = 0; bar < VOLUME_MAX / VOLUME_STEP; bar++)
		scene_round_rect(scene, box_at(106 + bar * 44, 260 - bar * 14, 32, 20 + bar * 14),
				 6, bar * VOLUME_STEP < volume ? SERVICE_COLOUR : COLOUR_CARD);
	scene_textf(scene, box_around(MIDDLE, 340, PAGE_WIDTH, 48), ALIGN_CENTRE, COLOUR_TEXT, "%d",
		    volume);
	draw_hints(cabinet, scene, hints);
}

const struct service_page volume_page = {
	.title = CABINET_VOLUME,
	.press = change_volume,
	.panel = show_volume,
	.draw = draw_volume,
};

static void show_counts(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_number(panel, (int)min(cabinet->platform.plays_today, INT32_MAX));
}

static void draw_count(struct scene *scene, int x, const char *label, int64_t count)
{
	draw_card(scene, box_around(x, 240, 270, 170), COLOUR_LINE);
	scene_text(scene, box_around(x, 196, 240, 22), ALIGN_CENTRE, COLOUR_MUTED, label);
	scene_textf(scene, box_around(x, 260, 240, 64), ALIGN_CENTRE, COLOUR_TEXT, "%" PRId64,
		    count);
}

static void draw_counts(const struct cabinet *cabinet, struct scene *scene)
{
	draw_count(scene, MIDDLE - 146, cabinet_text(cabinet, CABINET_PLAYS_TODAY),
		   cabinet->platform.plays_today);
	draw_count(scene, MIDDLE + 146, cabinet_text(cabinet, CABINET_PLAYS_TOTAL),
		   cabinet->platform.plays_total);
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

static void draw_clearing(const struct cabinet *cabinet, struct scene *scene)
{
	for (int i = 0; i < (int)ARRAY_SIZE(clear_choices); i++)
		draw_choice(scene, box_around(MIDDLE, 210 + i * 60, 300, 48),
			    cabinet_text(cabinet, clear_choices[i]), SERVICE_COLOUR,
			    i == cabinet->service.step);
	draw_menu_hints(cabinet, scene);
}

const struct service_page clear_page = {
	.title = CABINET_CLEAR_SCORES,
	.press = choose_clearing,
	.panel = show_clearing,
	.draw = draw_clearing,
};
