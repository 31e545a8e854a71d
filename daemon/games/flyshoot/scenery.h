/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the aircraft flies over: ground that stands still, with landmarks and specks that pass. */
#ifndef GAMEBOARD_GAMES_FLYSHOOT_SCENERY_H
#define GAMEBOARD_GAMES_FLYSHOOT_SCENERY_H

#include "core/scene.h"

enum scenery_id { SCENERY_SEA, SCENERY_CANYON, SCENERY_JUNGLE, SCENERY_ICE, SCENERY_ORBIT };

/* After @flown pixels. Below 100, @percent fades it into the background. */
void scenery_draw(enum scenery_id id, int64_t flown, int percent, struct scene *scene);

#endif
