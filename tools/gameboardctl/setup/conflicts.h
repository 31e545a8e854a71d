/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Other lines of config.txt that get in the board's way. They are not ours to change. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_CONFLICTS_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_CONFLICTS_H

#include "boot_overlays.h"
#include "plan.h"

bool directive_loads_board(const struct directive *directive);

void warn_of_conflicts(const struct plan *plan, const struct boot_config *config,
		       const struct boot_overlays *overlays);

#endif
