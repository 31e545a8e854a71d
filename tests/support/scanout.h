/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What a card is sending to its screen, seen from outside the program that draws it.
 * It needs root. Any failure ends the program.
 */
#ifndef GAMEBOARD_TESTS_SUPPORT_SCANOUT_H
#define GAMEBOARD_TESTS_SUPPORT_SCANOUT_H

#include "render/renderer.h"

struct scanout {
	int fd;
	uint32_t crtc;
};

struct shown {
	struct framebuffer memory;
	int width, height;
};

/* The card's first CRTC. It leaves the card free for a master. */
struct scanout scanout_open(const char *path);

/* The framebuffer that was committed last, or 0. */
uint32_t scanout_framebuffer(const struct scanout *scanout);

/* Waits for the next vblank, and returns its time. */
int64_t scanout_wait_us(const struct scanout *scanout);

/* The mapping lasts as long as the program. */
struct shown scanout_map(const struct scanout *scanout, uint32_t framebuffer);

static inline const uint32_t *shown_row(const struct shown *shown, int y)
{
	return shown->memory.pixels + y * (shown->memory.pitch / sizeof(uint32_t));
}

#endif
