// SPDX-License-Identifier: GPL-2.0-or-later
/* The reaction test's screen: one big light, over a slot for each try. */
#include <stdio.h>

#include "core/area.h"
#include "games/common/effects.h"
#include "games/common/hud.h"
#include "games/simon/reaction.h"
#include "games/simon/simon.h"

#define POP_US (200 * US_PER_MS)

static void draw_centred(struct scene *scene, struct box box, int size, uint32_t colour,
			 const char *text)
{
	scene_paragraph(scene, box, (struct text_style){ size, ALIGN_CENTRE }, colour, text);
}

static void draw_time(struct scene *scene, struct box box, int size, uint32_t colour, int time_ms)
{
	char text[PANEL_LCD_BYTES];

	snprintf(text, sizeof(text), "%d %s", time_ms,
		 simon_translate(scene->language, SIMON_MSG_MILLISECONDS));
	draw_centred(scene, box, size, colour, text);
}

/* Nothing moves during the wait, so that nothing gives the cue away. */
static void draw_light(const struct reaction *test, struct box box, struct scene *scene)
{
	int side = min(box.w, box.h);
	struct box rim = box_centred(box, side, side), face = box_inset(rim, side / 28, side / 28);
	struct box words = box_inset(face, side / 10, side / 4);
	const char *prompt = scene_translate(scene, reaction_prompt(test));
	uint32_t colour = test->verdict == VERDICT_FALSE_START ? COLOUR_WARNING : COLOUR_MUTED;

	if (test->cued || test->verdict == VERDICT_TIMED)
		colour = test->cued ? COLOUR_SUCCESS : COLOUR_CYAN;
	scene_round_rect(scene, rim, min(rim.w / 2, UINT8_MAX), colour);
	if (test->cued) {
		draw_centred(scene, words, side / 4, COLOUR_CARD, prompt);
		return;
	}
	scene_round_rect(scene, face, min(face.w / 2, UINT8_MAX), COLOUR_CARD);
	if (test->verdict != VERDICT_TIMED) {
		draw_centred(scene, words, side / 7, colour, prompt);
		return;
	}
	if (test->base.score)
		draw_centred(scene, box_cut_top(&words, side / 6), side / 10, COLOUR_MUTED, prompt);
	draw_time(scene, words, side / 5, COLOUR_TEXT,
		  test->base.score ?: reaction_latest_ms(test));
}

static void draw_tries(const struct reaction *test, int64_t now_us, struct box row,
		       struct scene *scene)
{
	int pitch = min(row.w / REACTION_TRIES, scene_scaled(scene, 120));

	row = box_centred(row, pitch * REACTION_TRIES, scene_scaled(scene, 44));
	for (int i = 0; i < REACTION_TRIES; i++) {
		struct box slot = box_inset(box_cut_start(scene, &row, pitch), 5, 0);
		bool median = test->base.score && test->times_ms[i] == test->base.score;

		if (i == test->tries - 1 && test->verdict == VERDICT_TIMED)
			slot.y -= lerp(
				row.h / 2, 0,
				ease_out(animate(scene, now_us - test->waiting_since_us, POP_US)));
		scene_round_rect(scene, slot, 12, median ? COLOUR_SUCCESS : COLOUR_LINE);
		scene_round_rect(scene, box_inset(slot, 2, 2), 10, COLOUR_CARD);
		if (i < test->tries)
			draw_time(scene, box_inset(slot, 6, 4), scene_scaled(scene, 22),
				  COLOUR_TEXT, test->times_ms[i]);
	}
}

static void draw_false_starts(const struct reaction *test, struct box row, struct scene *scene)
{
	int pitch = scene_scaled(scene, 30);

	row = box_centred(row, pitch * REACTION_FALSE_STARTS, pitch);
	for (int i = 0; test->false_starts && i < REACTION_FALSE_STARTS; i++)
		scene_sprite(scene, box_inset(box_cut_start(scene, &row, pitch), 5, 5),
			     PICTURE_SIMON_CROSS,
			     i < test->false_starts ? COLOUR_WARNING : COLOUR_LINE);
}

void reaction_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct reaction *test = state;
	struct box area = scene_fill_screen(scene);

	box_cut_top(&area, HUD_HEIGHT);
	hud_bar(scene, simon_game.colour, simon_translate(scene->language, SIMON_MSG_REACTION),
		simon_translate(scene->language, SIMON_MSG_TRIES), test->tries);
	draw_false_starts(test, box_cut_bottom(&area, scene_scaled(scene, 40)), scene);
	draw_tries(test, now_us, box_inset(box_cut_bottom(&area, scene_scaled(scene, 60)), 10, 0),
		   scene);
	draw_light(test, box_centred(box_inset(area, 20, 16), 2 * UINT8_MAX, 2 * UINT8_MAX), scene);
	if (test->base.state == GAME_WON)
		confetti_draw(scene, now_us - test->base.ended_us);
	scene->timed_cue = test->cued;
	scene->outside = false;
}
