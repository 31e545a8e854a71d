/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The widgets that the cabinet's screens are drawn from. */
#ifndef GAMEBOARD_CABINET_WIDGETS_H
#define GAMEBOARD_CABINET_WIDGETS_H

#include <limits.h>

#include "cabinet/internal.h"
#include "core/area.h"
#include "games/pictures.h"

#define MIDDLE (FIELD_WIDTH / 2)
#define PAGE_MARGIN 24
#define PAGE_WIDTH (FIELD_WIDTH - 2 * PAGE_MARGIN)

/*
 * A page is laid out from its edges: its heading, its hints and its best scores each take their
 * room off scene->area, and page_body() is what is left.
 */
void draw_page(struct scene *scene, const char *heading, uint32_t colour);

struct box page_body(const struct scene *scene);

/* Centred in @box, and wrapped. Its @size grows by scene_scaled(). */
void draw_text(struct scene *scene, struct box box, int size, uint32_t colour, const char *text);
void draw_number(struct scene *scene, struct box box, int size, uint32_t colour, int number);

/* A card with a rim of @colour. */
void draw_card(struct scene *scene, struct box box, uint32_t colour);

/* The rows of a list that show: from @first to before @end. */
struct list {
	struct box box;
	int first, end, pitch;
};

/* As many rows as can be read, the @chosen among them, with arrows to those that do not fit. */
struct list draw_list(struct scene *scene, struct box box, int count, int chosen, int pitch_max);
struct box list_row(const struct list *list, int index);

/* A row of a list, which is @chosen or not. */
void draw_choice(struct scene *scene, struct box box, const char *text, uint32_t colour,
		 bool chosen);

/* The largest that fits @box. */
void draw_thumbnail(struct scene *scene, struct box box, const struct game *game);

/* The thumbnail over the game's title, and over @subtitle unless that is empty. */
void draw_poster(const struct cabinet *cabinet, struct scene *scene, struct box box,
		 const struct game *game, const char *subtitle);

/* button_widgets.c */

enum button_look { LOOK_UNUSED, LOOK_READY, LOOK_PRESSED };

void draw_button(struct scene *scene, struct point centre, int size, enum button button,
		 enum button_look look);
enum button_look button_look(unsigned int held, enum button button, bool used);

/* What the buttons do in @entry: each with its label, in their order whatever the language. */
void draw_controls(const struct cabinet *cabinet, struct scene *scene, struct box box,
		   const struct catalogue_entry *entry, unsigned int held);

/* In a duel: the two buttons of @player, on a card of that player's colour. */
void draw_player_controls(const struct cabinet *cabinet, struct scene *scene, struct box box,
			  const struct catalogue_entry *entry, int player, unsigned int held);

/* The empty bar at the foot of a page. Returns the room in it. */
struct box draw_hint_bar(struct scene *scene);

/* In the order of the real buttons, or as the stops of a scan. NULL where one does nothing. */
void draw_hints(const struct cabinet *cabinet, struct scene *scene,
		const struct message *const hints[BUTTON_COUNT]);

/* Previous, back, next and confirm. */
void draw_menu_hints(const struct cabinet *cabinet, struct scene *scene);

/* One choice of a scan. */
void draw_scan_stop(struct scene *scene, struct box box, const char *text, bool lit);

/* A row of them: confirm, and then the view's scan_buttons. */
void draw_scan_stops(const struct cabinet *cabinet, struct scene *scene, struct box box,
		     const struct message *const labels[BUTTON_COUNT]);

/* side_panels.c: what a screen that is wider or taller than the field has room for. */
void draw_game_side_panels(const struct cabinet *cabinet, struct scene *scene);
void draw_page_side_panel(const struct cabinet *cabinet, struct scene *scene,
			  const struct catalogue_entry *entry);

/* Above the field, or beside it where reading ends. Empty if the screen has no such room. */
struct box spare_margin(const struct scene *scene);

#endif
