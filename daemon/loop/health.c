// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/health.h"

#include <stdarg.h>
#include <stdio.h>

const char *const part_names[PART_COUNT] = {
	[PART_BUTTONS] = "buttons", [PART_SWITCHES] = "switches", [PART_LAMPS] = "lamps",
	[PART_TALLY] = "tally",	    [PART_DIGITS] = "digits",	  [PART_LCD] = "lcd",
	[PART_SPEAKER] = "speaker", [PART_SCREEN] = "screen",	  [PART_SOUND] = "sound",
	[PART_STORAGE] = "storage", [PART_SETTINGS] = "settings",
};

const char *const health_state_names[] = {
	[HEALTH_MISSING] = "missing",
	[HEALTH_OK] = "ok",
	[HEALTH_FAULTY] = "faulty",
};

void health_report(const struct health_listener *listener, enum part part, enum health_state state,
		   const char *remedy, const char *format, ...)
{
	struct health health = { .state = state, .remedy = remedy };
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(health.detail, sizeof(health.detail), format, arguments);
	va_end(arguments);
	listener->reported(listener->context, part, &health);
}
