/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How scores are drawn. */
#ifndef GAMEBOARD_CABINET_SCORE_WIDGETS_H
#define GAMEBOARD_CABINET_SCORE_WIDGETS_H

#include "cabinet/internal.h"

/* The ten places, in one column or in two; dashes where nobody holds the place yet. */
void draw_score_table(struct scene *scene, struct box box, const struct score_table *table,
		      int columns);

/* Today's table beside that of all time, each under its heading. */
void draw_score_list(const struct cabinet *cabinet, struct scene *scene, struct box box,
		     const struct score_list *list);

/* The same with a new score marked, or for a time the histogram of today's. */
void draw_standing(const struct cabinet *cabinet, struct scene *scene, struct box box,
		   const struct standing *standing);

#endif
