/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A screen with a mode and two dumb buffers. Calls can block, except for the last three. */
#ifndef GAMEBOARD_DISPLAY_OUTPUT_H
#define GAMEBOARD_DISPLAY_OUTPUT_H

#include "display/pipeline.h"
#include "display/probe.h"

struct dumb_buffer {
	uint32_t handle, id;
	uint64_t size;
	struct framebuffer memory;
};

struct output {
	struct pipeline pipeline;
	drmModeModeInfo mode;
	struct dumb_buffer buffers[RENDER_BUFFERS];
	int front; /* the buffer that is shown, or about to be */
};

/* Takes the first mode that the card accepts. Nothing shows until it is enabled. */
int output_new(const struct screen *screen, struct output **result);
void output_free(struct output *output);

int output_enable(const struct output *output, bool enabled);

/* Swap the buffers at the next vblank. */
int output_flip(struct output *output);

/* Returns 1 and the flip's time if one has completed, else 0 or a negative errno value. */
int output_read_flip(const struct output *output, int64_t *vblank_us);

/* False if the card has no vblanks, like a virtual one. */
bool output_last_vblank(const struct output *output, int64_t *vblank_us);

#endif
