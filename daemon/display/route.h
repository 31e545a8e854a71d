/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The way from a framebuffer to a connector, and the atomic commits that use it. */
#ifndef GAMEBOARD_DISPLAY_ROUTE_H
#define GAMEBOARD_DISPLAY_ROUTE_H

#include <stdbool.h>
#include <xf86drmMode.h>

struct route {
	int fd;
	uint32_t connector, crtc, plane;
	uint32_t framebuffer_property;
};

/* All return 0 or a negative errno value. */
int route_find(int fd, const drmModeConnector *connector, struct route *route);

/*
 * Show @framebuffer in @mode, or nothing unless @lit, and switch off the rest of the card.
 * Blocks, unless @flags is DRM_MODE_ATOMIC_TEST_ONLY.
 */
int route_set(const struct route *route, const drmModeModeInfo *mode, uint32_t framebuffer,
	      bool lit, uint32_t flags);

/* Returns at once. An event follows on the card's descriptor. */
int route_flip(const struct route *route, uint32_t framebuffer);

#endif
