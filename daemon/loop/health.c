// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/health.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const component_names[COMPONENT_COUNT] = {
	[COMPONENT_BUTTONS] = "buttons",   [COMPONENT_SWITCHES] = "switches",
	[COMPONENT_LAMPS] = "lamps",	   [COMPONENT_TALLY] = "tally",
	[COMPONENT_DIGITS] = "digits",	   [COMPONENT_LCD] = "lcd",
	[COMPONENT_SPEAKER] = "speaker",   [COMPONENT_SCREEN] = "screen",
	[COMPONENT_SOUND] = "sound",	   [COMPONENT_STORAGE] = "storage",
	[COMPONENT_SETTINGS] = "settings", [COMPONENT_STRIP] = "strip",
	[COMPONENT_RELAYS] = "relays",	   [COMPONENT_CEC] = "cec",
	[COMPONENT_COINS] = "coins",
};

const char *const health_state_names[] = {
	[HEALTH_MISSING] = "missing",
	[HEALTH_OK] = "ok",
	[HEALTH_FAULTY] = "faulty",
	[HEALTH_UNUSED] = "missing",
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

static const char *hint_for(int error)
{
	switch (-error) {
	case EACCES:
	case EPERM:
	case EROFS:
		return HINT_PERMISSION;
	case EBUSY:
		return "Stop the program or remove the overlay that uses it.";
	default:
		return "Check its wiring, and the kernel's log with 'journalctl -k'.";
	}
}

static enum health_state state_for(int error)
{
	/* A device that is just coming or leaving is not at fault. */
	if (error == -ENOENT || error == -ENODEV)
		return HEALTH_MISSING;
	return error == -EACCES ? HEALTH_DENIED : HEALTH_FAULTY;
}

void health_report_errno(const struct health_listener *health, enum component component, int error,
			 const char *what)
{
	health_report(health, component, state_for(error), hint_for(error), "%s: %s", what,
		      strerror(-error));
}
