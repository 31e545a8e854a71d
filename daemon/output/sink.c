// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/sink.h"

#include <stdio.h>
#include <string.h>

#include "board/conflicts.h"
#include "loop/clock.h"
#include "loop/udev_grace.h"

bool sink_report_absent(const struct sink *sink)
{
	enum component component = sink->type->component;
	bool beyond = sink->board->backend == BOARD_STOCK && component != COMPONENT_LAMPS;

	if (!board_report_lost(sink->board, &sink->board->health, component))
		health_report(&sink->board->health, component, HEALTH_MISSING, "", "%s",
			      beyond ? "beyond the stock drivers" : "not fitted");
	return false;
}

bool sink_report_unused(const struct sink *sink)
{
	health_report(&sink->board->health, sink->type->component, HEALTH_UNUSED, "", "not in use");
	return false;
}

bool sink_report_awaited(const struct sink *sink, const char *hint, const char *detail)
{
	int64_t grace_left_us = UDEV_GRACE_US - clock_now_us();

	if (grace_left_us > 0)
		board_probe_within(sink->board, DEVICES_ALL, grace_left_us);
	health_report(&sink->board->health, sink->type->component,
		      grace_left_us > 0 ? HEALTH_MISSING : HEALTH_FAULTY, hint, "%s", detail);
	return false;
}

unsigned int sink_lit_leds(const struct sink *sink, const struct panel *panel)
{
	if (sink->type->component == COMPONENT_LAMPS)
		return panel->lamps;
	return BIT(clamp(panel->tally, 0, PANEL_TALLY_MAX)) - 1;
}

void sink_digits_text(const struct panel *panel, int count, char text[SEGMENTS_DIGITS_MAX + 1])
{
	const char *digits = panel->digits;

	while ((int)strlen(digits) > count && *digits == ' ')
		digits++;
	snprintf(text, SEGMENTS_DIGITS_MAX + 1, "%*s", min(count, SEGMENTS_DIGITS_MAX), digits);
}
