// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/trouble.h"

#include <errno.h>
#include <string.h>

#include "board/sysfs.h"

static const char *remedy_for(int error)
{
	switch (-error) {
	case EACCES:
	case EPERM:
	case EROFS:
		return "The service lacks a permission. 'gameboardctl doctor' says which.";
	case EBUSY:
		return "Stop the program or remove the overlay that uses it.";
	default:
		return "Check its wiring, and the kernel's log with 'journalctl -k'.";
	}
}

/* A device that is just leaving, or that udev has yet to hand over, is not at fault. */
static bool is_passing(int error)
{
	return error == -ENOENT || error == -ENODEV ||
	       (error == -EACCES && sysfs_has("/run/udev", "queue"));
}

void report_trouble(const struct health_listener *health, enum part part, int error,
		    const char *what)
{
	health_report(health, part, is_passing(error) ? HEALTH_MISSING : HEALTH_FAULTY,
		      remedy_for(error), "%s: %s", what, strerror(-error));
}
