/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A scene's colour names a role, and the renderer says what that looks like. From its low
 * byte up it holds: a role, a second role, the percentage of that second, and transparency.
 */
#ifndef GAMEBOARD_CORE_COLOUR_H
#define GAMEBOARD_CORE_COLOUR_H

#include <stdint.h>

enum colour_role {
	TINT, /* only in a picture: the colour that the scene gives the picture */
#define COLOUR(role, rgb) COLOUR_##role,
#include "core/colours.def"
#undef COLOUR
	COLOUR_COUNT,
};

/* Both are roles: all of @from at 0 percent, and all of @to at 100. */
#define COLOUR_MIX(from, to, percent) ((from) | (to) << 8 | (uint32_t)(percent) << 16)

#define WITH_ALPHA(colour, alpha) ((0xffU - (alpha)) << 24 | (0xffffffU & (colour)))

static inline uint32_t button_colour(int button)
{
	return COLOUR_BUTTON_0 + button;
}

#endif
