/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The top bar, hints and banners, shared so that all games look alike. */
#ifndef GAMEBOARD_GAMES_COMMON_HUD_H
#define GAMEBOARD_GAMES_COMMON_HUD_H

#include "core/input.h"
#include "core/scene.h"
#include "games/pictures.h"
#include "util/time.h"

#define HUD_HEIGHT 32
#define HUD_TITLE_US (2 * US_PER_S)

void hud_empty_bar(struct scene *scene);

/* The bar across the top: a title on the left, the score on the right; the middle is free. */
void hud_bar(struct scene *scene, uint32_t colour, const char *title, const char *score_label,
	     int score);

/* A label in the bar, for whatever begins at @x; and a label with its number. */
void hud_label(struct scene *scene, int x, const char *label);
void hud_figure(struct scene *scene, int x, const char *label, int number);

/* A row of @slots icons in the bar, from @x on, of which the first @lives are bright. */
void hud_lives(struct scene *scene, int x, int icon, uint32_t colour, int lives, int slots);

/* One line of advice around height @y, after the icons of @buttons. */
void hud_hint(struct scene *scene, int y, unsigned int buttons, const char *text);

/* A framed card of @size, which rises into the middle of the field. Returns where it now is. */
struct box hud_card(struct scene *scene, int64_t age_us, struct point size, uint32_t colour);

/* A headline in the middle of the field, which rises into place. */
void hud_banner(struct scene *scene, int64_t age_us, uint32_t colour, const char *text);

/*
 * A stage's title around height @y, which slides in and out again within HUD_TITLE_US. Above
 * @name stands @label, with @number unless that is 0.
 */
void hud_title(struct scene *scene, int64_t age_us, int y, uint32_t colour, const char *label,
	       int number, const char *name);

/* A boss's health, under the top bar. It fills up in the first second of its age. */
void hud_health(struct scene *scene, int64_t age_us, int health, int full);

#endif
