/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_DISPLAY_MODES_H
#define GAMEBOARD_DISPLAY_MODES_H

#include <stdbool.h>
#include <xf86drmMode.h>

#include "display/display.h"

int64_t mode_period_ns(const drmModeModeInfo *mode);
int64_t mode_blanking_us(const drmModeModeInfo *mode);
int mode_refresh_hz(const drmModeModeInfo *mode);

/* The shape of the screen that @mode fills, or 0 if its pixels are taken to be square. */
struct point mode_aspect(const drmModeModeInfo *mode, const drmModeConnector *connector);

/* Whether it has the size and the rate that @options name, if they do. */
bool mode_as_asked(const drmModeModeInfo *mode, const struct display_options *options);

/* Sort a screen's modes into the order in which to try them. */
void modes_rank(drmModeConnector *connector, const struct display_options *options);

#endif
