/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Visits every screen of a cabinet, by pressing its buttons. */
#ifndef GAMEBOARD_GAMEBOARDCTL_PREVIEW_TOUR_H
#define GAMEBOARD_GAMEBOARDCTL_PREVIEW_TOUR_H

#include "cabinet/cabinet.h"

#define SHOTS_MAX 64

struct shot {
	char label[128];
	struct scene scene;
};

/* Fill @shots, each begun with @margin. Returns how many there are, or -ENOMEM. */
int tour_take(const struct cabinet_options *options, struct point margin,
	      struct shot shots[SHOTS_MAX]);

#endif
