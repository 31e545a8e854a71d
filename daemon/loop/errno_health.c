// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/errno_health.h"

#include <errno.h>
#include <string.h>

static const char *remedy_for(int error)
{
	switch (-error) {
	case EACCES:
	case EPERM:
	case EROFS:
		return REMEDY_PERMISSION;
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

void report_trouble(const struct health_listener *health, enum part part, int error,
		    const char *what)
{
	health_report(health, part, state_for(error), remedy_for(error), "%s: %s", what,
		      strerror(-error));
}
