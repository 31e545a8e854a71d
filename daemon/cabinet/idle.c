// SPDX-License-Identifier: GPL-2.0-or-later
/* The idle timeout, which counts down and then returns to attract. */
#include "cabinet/internal.h"

#define COUNTDOWN_S 10

static bool waiting_for_input(const struct cabinet *cabinet)
{
	switch (cabinet->view) {
	case VIEW_LANGUAGE:
	case VIEW_MENU:
	case VIEW_HOWTO:
	case VIEW_INITIALS:
		return true;
	case VIEW_GAME:
		return instance_status(&cabinet->instance).waiting;
	case VIEW_RESULT: /* moves on by itself */
	case VIEW_ATTRACT:
	case VIEW_SERVICE:
	case VIEW_ASLEEP:
	case VIEW_OUT_OF_ORDER:
	case VIEW_COUNT:
		break;
	}
	return false;
}

static int64_t return_us(const struct cabinet *cabinet)
{
	int idle_seconds = cabinet->catalogue->idle_seconds;

	if (!idle_seconds || !waiting_for_input(cabinet))
		return TIME_NEVER;
	return max(cabinet->active_us, cabinet->view_since_us) + idle_seconds * US_PER_S;
}

int idle_countdown_s(const struct cabinet *cabinet)
{
	int64_t left_us = return_us(cabinet) - cabinet->now_us;

	return left_us > COUNTDOWN_S * US_PER_S ? 0 : (int)((left_us + US_PER_S - 1) / US_PER_S);
}

/* Each second of the countdown is a deadline, so that the screen keeps up. */
int64_t idle_deadline_us(const struct cabinet *cabinet)
{
	int64_t due_us = return_us(cabinet);
	int countdown_s;

	if (due_us == TIME_NEVER || due_us <= cabinet->now_us)
		return due_us;
	countdown_s = idle_countdown_s(cabinet);
	return due_us - (countdown_s ? countdown_s - 1 : COUNTDOWN_S) * US_PER_S;
}

void idle_expire(struct cabinet *cabinet)
{
	if (return_us(cabinet) <= cabinet->now_us)
		cabinet_enter(cabinet, VIEW_ATTRACT);
}
