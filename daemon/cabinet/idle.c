// SPDX-License-Identifier: GPL-2.0-or-later
/* The idle timeout, which counts down and then returns to attract. */
#include "cabinet/internal.h"

/* WCAG 2.2.1 asks for a warning of 20 s. */
#define COUNTDOWN_S 20
#define QUIET_S_MIN 5

static bool game_waits(const struct cabinet *cabinet)
{
	struct game_status status = instance_status(&cabinet->instance);

	if (game_is_paused(cabinet))
		return true;
	if (status.state == GAME_PLAYING && cabinet->playing->mode->instructions->never_waits)
		return false;
	return status.waiting;
}

static bool waiting_for_input(const struct cabinet *cabinet)
{
	switch (cabinet->view) {
	case VIEW_LANGUAGE:
	case VIEW_MENU:
	case VIEW_HOWTO:
	case VIEW_INITIALS:
	case VIEW_ACCESSIBILITY:
		return true;
	case VIEW_GAME:
		return game_waits(cabinet);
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

/* A visitor who has slowed the scan needs longer to reach a choice. */
static int idle_s(const struct cabinet *cabinet)
{
	int seconds = cabinet->catalogue->idle_seconds;

	return max(seconds, seconds * visit_scan_ms(cabinet) / cabinet->catalogue->scan_ms);
}

/* A press during the countdown only ends it, so even a short timeout leaves time before it. */
static int countdown_length_s(const struct cabinet *cabinet)
{
	return min(COUNTDOWN_S, max(idle_s(cabinet) - QUIET_S_MIN, idle_s(cabinet) / 2));
}

int64_t idle_quiet_us(const struct cabinet *cabinet)
{
	int seconds = idle_s(cabinet);

	return seconds ? (seconds - countdown_length_s(cabinet)) * US_PER_S : TIME_NEVER;
}

static int64_t return_us(const struct cabinet *cabinet)
{
	int idle_seconds = idle_s(cabinet);

	if (!idle_seconds || !waiting_for_input(cabinet))
		return TIME_NEVER;
	return max(cabinet->active_us, cabinet->view_since_us) + idle_seconds * US_PER_S;
}

int idle_countdown_s(const struct cabinet *cabinet)
{
	int64_t left_us = return_us(cabinet) - cabinet->now_us;

	if (left_us > countdown_length_s(cabinet) * US_PER_S)
		return 0;
	return (int)((left_us + US_PER_S - 1) / US_PER_S);
}

/* Each second of the countdown is a deadline, so that the screen keeps up. */
int64_t idle_deadline_us(const struct cabinet *cabinet)
{
	int64_t due_us = return_us(cabinet);
	int countdown_s;

	if (due_us == TIME_NEVER || due_us <= cabinet->now_us)
		return due_us;
	countdown_s = idle_countdown_s(cabinet);
	return due_us - (countdown_s ? countdown_s - 1 : countdown_length_s(cabinet)) * US_PER_S;
}

void idle_expire(struct cabinet *cabinet)
{
	if (return_us(cabinet) <= cabinet->now_us)
		cabinet_enter(cabinet, VIEW_ATTRACT);
}
