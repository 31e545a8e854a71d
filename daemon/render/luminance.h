/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How bright a colour is, as WCAG 2 defines it. A colour is 0xRRGGBB, and any alpha is ignored. */
#ifndef GAMEBOARD_RENDER_LUMINANCE_H
#define GAMEBOARD_RENDER_LUMINANCE_H

#include <stdbool.h>
#include <stdint.h>

/* A change of less is no part of a flash. */
#define FLASH_CHANGE_MIN 0.1F

/* Follows a luminance from one extreme to the next, so that a slow fade counts too. */
struct swing {
	float darkest, brightest; /* since the last change that counted */
	int direction;
};

/* Each from 0 to 1, in proportion to its light. */
struct linear_rgb {
	float red, green, blue;
};

struct linear_rgb linear_rgb_of(uint32_t colour);

/* From 0 for black to 1 for white. */
float luminance_of(uint32_t colour);

/* From 1 to 21. */
float contrast_of(uint32_t one, uint32_t other);

/* Whether @luminance completes a change that is opposite to the last. */
bool swing_to(struct swing *swing, float luminance);

#endif
