/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The one palette. Colours are 0xAARRGGBB, not premultiplied. */
#ifndef GAMEBOARD_CORE_PALETTE_H
#define GAMEBOARD_CORE_PALETTE_H

#include <stdint.h>

#define COLOUR_BLACK 0xff000000U
#define COLOUR_NIGHT 0xff090d1eU /* around the field */
#define COLOUR_FIELD 0xff111833U
#define COLOUR_CARD 0xff1c2650U
#define COLOUR_LINE 0xff30407eU
#define COLOUR_MUTED 0xff9aa7dbU
#define COLOUR_INK 0xfff4f6ffU

#define COLOUR_YELLOW 0xffffcf33U
#define COLOUR_RED 0xffff5a64U
#define COLOUR_GREEN 0xff35d98bU
#define COLOUR_BLUE 0xff45a6ffU
#define COLOUR_ORANGE 0xffff9345U
#define COLOUR_VIOLET 0xffa982ffU
#define COLOUR_CYAN 0xff4fe0e6U

#define WITH_ALPHA(colour, alpha) ((uint32_t)(alpha) << 24 | (0xffffffU & (colour)))

/* @from at 0 percent, @to at 100. */
static inline uint32_t colour_mix(uint32_t from, uint32_t to, unsigned int percent)
{
	uint32_t mixed = 0;

	for (int shift = 0; shift < 32; shift += 8) {
		uint32_t a = from >> shift & 0xff;
		uint32_t b = to >> shift & 0xff;

		mixed |= (a * (100 - percent) + b * percent) / 100 << shift;
	}
	return mixed;
}

#endif
