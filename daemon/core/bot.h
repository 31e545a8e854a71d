/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An automatic player. Like a visitor, it has only the four buttons. */
#ifndef GAMEBOARD_CORE_BOT_H
#define GAMEBOARD_CORE_BOT_H

#include "core/instance.h"

/* Starts out zeroed. */
struct bot {
	unsigned int held;
	int64_t pressed_us; /* when it last pressed any button */
	int64_t released_us;
};

/*
 * Call once a step, with @instance advanced to that step. Fills @inputs with the
 * presses and releases that the caller should apply, and returns their number.
 */
int bot_decide(struct bot *bot, const struct game_instance *instance,
	       struct input inputs[BUTTON_COUNT]);

#endif
