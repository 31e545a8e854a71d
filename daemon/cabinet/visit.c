// SPDX-License-Identifier: GPL-2.0-or-later
/* One visitor's time at the cabinet, and the choices that last for it. */
#include "cabinet/internal.h"

/* Each is a percentage of the operator's speed_percent. */
static const int pace_percents[PACE_COUNT] = { 100, 70, 45 };

void visit_note_press(struct cabinet *cabinet, enum button button)
{
	struct visit *visit = &cabinet->visit;

	if (!visit->open)
		visit->since_us = cabinet->now_us;
	visit->open = true;
	visit->scripted |= cabinet->scripted;
	visit->buttons |= BIT(button);
}

void visit_end(struct cabinet *cabinet)
{
	const struct visit *visit = &cabinet->visit;
	struct cabinet_event event = {
		.kind = EVENT_VISIT_ENDED,
		.time_us = max(cabinet->active_us - visit->since_us, 0),
		.text = cabinet->language->code,
		.scripted = visit->scripted,
	};

	if (visit->open)
		cabinet_emit(cabinet, &event);
	cabinet->visit = (struct visit){ 0 };
	visit_apply_choices(cabinet);
}

int visit_speed_percent(const struct cabinet *cabinet)
{
	return max(cabinet->catalogue->speed_percent * pace_percents[cabinet->visit.pace] / 100,
		   SPEED_PERCENT_MIN);
}

bool visit_has_one_button(const struct cabinet *cabinet)
{
	return cabinet->catalogue->one_button || cabinet->visit.one_button;
}

int visit_scan_ms(const struct cabinet *cabinet)
{
	return cabinet->visit.scan_ms ?: cabinet->catalogue->scan_ms;
}

void visit_apply_choices(struct cabinet *cabinet)
{
	cabinet->catalogue =
		catalogue_variant(cabinet->catalogue, visit_speed_percent(cabinet) < 100,
				  visit_has_one_button(cabinet));
	cabinet_choose(cabinet, cabinet->menu.chosen);
}
