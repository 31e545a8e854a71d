/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns a failed call on a device into a health report with a remedy. */
#ifndef GAMEBOARD_LOOP_ERRNO_HEALTH_H
#define GAMEBOARD_LOOP_ERRNO_HEALTH_H

#include "loop/health.h"

/* @error is a negative errno value, and @what names the file or the line. */
void report_trouble(const struct health_listener *health, enum part part, int error,
		    const char *what);

#endif
