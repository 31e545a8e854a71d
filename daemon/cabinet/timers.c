// SPDX-License-Identifier: GPL-2.0-or-later
/* Advances the cabinet through the deadlines of its parts, in order. */
#include "cabinet/internal.h"

static int64_t view_deadline_us(const struct cabinet *cabinet)
{
	const struct view *view = views[cabinet->view];

	return view->deadline_us ? view->deadline_us(cabinet) : TIME_NEVER;
}

static int64_t beep_deadline_us(const struct cabinet *cabinet)
{
	return cabinet->beep.tune ? cabinet->beep_until_us : TIME_NEVER;
}

static void end_beep(struct cabinet *cabinet)
{
	cabinet->beep.tune = NULL;
}

static void expire_view(struct cabinet *cabinet)
{
	views[cabinet->view]->expire(cabinet);
}

/* The picture changes, and nothing else. */
static void redraw(struct cabinet *cabinet)
{
}

/* Of two that are due together, the earlier here runs first. */
static const struct timer {
	int64_t (*deadline_us)(const struct cabinet *cabinet);
	void (*expire)(struct cabinet *cabinet);
} timers[] = {
	{ session_deadline_us, session_advance }, { chord_deadline_us, cabinet_go_home },
	{ view_deadline_us, expire_view },	  { idle_deadline_us, idle_expire },
	{ scan_deadline_us, scan_expire },	  { offer_deadline_us, redraw },
	{ banners_deadline_us, banners_expire },  { beep_deadline_us, end_beep },
	{ credits_deadline_us, credits_expire },
};

static const struct timer *next_timer(const struct cabinet *cabinet, int64_t *due_us)
{
	const struct timer *next = timers;

	*due_us = TIME_NEVER;
	for (size_t i = 0; i < ARRAY_SIZE(timers); i++) {
		int64_t deadline_us = timers[i].deadline_us(cabinet);

		if (deadline_us < *due_us) {
			*due_us = deadline_us;
			next = &timers[i];
		}
	}
	return next;
}

int64_t cabinet_deadline_us(const struct cabinet *cabinet)
{
	int64_t due_us;

	next_timer(cabinet, &due_us);
	return due_us;
}

void cabinet_advance(struct cabinet *cabinet, int64_t now_us)
{
	for (;;) {
		int64_t due_us;
		const struct timer *timer = next_timer(cabinet, &due_us);

		if (due_us > now_us)
			break;
		cabinet->now_us = max(cabinet->now_us, due_us);
		timer->expire(cabinet);
	}
	cabinet->now_us = max(cabinet->now_us, now_us);
}
