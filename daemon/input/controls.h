/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The parts of a controller, and which of the four buttons each presses at the moment. Pure. */
#ifndef GAMEBOARD_INPUT_CONTROLS_H
#define GAMEBOARD_INPUT_CONTROLS_H

#include <stdbool.h>

#include "core/input.h"

struct cabinet_status;

/* The first three groups are each in the order of enum button. */
/* clang-format off */
enum control {
	CONTROL_YELLOW, CONTROL_RED, CONTROL_GREEN, CONTROL_BLUE, /* always that button */
	CONTROL_BUTTON1, CONTROL_BUTTON2, CONTROL_BUTTON3, CONTROL_BUTTON4, /* beside a stick */
	CONTROL_LEFT, CONTROL_UP, CONTROL_RIGHT, CONTROL_DOWN,
	CONTROL_CONFIRM, CONTROL_BACK,
	CONTROL_COIN, CONTROL_SERVICE, CONTROL_PADDLE, CONTROL_UNUSED,
	CONTROL_COUNT,
};
/* clang-format on */

/* Who a controller belongs to. The only stick of a cabinet is shared. */
enum player { PLAYER_SHARED, PLAYER_ONE, PLAYER_TWO };

/* What the four buttons do in the view on show. Zeroed, they are only colours. */
struct button_roles {
	bool menu, duel, up_and_down;
	unsigned int fire; /* the bit of the one that fires or confirms, or 0 */
	unsigned int unused; /* a bit for each that does nothing */
};

extern const char *const control_names[CONTROL_COUNT];

static inline bool control_is_direction(enum control control)
{
	return control >= CONTROL_LEFT && control <= CONTROL_DOWN;
}

/* For a colour, a numbered button or a direction: the button in the same place of the four. */
static inline enum button control_place(enum control control)
{
	return control % BUTTON_COUNT;
}

struct button_roles button_roles_of(const struct cabinet_status *status);

/* The bit of the button that @control presses, or 0. */
unsigned int control_button(const struct button_roles *roles, enum control control,
			    enum player player);

#endif
