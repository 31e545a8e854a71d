/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The frames of a cabinet whose game the automatic player plays. They are the same every time. */
#ifndef GAMEBOARD_TESTS_SUPPORT_DEMO_SCENES_H
#define GAMEBOARD_TESTS_SUPPORT_DEMO_SCENES_H

#include "cabinet/cabinet.h"
#include "core/bot.h"

struct reel {
	struct cabinet *cabinet;
	int game, mode;
	struct bot bot;
	int64_t step;
};

/* With the default options, and a full table of scores beside the field. */
void reel_open(struct reel *reel, int game, int mode);
void reel_close(struct reel *reel);

/* Go on by 1/60 s. A game that has ended is started again. */
void reel_step(struct reel *reel);

void reel_draw(const struct reel *reel, struct point room, struct scene *scene);

#endif
