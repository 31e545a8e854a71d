/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_SERVICE_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_SERVICE_H

#include <stdbool.h>

/*
 * Enable the unit, or disable and stop it, in the system at @root or else in this one. Gives an
 * exit status, having said what went wrong.
 */
int switch_service(bool enable, const char *root, bool dry_run);

#endif
