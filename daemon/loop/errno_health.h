/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns a failed call on a device into a health report with a hint. */
#ifndef GAMEBOARD_LOOP_ERRNO_HEALTH_H
#define GAMEBOARD_LOOP_ERRNO_HEALTH_H

#include "loop/health.h"

/* @error is a negative errno value, and @what names the file or the line. */
void health_report_errno(const struct health_listener *health, enum component component, int error,
			 const char *what);

#endif
