/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A page of the service menu. */
#ifndef GAMEBOARD_CABINET_SERVICE_MENU_PAGE_H
#define GAMEBOARD_CABINET_SERVICE_MENU_PAGE_H

#include "cabinet/widgets.h"

#define SERVICE_COLOUR COLOUR_WARNING

/* Previous and next move service.step through the page's steps, unless it has press(). */
struct service_page {
	enum cabinet_message title;
	int steps;
	bool runs; /* through its steps by itself */
	bool takes_back; /* press() gets the back button too, and only holding it leaves */
	void (*press)(struct cabinet *cabinet, enum button button);
	void (*panel)(const struct cabinet *cabinet, struct panel *panel);
	bool (*is_fitted)(const struct platform_state *platform); /* NULL if nothing can tell */
	/* In place of the usual bar of hints. */
	void (*draw_hints)(const struct cabinet *cabinet, struct scene *scene);
	void (*draw)(const struct cabinet *cabinet, struct scene *scene, struct box body);
};

/* tests.c */
extern const struct service_page buttons_page, lamps_page, digits_page, lcd_page, sound_page,
	screen_page;

/* parts.c */
extern const struct service_page strip_page, relays_page, coins_page;

/* maintenance.c */
extern const struct service_page wear_page, volume_page, counts_page, clear_page;

/* What is wrong with a button, in a word. */
const char *button_condition(const struct cabinet *cabinet, enum button button);

/* A card with a small @label over a large @figure. */
void draw_figure(struct scene *scene, struct box box, const char *label, const char *figure);

/* Room for one or two of those. */
struct grid figure_grid(struct box body, int count);

#endif
