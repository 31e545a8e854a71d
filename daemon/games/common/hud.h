/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The top bar, hints and banners, shared so that all games look alike. */
#ifndef GAMEBOARD_GAMES_COMMON_HUD_H
#define GAMEBOARD_GAMES_COMMON_HUD_H

#include "core/input.h"
#include "core/scene.h"
#include "games/pictures.h"

#define HUD_HEIGHT 32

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

/* A headline in the middle of the field, which rises into place. */
void hud_banner(struct scene *scene, int64_t age_us, uint32_t colour, const char *text);

#endif
