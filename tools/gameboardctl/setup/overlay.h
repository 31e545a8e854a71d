/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The compiled overlays that came with this program. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_OVERLAY_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_OVERLAY_H

#include "tools/gameboardctl/files.h"

/* Each gives an exit status, having said what went wrong. */
int overlay_load(const char *name, struct blob *overlay);

/* The firmware would pass over a mistyped parameter without a word. */
int overlay_check_parameter(const struct blob *overlay, const char *name, const char *parameter);

#endif
