// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/time_up.h"

#include "cabinet/widgets.h"
#include "games/common/hud.h"

#define WARNING_US (10 * US_PER_S)

void time_up_panel(const struct game_instance *instance, const struct language *language,
		   struct panel *panel)
{
	if (instance->time_up)
		panel_set_lcd_message(panel, language, cabinet_message(CABINET_TIME_IS_UP));
}

/* A clock and the seconds left, in a corner, so that the end is no surprise. */
static void draw_warning(struct scene *scene, const struct game *game, int64_t left_us)
{
	struct box bounds = scene_bounds(scene);
	struct box pill = box_at(bounds.x + 8, bounds.y + HUD_HEIGHT + 6, 76, 32);

	/* A game with no top bar has its figures in the top corners. */
	if (game->spare.w)
		pill.y = FIELD_HEIGHT - pill.h - 8;
	scene_round_rect(scene, pill, 16, COLOUR_WARNING);
	scene_round_rect(scene, box_inset(pill, 2, 2), 14, COLOUR_BACKGROUND);
	scene_sprite(scene, box_at(pill.x + 6, pill.y + 5, 22, 22), PICTURE_QUIZ_CLOCK,
		     COLOUR_WARNING);
	scene_textf(scene, box_at(pill.x + 30, pill.y + 4, 38, 24), ALIGN_CENTRE, COLOUR_TEXT, "%d",
		    (int)((left_us + US_PER_S - 1) / US_PER_S));
}

void time_up_draw(const struct game_instance *instance, struct scene *scene)
{
	int64_t left_us = instance->limit_us - instance->now_us;

	if (left_us > WARNING_US || instance_blanked(instance) ||
	    instance->switches & BIT(SWITCH_RESET))
		return;
	scene->outside = instance->game->fills_screen;
	if (instance->time_up) {
		hud_banner(scene, -left_us, COLOUR_WARNING,
			   scene_translate(scene, cabinet_message(CABINET_TIME_IS_UP)));
	} else {
		draw_warning(scene, instance->game, left_us);
		scene->moving = true;
	}
	scene->outside = false;
}
