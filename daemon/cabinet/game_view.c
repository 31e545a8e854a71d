// SPDX-License-Identifier: GPL-2.0-or-later
/* The game itself, and the chord that leaves it. */
#include "cabinet/widgets.h"

/* Children press all the buttons at once by chance, so a short chord shows no notice. */
#define CHORD_UNSEEN_US (500 * US_PER_MS)

static void press(struct cabinet *cabinet, enum button button)
{
	session_input(cabinet, INPUT_PRESS, button, 0);
}

static int64_t deadline_us(const struct cabinet *cabinet)
{
	return cabinet->chord_us == TIME_NEVER ? TIME_NEVER : cabinet->chord_us + LEAVE_HOLD_US;
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	instance_panel(&cabinet->instance, instance_language(cabinet), panel);
}

static void draw_leaving(const struct cabinet *cabinet, struct scene *scene)
{
	int64_t shown_us = cabinet->now_us - cabinet->chord_us - CHORD_UNSEEN_US;
	struct box bar = box_around(MIDDLE, 262, 300, 10);

	scene->moving = true;
	if (shown_us < 0)
		return;
	draw_card(scene, box_around(MIDDLE, 240, 360, 100), COLOUR_LINE);
	scene_paragraph(scene, box_around(MIDDLE, 224, 320, 50),
			(struct text_style){ 26, ALIGN_CENTRE }, COLOUR_TEXT,
			cabinet_text(cabinet, CABINET_LEAVING));
	scene_round_rect(scene, bar, 5, COLOUR_BACKGROUND);
	bar.w = (int)(bar.w * shown_us / (LEAVE_HOLD_US - CHORD_UNSEEN_US));
	scene_rect(scene, bar, COLOUR_ACCENT);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	if (cabinet->switches & BIT(SWITCH_RESET)) {
		draw_line(scene, 226, 26, COLOUR_MUTED, cabinet_text(cabinet, CABINET_RESET_IS_ON));
		return;
	}
	instance_draw(&cabinet->instance, instance_language(cabinet), scene);
	draw_game_side_panels(cabinet, scene);
	if (cabinet->chord_us != TIME_NEVER)
		draw_leaving(cabinet, scene);
}

const struct view game_view = { NULL, press, deadline_us, cabinet_go_home, panel, draw };
