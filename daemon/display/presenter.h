/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The frames of one output: it asks for each scene, paints it and flips, all on the loop. */
#ifndef GAMEBOARD_DISPLAY_PRESENTER_H
#define GAMEBOARD_DISPLAY_PRESENTER_H

#include "display/output.h"

struct presenter;

struct presenter_listener {
	/* It has stopped. -ETIMEDOUT means that a flip never completed. May free the presenter. */
	void (*failed)(void *context, int error);
	void *context;
};

/* It starts out paused. @client and @output outlive it; it takes over @renderer. */
int presenter_new(sd_event *loop, const struct display_client *client,
		  const struct presenter_listener *listener, struct output *output,
		  struct renderer *renderer, struct presenter **result);
void presenter_free(struct presenter *presenter);

void presenter_set_renderer(struct presenter *presenter, struct renderer *renderer);

/* While it is paused another thread may use the output. */
void presenter_pause(struct presenter *presenter);
void presenter_resume(struct presenter *presenter);

/* Paint the front buffer of a disabled output, so that it starts with a picture. */
void presenter_prime(struct presenter *presenter);

void presenter_invalidate(struct presenter *presenter);

/* Whether any flip has completed. */
bool presenter_has_flipped(const struct presenter *presenter);

#endif
