/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The frames of a cabinet whose game the automatic player plays. They are the same every time. */
#ifndef GAMEBOARD_TESTS_SUPPORT_DEMO_SCENES_H
#define GAMEBOARD_TESTS_SUPPORT_DEMO_SCENES_H

#include "cabinet/cabinet.h"
#include "core/bot.h"

struct demo_scenes {
	struct cabinet *cabinet;
	int game, mode;
	struct bot bot;
	int64_t step;
};

/* With the default options, and a full table of scores beside the field. */
void demo_scenes_open(struct demo_scenes *demo, int game, int mode);
void demo_scenes_close(struct demo_scenes *demo);

/* Go on by 1/60 s. A game that has ended is started again. */
void demo_scenes_step(struct demo_scenes *demo);

void demo_scenes_draw(const struct demo_scenes *demo, struct point margin, struct scene *scene);

#endif
