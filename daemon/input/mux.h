/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Makes one stream of inputs from the board, the controllers and the bus. Pure.
 *
 * A button's presses and releases alternate, and their times never fall. It belongs to the source
 * that pressed it last, so a jammed key cannot block the real button. A switch starts in its
 * playing position.
 */
#ifndef GAMEBOARD_INPUT_MUX_H
#define GAMEBOARD_INPUT_MUX_H

#include <stdbool.h>

#include "input/controls.h"

struct pulse_count;

/* Set the first two members, and zero the rest. With no deliver(), inputs are dropped. */
struct input_mux {
	void (*deliver)(void *context, const struct input *input);
	void *context;
	/* Either may be NULL, and may be called before the loop runs. */
	void (*key_coin)(void *context);
	void (*pulses)(void *context, const struct pulse_count *count);
	struct button_roles roles; /* for the controllers; the owner keeps it up to date */

	unsigned int in_play; /* the buttons that a game has down; the owner keeps it up to date */

	const void *holders[BUTTON_COUNT];
	int64_t latest_us[BUTTON_COUNT];
	unsigned int toggled; /* switches that are out of their playing position */
};

/* @source is any address that tells one device from another. */
void input_mux_button(struct input_mux *mux, const void *source, enum button button, bool down,
		      int64_t time_us);
void input_mux_release_all(struct input_mux *mux, const void *source, int64_t time_us);
void input_mux_switch(struct input_mux *mux, enum switch_id id, bool on, int64_t time_us);
void input_mux_pointer(struct input_mux *mux, int pixels, int64_t time_us);
void input_mux_key_coin(struct input_mux *mux);
/* The same count may be given again. */
void input_mux_pulses(struct input_mux *mux, const struct pulse_count *count);

#endif
