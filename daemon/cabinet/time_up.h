/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a game shows of the time limit, in the cabinet and in a replay alike. */
#ifndef GAMEBOARD_CABINET_TIME_UP_H
#define GAMEBOARD_CABINET_TIME_UP_H

#include "core/instance.h"

/* Each adds to what the instance has given. */
void time_up_panel(const struct game_instance *instance, const struct language *language,
		   struct panel *panel);
void time_up_draw(const struct game_instance *instance, struct scene *scene);

#endif
