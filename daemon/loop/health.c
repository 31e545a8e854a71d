// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/health.h"

#include <stdarg.h>
#include <stdio.h>

const char *const component_names[COMPONENT_COUNT] = {
	[COMPONENT_BUTTONS] = "buttons",   [COMPONENT_SWITCHES] = "switches",
	[COMPONENT_LAMPS] = "lamps",	   [COMPONENT_TALLY] = "tally",
	[COMPONENT_DIGITS] = "digits",	   [COMPONENT_LCD] = "lcd",
	[COMPONENT_SPEAKER] = "speaker",   [COMPONENT_SCREEN] = "screen",
	[COMPONENT_SOUND] = "sound",	   [COMPONENT_STORAGE] = "storage",
	[COMPONENT_SETTINGS] = "settings",
};

const char *const health_state_names[] = {
	[HEALTH_MISSING] = "missing",
	[HEALTH_OK] = "ok",
	[HEALTH_FAULTY] = "faulty",
};

void health_report(const struct health_listener *listener, enum component component,
		   enum health_state state, const char *hint, const char *format, ...)
{
	struct health health = { .state = state, .hint = hint };
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(health.detail, sizeof(health.detail), format, arguments);
	va_end(arguments);
	if (listener->reported)
		listener->reported(listener->context, component, &health);
}
