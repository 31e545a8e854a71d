/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The commands that outlast a restart: sleep or wake, a lasting message, language, out of order. */
#ifndef GAMEBOARD_APP_STANDING_COMMANDS_H
#define GAMEBOARD_APP_STANDING_COMMANDS_H

#include "app/service.h"

/* At the start, put the saved commands in force again. */
void standing_commands_load(struct service *service);

/* After anything that may have changed them. Cheap if nothing has. */
void standing_commands_save(struct service *service);

#endif
