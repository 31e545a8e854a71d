/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Whether gameboard.ko is installed, and whether it is loaded. */
#ifndef GAMEBOARD_BOARD_MODULE_H
#define GAMEBOARD_BOARD_MODULE_H

#include <stdbool.h>

#define MODULES_FOLDER "/lib/modules"

bool module_is_loaded(void);

/* Whether modprobe would find it for that kernel; NULL means the one that runs. */
bool module_is_installed(const char *release);

#endif
