/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The widgets that the cabinet's screens are drawn from. */
#ifndef GAMEBOARD_CABINET_WIDGETS_H
#define GAMEBOARD_CABINET_WIDGETS_H

#include "cabinet/internal.h"
#include "games/pictures.h"

#define MIDDLE (FIELD_WIDTH / 2)
#define PAGE_MARGIN 24
#define PAGE_WIDTH (FIELD_WIDTH - 2 * PAGE_MARGIN)
#define HINTS_TOP 424

/* The field of a page that is not a game, with @heading at its top. */
void draw_page(struct scene *scene, const char *heading, uint32_t colour);

/* Centred across the page, with its top at @y. */
void draw_line(struct scene *scene, int y, int size, uint32_t colour, const char *text);

/* A card with a rim of @colour. */
void draw_card(struct scene *scene, struct box box, uint32_t colour);

enum button_look { LOOK_UNUSED, LOOK_READY, LOOK_PRESSED };

void draw_button(struct scene *scene, struct point centre, int size, enum button button,
		 enum button_look look);
enum button_look button_look(unsigned int held, enum button button, bool used);

/* Along the bottom, in the order of the real buttons. NULL where one does nothing. */
void draw_hints(const struct cabinet *cabinet, struct scene *scene,
		const struct message *const hints[BUTTON_COUNT]);

/* Previous, back, next and confirm. */
void draw_menu_hints(const struct cabinet *cabinet, struct scene *scene);

/* A row of a list, which is @chosen or not. */
void draw_choice(struct scene *scene, struct box box, const char *text, uint32_t colour,
		 bool chosen);

void draw_thumbnail(struct scene *scene, struct point centre, int size, const struct game *game);

/* Place, initials and points, in @box; dashes if nobody holds the place yet. */
void draw_score_row(struct scene *scene, struct box box, const struct score_list *list, int rank);

/* side_panels.c: in the margin beyond the field, if the screen has one. */
void draw_game_side_panels(const struct cabinet *cabinet, struct scene *scene);
void draw_page_side_panels(const struct cabinet *cabinet, struct scene *scene,
			   const struct catalogue_entry *entry);

#endif
