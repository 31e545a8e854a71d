/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A whole picture with no buffer to hold it. */
#ifndef GAMEBOARD_RENDER_SCAN_H
#define GAMEBOARD_RENDER_SCAN_H

#include "render/renderer.h"

/* Pass each row of @scene to @take, from the top. Returns 0 or -ENOMEM. */
int renderer_scan(struct renderer *renderer, const struct scene *scene,
		  void (*take)(void *context, const uint32_t *row), void *context);

#endif
