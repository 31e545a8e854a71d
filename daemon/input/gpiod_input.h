/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A button or a switch on a libgpiod line, behind the module's own debounce filter. */
#ifndef GAMEBOARD_INPUT_GPIOD_INPUT_H
#define GAMEBOARD_INPUT_GPIOD_INPUT_H

#include "input/buttons.h"
#include "loop/worker.h"

struct gpiod_input;

/* @worker reads a slow line that has to be polled. Returns 0 or a negative errno value. */
int gpiod_input_new(struct buttons *buttons, const struct wire *wire, struct worker *worker,
		    struct gpiod_input **result);

/* The worker must not be sampling @input. It never samples one that is lost. */
void gpiod_input_free(struct gpiod_input *input);

/* Whether its line has failed, so that it needs replacing. */
bool gpiod_input_is_lost(const struct gpiod_input *input);

/* Take the debounce times from the settings again. */
void gpiod_input_configure(struct gpiod_input *input);

void gpiod_input_read_wear(const struct gpiod_input *input, struct button_wear *wear);

/* The learnt times, with 0 for any that a fixed time overrides. */
struct learnt_times gpiod_input_learnt(const struct gpiod_input *input);

#endif
