// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Works a page with one button. The mark moves through the page's choices by itself, then through
 * its other buttons, such as back, and round again. A press takes whatever is marked.
 */
#include "cabinet/internal.h"

static int choice_count(const struct cabinet *cabinet)
{
	const struct view *view = views[cabinet->view];
	bool wanted = visit_has_one_button(cabinet) || game_is_paused(cabinet) ||
		      (cabinet->view == VIEW_ACCESSIBILITY && cabinet->accessibility.lone_button);

	return wanted && view->scan_count ? view->scan_count(cabinet) : 0;
}

bool scan_is_running(const struct cabinet *cabinet)
{
	return choice_count(cabinet) > 0;
}

void scan_restart(struct cabinet *cabinet)
{
	cabinet->scan = (struct scan){
		.due_us = cabinet->now_us + SCAN_REST_US + visit_scan_ms(cabinet) * US_PER_MS,
		.ignore_until_us = cabinet->now_us + SCAN_REST_US,
	};
}

enum button scan_button(const struct cabinet *cabinet)
{
	int count = choice_count(cabinet), beyond = cabinet->scan.stop - count;

	for (int button = 0; count && button < BUTTON_COUNT; button++)
		if (views[cabinet->view]->scan_buttons & BIT(button) && beyond-- == 0)
			return button;
	return BUTTON_CONFIRM;
}

void scan_press(struct cabinet *cabinet)
{
	enum button button = scan_button(cabinet);

	if (cabinet->now_us < cabinet->scan.ignore_until_us)
		return;
	scan_restart(cabinet);
	views[cabinet->view]->press(cabinet, button);
}

int64_t scan_deadline_us(const struct cabinet *cabinet)
{
	return scan_is_running(cabinet) ? cabinet->scan.due_us : TIME_NEVER;
}

void scan_expire(struct cabinet *cabinet)
{
	const struct view *view = views[cabinet->view];
	struct scan *scan = &cabinet->scan;
	int count = choice_count(cabinet);

	if (scan->stop < count && view->scan_next)
		view->scan_next(cabinet);
	scan->stop = (scan->stop + 1) % (count + __builtin_popcount(view->scan_buttons));
	scan->due_us = cabinet->now_us + visit_scan_ms(cabinet) * US_PER_MS;
	cabinet_beep(cabinet, scan_button(cabinet) == BUTTON_CONFIRM ? BUTTON_NEXT : BUTTON_BACK);
}
