/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A plane, a CRTC and a connector, and the atomic commits that drive them. */
#ifndef GAMEBOARD_DISPLAY_PIPELINE_H
#define GAMEBOARD_DISPLAY_PIPELINE_H

#include <stdbool.h>
#include <xf86drmMode.h>

struct pipeline {
	int fd;
	uint32_t connector, crtc, plane;
	uint32_t framebuffer_property;
};

/* All return 0 or a negative errno value. */
int pipeline_find(int fd, const drmModeConnector *connector, struct pipeline *pipeline);

/*
 * Show @framebuffer in @mode, or nothing unless @enabled, and switch off the rest of the card.
 * Blocks, unless @flags is DRM_MODE_ATOMIC_TEST_ONLY.
 */
int pipeline_set(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t framebuffer,
		 bool enabled, uint32_t flags);

/* Switch off every CRTC of a card. Blocks. */
int pipeline_disable_all(int fd);

/* Returns at once. An event follows on the card's descriptor. */
int pipeline_flip(const struct pipeline *pipeline, uint32_t framebuffer);

#endif
