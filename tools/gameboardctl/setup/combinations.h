/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Parameters that are each right, and together give a board that cannot work. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_COMBINATIONS_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_COMBINATIONS_H

#include "plan.h"

/* The error names the first fault, and the parameters that cause it. */
int check_combinations(const struct plan *plan, struct error *err);

#endif
