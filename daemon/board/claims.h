/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The pins that the device tree gives to other devices than the board. */
#ifndef GAMEBOARD_BOARD_CLAIMS_H
#define GAMEBOARD_BOARD_CLAIMS_H

#include "board/pin.h"

/* Call @visit for each pin, with the node of its device. A pin may come more than once. */
void visit_claims(void (*visit)(void *context, const struct pin *pin, const char *node),
		  void *context);

#endif
