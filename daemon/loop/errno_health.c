// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/errno_health.h"

#include <errno.h>
#include <string.h>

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
