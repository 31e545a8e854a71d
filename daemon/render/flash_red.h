/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * WCAG 2.2's red flash: a pair of opposite changes to and from a saturated red, each of more
 * than 0.2 in the CIE 1976 chromaticity diagram, however little the luminance changes.
 */
#ifndef GAMEBOARD_RENDER_FLASH_RED_H
#define GAMEBOARD_RENDER_FLASH_RED_H

#include <stdbool.h>
#include <stdint.h>

struct chromaticity {
	float u, v;
	bool saturated_red;
};

/* Follows a colour from one extreme to the next, so that a slow fade counts too. */
struct red_swing {
	struct chromaticity reddest, least_red; /* since the last change that counted */
	int direction; /* 1 if that change was to red */
};

/* Of 0xRRGGBB. Black has none, and is given white's. */
struct chromaticity chromaticity_of(uint32_t colour);

/* Whether going from one to the other is half of a red flash. */
bool is_red_change(struct chromaticity one, struct chromaticity other);

/* Whether @colour completes a change that is opposite to the last. */
bool red_swing_to(struct red_swing *swing, struct chromaticity colour);

#endif
