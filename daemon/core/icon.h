/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Each button has a shape as well as a colour, the same on every screen. */
#ifndef GAMEBOARD_CORE_ICON_H
#define GAMEBOARD_CORE_ICON_H

#include "core/input.h"
#include "core/sprite.h"

extern const uint32_t button_colours[BUTTON_COUNT];

/* Square, and all in the scene item's tint. */
extern const struct sprite button_icons[BUTTON_COUNT];

#endif
