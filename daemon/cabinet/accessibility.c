// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The page where a visitor chooses a slower pace or one-button play. A button on the how-to-play
 * card opens it. Somebody who can reach only one button, whichever that is, is offered it instead.
 */
#include "cabinet/widgets.h"

#include <stdio.h>

#define OFFER_AFTER_US (10 * US_PER_S)
/* A visitor who has read a how-to-play card presses to start the game, so there it waits longer. */
#define OFFER_AFTER_CARD_US (20 * US_PER_S)
#define OFFER_US (6 * US_PER_S)

enum row { ROW_PACE, ROW_SCAN, ROW_ONE_BUTTON, ROW_COUNT };

static const int scan_choices_ms[] = { 700, 1000, 1500, 2000, 3000, SCAN_MS_MAX };

static const enum cabinet_message names[ROW_COUNT] = { CABINET_PACE, CABINET_SCAN_STEP,
						       CABINET_ONE_BUTTON };

static bool may_offer(const struct cabinet *cabinet)
{
	enum view_id view = cabinet->view;

	return (view == VIEW_LANGUAGE || view == VIEW_MENU || view == VIEW_HOWTO) &&
	       __builtin_popcount(cabinet->visit.buttons) == 1 && !cabinet->visit.scripted &&
	       cabinet->platform.has_screen && !scan_is_running(cabinet);
}

static int64_t offer_start_us(const struct cabinet *cabinet)
{
	int64_t since_us = max(cabinet->pressed_us, cabinet->view_since_us);
	int64_t wait_us = OFFER_AFTER_US;

	/* The idle countdown would hide an offer that came too late. */
	if (cabinet->view == VIEW_HOWTO)
		wait_us = clamp(idle_quiet_us(cabinet) - OFFER_US, wait_us, OFFER_AFTER_CARD_US);
	return max(since_us, cabinet->credits.coin_us) + wait_us;
}

bool offer_is_showing(const struct cabinet *cabinet)
{
	int64_t shown_us = cabinet->now_us - offer_start_us(cabinet);

	return may_offer(cabinet) && shown_us >= 0 && shown_us < OFFER_US &&
	       !idle_countdown_s(cabinet);
}

int64_t offer_deadline_us(const struct cabinet *cabinet)
{
	int64_t start_us = offer_start_us(cabinet);

	if (!may_offer(cabinet) || cabinet->now_us >= start_us + OFFER_US)
		return TIME_NEVER;
	return cabinet->now_us < start_us ? start_us : start_us + OFFER_US;
}

/* Where the operator has turned one button on, there may be no others. */
static int row_count(const struct cabinet *cabinet)
{
	return cabinet->catalogue->one_button ? ROW_ONE_BUTTON : ROW_COUNT;
}

void accessibility_open(struct cabinet *cabinet)
{
	cabinet->accessibility = (struct accessibility){ .from = cabinet->view };
	cabinet_enter(cabinet, VIEW_ACCESSIBILITY);
}

/* The scan begins at back, so that a second press undoes a first that was made by mistake. */
void offer_accept(struct cabinet *cabinet, enum button button)
{
	cabinet_beep(cabinet, BUTTON_CONFIRM);
	accessibility_open(cabinet);
	cabinet->accessibility.lone_button = BIT(button);
	cabinet->scan.stop = row_count(cabinet);
}

static void move(struct cabinet *cabinet, int step)
{
	int count = row_count(cabinet);

	cabinet->accessibility.row = (cabinet->accessibility.row + step + count) % count;
}

static int next_scan_ms(int scan_ms)
{
	for (size_t i = 0; i < ARRAY_SIZE(scan_choices_ms); i++)
		if (scan_choices_ms[i] > scan_ms)
			return scan_choices_ms[i];
	return scan_choices_ms[0];
}

static void change(struct cabinet *cabinet)
{
	struct visit *visit = &cabinet->visit;

	if (cabinet->accessibility.row == ROW_PACE) {
		visit->pace = (visit->pace + 1) % PACE_COUNT;
	} else if (cabinet->accessibility.row == ROW_SCAN) {
		visit->scan_ms = next_scan_ms(visit_scan_ms(cabinet));
	} else {
		visit->one_button = !visit->one_button;
		/* Whoever turns it off by mistake must be able to turn it on again. */
		if (!visit->one_button)
			cabinet->accessibility.lone_button = cabinet->held;
	}
	visit_apply_choices(cabinet);
	scan_restart(cabinet);
}

static void go_back(struct cabinet *cabinet)
{
	struct menu menu = cabinet->menu;

	cabinet_enter(cabinet, cabinet->accessibility.from);
	cabinet->menu = menu;
}

static void press(struct cabinet *cabinet, enum button button)
{
	cabinet_beep(cabinet, button);
	if (button == BUTTON_BACK)
		go_back(cabinet);
	else if (button == BUTTON_CONFIRM)
		change(cabinet);
	else
		move(cabinet, button_step(button));
}

static void scan_next(struct cabinet *cabinet)
{
	move(cabinet, 1);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	panel->lamps = cabinet->held;
	cabinet_set_lcd(cabinet, panel, cabinet_message(names[cabinet->accessibility.row]));
}

static void describe(const struct cabinet *cabinet, enum row row, char *text, size_t size)
{
	int scan_ms = visit_scan_ms(cabinet);
	enum cabinet_message value = cabinet->visit.one_button ? CABINET_ON : CABINET_OFF;

	if (row == ROW_PACE)
		value = CABINET_PACE_NORMAL + cabinet->visit.pace;
	if (row == ROW_SCAN)
		snprintf(text, size, "%d.%d %s", scan_ms / 1000, scan_ms % 1000 / 100,
			 cabinet_text(cabinet, CABINET_SECONDS));
	else
		snprintf(text, size, "%s", cabinet_text(cabinet, value));
}

static void draw_row(const struct cabinet *cabinet, struct scene *scene, struct box box, int row)
{
	bool marked = row == cabinet->accessibility.row && choice_is_marked(cabinet);
	char text[2 * TRANSLATION_BYTES_MAX];
	struct box value = box_inset(box_cut_end(scene, &box, box.w * 36 / 100), 4, 0);

	draw_choice(scene, box, cabinet_text(cabinet, names[row]), COLOUR_ACCENT, marked);
	draw_card(scene, value, marked ? COLOUR_ACCENT : COLOUR_LINE);
	describe(cabinet, row, text, sizeof(text));
	draw_text(scene, box_inset(value, 10, 4), 26, COLOUR_ACCENT, text);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const hints[] = {
		cabinet_message(CABINET_PREVIOUS),
		cabinet_message(CABINET_BACK),
		cabinet_message(CABINET_NEXT),
		cabinet_message(CABINET_CHANGE),
	};
	struct box body;
	struct list list;

	draw_page(scene, cabinet_text(cabinet, CABINET_EASIER_PLAY), COLOUR_ACCENT);
	draw_hints(cabinet, scene, hints);
	body = box_centred(page_body(scene), 592, scene_scaled(scene, 340));
	draw_text(scene, box_cut_bottom(&body, scene_scaled(scene, 56)), 20, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_FOR_THIS_VISIT));
	list = draw_list(scene, body, row_count(cabinet), cabinet->accessibility.row, 72);
	for (int row = list.first; row < min(list.end, ROW_COUNT); row++)
		draw_row(cabinet, scene, list_row(&list, row), row);
}

const struct view accessibility_view = {
	.press = press,
	.panel = panel,
	.draw = draw,
	.scan_count = row_count,
	.scan_next = scan_next,
	.scan_buttons = BIT(BUTTON_BACK),
};
