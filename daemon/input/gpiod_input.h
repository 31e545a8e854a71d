/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A button or a switch on a libgpiod line, behind the module's own debounce filter. */
#ifndef GAMEBOARD_INPUT_GPIOD_INPUT_H
#define GAMEBOARD_INPUT_GPIOD_INPUT_H

#include "input/backend.h"
#include "loop/worker.h"

struct gpiod_contact;

/* @worker reads a slow line that has to be polled. Returns 0 or a negative errno value. */
int gpiod_contact_new(const struct way_host *host, const struct wire *wire, struct worker *worker,
		      struct gpiod_contact **result);

/* The worker must have finished with it, as it has with one that is lost. */
void gpiod_contact_free(struct gpiod_contact *contact);

/* Whether its line has failed, so that it needs replacing. */
bool gpiod_contact_is_lost(const struct gpiod_contact *contact);

/* Take the debounce times from the host again. */
void gpiod_contact_configure(struct gpiod_contact *contact);

void gpiod_contact_read_wear(const struct gpiod_contact *contact, struct button_wear *wear);

#endif
