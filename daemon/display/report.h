/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the display says about its health, and what to do about it. */
#ifndef GAMEBOARD_DISPLAY_REPORT_H
#define GAMEBOARD_DISPLAY_REPORT_H

#include "display/probe.h"

/* @font_error is empty unless the chosen font failed, and the default is in use. */
void report_picture(const struct health_listener *listener, const struct screen *screen,
		    const drmModeModeInfo *mode, const struct display_options *options,
		    const struct error *font_error);

void report_no_screen(const struct health_listener *listener, const struct probe *probe);
void report_no_renderer(const struct health_listener *listener, const struct error *err);
void report_failure(const struct health_listener *listener, const struct screen *screen, int error);

#endif
