// SPDX-License-Identifier: GPL-2.0-or-later
/* Simon's screen: a console with four big buttons, in the order of the real ones. */
#include "games/common/effects.h"
#include "games/common/hud.h"
#include "games/simon/simon.h"

#define CENTRE (FIELD_WIDTH / 2)
#define HEADLINE_Y 92
#define PROGRESS_Y 142
#define PADS_Y 268
#define PAD_PITCH 146
#define LABELS_Y 352
#define READOUT_Y 414
#define TALLY_Y 454
#define PROGRESS_WIDTH 400
#define PROGRESS_DOTS_MAX 20

static enum simon_message headline(const struct simon *simon)
{
	if (simon->phase == SIMON_TALKING)
		return simon_line(simon);
	if (simon_against_time(simon))
		return simon->mode == SIMON_RUSH ? SIMON_MSG_KEEP_UP : SIMON_MSG_BE_QUICK;
	return simon->phase == SIMON_ANSWER ? SIMON_MSG_YOUR_TURN : SIMON_MSG_WATCH;
}

static uint32_t headline_colour(enum simon_message message)
{
	if (message == SIMON_MSG_LCD_GAME_OVER)
		return COLOUR_FAILURE;
	if (message == SIMON_MSG_LCD_YOU_WIN || message == SIMON_MSG_YOUR_TURN)
		return COLOUR_SUCCESS;
	return COLOUR_TEXT;
}

static bool showing_mistake(const struct simon *simon)
{
	return simon->state == GAME_LOST &&
	       (simon->stage == STAGE_CLOSING || simon->mode == SIMON_CLASSIC);
}

static void draw_pad(const struct simon *simon, int button, bool lit, struct scene *scene)
{
	uint32_t colour = button_colour(button);
	int x = CENTRE + (2 * button - 3) * PAD_PITCH / 2;
	int y = PADS_Y + (simon->down == button ? 4 : 0);
	enum simon_message label = simon_choice(simon, button);
	int size = lit ? 72 : 56;

	if (lit)
		scene_sprite(scene, box_around(x, PADS_Y + 2, 168, 168), PICTURE_SIMON_GLOW,
			     colour);
	scene_sprite(scene, box_at(x - 60, y - 60, 120, 126), PICTURE_SIMON_PAD,
		     lit ? colour : COLOUR_MIX(COLOUR_FIELD, colour, 26));
	scene_sprite(scene, box_around(x, y + 1, size, size), button_icon(button),
		     lit ? COLOUR_TEXT : COLOUR_MIX(COLOUR_FIELD, colour, 80));

	if (showing_mistake(simon) && button == simon->expected)
		label = SIMON_MSG_THIS_ONE;
	else if (showing_mistake(simon) && button == simon->down)
		scene_sprite(scene, box_around(x, LABELS_Y, 20, 20), PICTURE_SIMON_CROSS,
			     COLOUR_FAILURE);
	if (label != SIMON_NO_MESSAGE)
		scene_text(scene, box_around(x, LABELS_Y + 2, PAD_PITCH - 12, 20), ALIGN_CENTRE,
			   COLOUR_TEXT, simon_translate(scene->language, label));
}

static void draw_bar(int64_t part, int64_t whole, uint32_t colour, struct scene *scene)
{
	struct box bar = box_around(CENTRE, PROGRESS_Y, PROGRESS_WIDTH, 10);

	scene_round_rect(scene, bar, 5, COLOUR_LINE);
	bar.w = (int)(bar.w * part / whole);
	scene_round_rect(scene, bar, 5, colour);
}

static void draw_dots(int filled, int count, uint32_t colour, struct scene *scene)
{
	for (int i = 0; i < count; i++) {
		int size = i < filled ? 14 : 8;

		scene_round_rect(
			scene,
			box_around(CENTRE + (2 * i + 1 - count) * 11, PROGRESS_Y, size, size),
			size / 2, i < filled ? colour : COLOUR_MUTED);
	}
}

/* The place in the sequence, the time left, or how far behind the player is. */
static void draw_progress(const struct simon *simon, int64_t now_us, struct scene *scene)
{
	uint32_t colour = headline_colour(headline(simon));
	bool running = simon->phase == SIMON_ANSWER && simon->length;

	if (simon->mode == SIMON_RUSH) {
		draw_dots(simon->length, SIMON_BEHIND_MAX + 1, COLOUR_WARNING, scene);
	} else if (simon_against_time(simon)) {
		scene->moving |= running;
		draw_bar(running ? simon->due_us - now_us : simon->window_us, simon->window_us,
			 COLOUR_CYAN, scene);
	} else if (simon->length <= PROGRESS_DOTS_MAX) {
		draw_dots(simon->position, simon->length, colour, scene);
	} else {
		draw_bar(simon->position, simon->length, colour, scene);
	}
}

/* Repeat the digits on the screen, unless they only show the score. */
static void draw_readout(const struct simon *simon, struct scene *scene)
{
	struct box box = box_around(CENTRE, READOUT_Y, 300, 32);
	bool won = simon->state == GAME_WON;

	if (simon->mode == SIMON_CLASSIC && simon->state != GAME_PLAYING)
		scene_text(scene, box, ALIGN_CENTRE, won ? COLOUR_SUCCESS : COLOUR_FAILURE,
			   simon_translate(scene->language,
					   won ? SIMON_MSG_DIGITS_GOOD : SIMON_MSG_DIGITS_LOSE));
	else if (simon_against_time(simon) && simon->score)
		scene_textf(scene, box, ALIGN_CENTRE, COLOUR_CYAN, "%d %s", simon->reaction_ms,
			    simon_translate(scene->language, SIMON_MSG_MILLISECONDS));
}

static void draw_tally(int tally, struct scene *scene)
{
	for (int i = 0; i < PANEL_TALLY_MAX; i++) {
		int height = i < tally ? 14 : 6;

		scene_round_rect(scene,
				 box_around(CENTRE + (2 * i + 1 - PANEL_TALLY_MAX) * 20, TALLY_Y,
					    32, height),
				 height / 2, i < tally ? simon_game.colour : COLOUR_LINE);
	}
}

void simon_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct simon *simon = state;
	struct panel panel;

	panel_clear(&panel);
	simon_panel(simon, scene->language, &panel);
	if (showing_mistake(simon))
		panel.lamps = BIT(simon->expected);

	hud_bar(scene, simon_game.colour,
		scene_translate(scene, simon_game.modes[simon->mode].title),
		simon_translate(scene->language, SIMON_MSG_SCORE), simon->score);
	scene_text(scene, box_around(CENTRE, HEADLINE_Y, 560, 48), ALIGN_CENTRE,
		   headline_colour(headline(simon)),
		   simon_translate(scene->language, headline(simon)));
	if (simon->state == GAME_PLAYING) {
		if (panel.lcd[0])
			scene_text(scene, box_around(CENTRE, HUD_HEIGHT / 2 - 1, 200, 14),
				   ALIGN_CENTRE, COLOUR_MUTED,
				   simon_translate(scene->language, simon_rules(simon)->lcd));
		draw_progress(simon, now_us, scene);
	}

	scene_round_rect(scene, box_around(CENTRE, PADS_Y + 6, 620, 212), 44, COLOUR_LINE);
	scene_round_rect(scene, box_around(CENTRE, PADS_Y + 6, 614, 206), 41, COLOUR_BACKGROUND);
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_pad(simon, button, panel.lamps & BIT(button), scene);
	draw_readout(simon, scene);
	draw_tally(panel.tally, scene);
	if (simon->state == GAME_WON)
		confetti_draw(scene, now_us - simon->ended_us);
}
