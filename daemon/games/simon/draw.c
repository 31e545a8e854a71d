// SPDX-License-Identifier: GPL-2.0-or-later
/* Simon's screen: a console with four big buttons, in the order of the real ones. */
#include "core/area.h"
#include "games/common/effects.h"
#include "games/common/hud.h"
#include "games/simon/simon.h"

/* A pad with its label, at 640x480. */
#define CELL_WIDTH 146
#define CELL_HEIGHT 186

#define PROGRESS_WIDTH 400
#define PROGRESS_DOTS_MAX 20

#define SINK_US (80 * US_PER_MS)
#define POP_US (200 * US_PER_MS)
#define GROW_US (350 * US_PER_MS)

static enum simon_message headline(const struct simon *simon)
{
	if (simon->phase == SIMON_TALKING)
		return simon_heading(simon);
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

static void draw_pad(const struct simon *simon, int button, bool lit, struct box cell,
		     int64_t now_us, struct scene *scene)
{
	uint32_t colour = button_colour(button);
	enum simon_message label = simon_choice(simon, button);
	int side = cell.w * 120 / CELL_WIDTH, icon = side * (lit ? 72 : 56) / 120;
	struct box below = box_cut_bottom(&cell, side / 3);
	struct point rest = box_middle(cell);
	bool scanned = scene->scanned & BIT(button);
	int y = rest.y;

	if (simon->down == button)
		y += side * ease_out(animate(scene, now_us - simon->pressed_us, SINK_US)) / 2000;
	if (lit && simon->phase == SIMON_CUE)
		icon = lerp(side * 64 / 120, icon,
			    ease_out(animate(scene, now_us - simon->since_us, POP_US)));
	if (scanned) {
		struct box frame = box_around(rest.x, rest.y + side / 40, side + side / 6,
					      side * 21 / 20 + side / 6);

		scene_round_rect(scene, frame, side / 4, COLOUR_TEXT);
		scene_round_rect(scene, box_inset(frame, side / 20, side / 20), side / 5,
				 COLOUR_BOARD);
	}
	if (lit)
		scene_sprite(scene, box_around(rest.x, rest.y + 2, side * 7 / 5, side * 7 / 5),
			     PICTURE_SIMON_GLOW, colour);
	scene_sprite(scene, box_at(rest.x - side / 2, y - side / 2, side, side * 21 / 20),
		     PICTURE_SIMON_PAD, lit ? colour : COLOUR_MIX(COLOUR_FIELD, colour, 26));
	scene_sprite(scene, box_around(rest.x, y + 1, icon, icon), button_icon(button),
		     lit ? COLOUR_LIGHT : COLOUR_MIX(COLOUR_FIELD, colour, 80));
	if (simon->state == GAME_PLAYING && simon->answered && button == simon->expected)
		burst_draw(&(struct burst){ simon->pressed_us,
					    { rest.x, rest.y - side * 5 / 8 },
					    BURST_MEDIUM,
					    colour },
			   now_us, scene);

	if (showing_mistake(simon) && button == simon->expected)
		label = SIMON_MSG_THIS_ONE;
	else if (showing_mistake(simon) && button == simon->down)
		scene_sprite(scene, box_centred(below, side / 6, side / 6), PICTURE_SIMON_CROSS,
			     COLOUR_FAILURE);
	if (label != SIMON_NO_MESSAGE)
		scene_paragraph(scene, box_inset(below, 6, 0),
				(struct text_style){ side / 6, ALIGN_CENTRE }, COLOUR_TEXT,
				simon_translate(scene->language, label));
}

/* The pads run from left to right: in a row, or in a zigzag where that makes them larger. */
static void draw_console(const struct simon *simon, unsigned int lamps, struct box box,
			 int64_t now_us, struct scene *scene)
{
	struct box inside = box_inset(box, 18, 8);
	int in_row = min(inside.w / BUTTON_COUNT, inside.h * CELL_WIDTH / CELL_HEIGHT);
	int in_zigzag = min(inside.w * 2 / 5, inside.h / 2 * CELL_WIDTH / CELL_HEIGHT);
	int width = max(in_row, in_zigzag), height = width * CELL_HEIGHT / CELL_WIDTH;
	int drop = in_zigzag > in_row ? height : 0;

	inside = box_centred(inside, width * 11 / 2, height + drop);
	box = box_centred(box, inside.w + 36, inside.h + width / 3);
	scene_round_rect(scene, box, 44, COLOUR_BOARD);
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_pad(simon, button, lamps & BIT(button),
			 box_at(inside.x + button * (inside.w - width) / (BUTTON_COUNT - 1),
				inside.y + width / 24 + button % 2 * drop, width, height),
			 now_us, scene);
}

static void draw_bar(int64_t part, int64_t whole, uint32_t colour, struct box row,
		     struct scene *scene)
{
	struct box bar =
		box_centred(row, scene_scaled(scene, PROGRESS_WIDTH), scene_scaled(scene, 10));

	scene_round_rect(scene, bar, bar.h / 2, COLOUR_LINE);
	bar = box_cut_start(scene, &bar, (int)(bar.w * part / whole));
	scene_round_rect(scene, bar, bar.h / 2, colour);
}

static void draw_dots(int filled, int count, uint32_t colour, struct box row, struct scene *scene)
{
	int pitch = scene_scaled(scene, 22);

	row = box_centred(row, count * pitch, pitch);
	for (int i = 0; i < count; i++) {
		int size = scene_scaled(scene, i < filled ? 14 : 8);

		scene_round_rect(scene, box_centred(box_cut_start(scene, &row, pitch), size, size),
				 size / 2, i < filled ? colour : COLOUR_MUTED);
	}
}

/* The place in the sequence, the time left, or how far behind the player is. */
static void draw_progress(const struct simon *simon, int64_t now_us, struct box row,
			  struct scene *scene)
{
	uint32_t colour = headline_colour(headline(simon));
	bool running = simon->phase == SIMON_ANSWER && simon->length;

	if (simon->mode == SIMON_RUSH) {
		draw_dots(simon->length, SIMON_BEHIND_MAX + 1, COLOUR_WARNING, row, scene);
	} else if (simon_against_time(simon)) {
		scene->moving |= running;
		draw_bar(running ? simon->due_us - now_us : simon->window_us, simon->window_us,
			 COLOUR_CYAN, row, scene);
	} else if (simon->length <= PROGRESS_DOTS_MAX) {
		draw_dots(simon->position, simon->length, colour, row, scene);
	} else {
		draw_bar(simon->position, simon->length, colour, row, scene);
	}
}

/* Repeat the digits on the screen, unless they only show the score. */
static void draw_readout(const struct simon *simon, struct box row, struct scene *scene)
{
	struct box box = box_centred(row, row.w, scene_scaled(scene, 32));
	bool won = simon->state == GAME_WON;

	if (simon->mode == SIMON_CLASSIC && simon->state != GAME_PLAYING)
		scene_text(scene, box, ALIGN_CENTRE, won ? COLOUR_SUCCESS : COLOUR_FAILURE,
			   simon_translate(scene->language,
					   won ? SIMON_MSG_DIGITS_GOOD : SIMON_MSG_DIGITS_LOSE));
	else if (simon_against_time(simon) && simon->score)
		scene_textf(scene, box, ALIGN_CENTRE, COLOUR_CYAN, "%d %s", simon->reaction_ms,
			    simon_translate(scene->language, SIMON_MSG_MILLISECONDS));
}

/* The newest mark grows into place, in a ring of sparks. */
static void draw_tally(const struct simon *simon, int64_t now_us, struct box row,
		       struct scene *scene)
{
	int pitch = scene_scaled(scene, 40), low = scene_scaled(scene, 6);

	row = box_centred(row, PANEL_TALLY_MAX * pitch, row.h);
	for (int i = 0; i < PANEL_TALLY_MAX; i++) {
		struct box cell = box_cut_start(scene, &row, pitch);
		int height = i < simon->score ? scene_scaled(scene, 14) : low;

		if (i + 1 == simon->score) {
			height = lerp(low, height,
				      ease_out(animate(scene, now_us - simon->scored_us, GROW_US)));
			burst_draw(&(struct burst){ simon->scored_us, box_middle(cell),
						    BURST_MEDIUM, simon_game.colour,
						    .style = BURST_RING },
				   now_us, scene);
		}
		scene_round_rect(scene, box_centred(cell, pitch * 4 / 5, height), height / 2,
				 i < simon->score ? simon_game.colour : COLOUR_LINE);
	}
}

void simon_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct simon *simon = state;
	struct box area = scene_fill_screen(scene), progress;
	int unit = (area.h - HUD_HEIGHT) / 56;
	struct panel panel;

	panel_clear(&panel);
	simon_panel(simon, scene->language, &panel);
	if (showing_mistake(simon))
		panel.lamps = BIT(simon->expected);

	box_cut_top(&area, HUD_HEIGHT);
	hud_bar(scene, simon_game.colour,
		scene_translate(scene, simon_game.modes[simon->mode].title),
		simon_translate(scene->language, SIMON_MSG_SCORE), simon->score);
	scene_paragraph(scene, box_inset(box_cut_top(&area, 11 * unit), 30, unit / 2),
			(struct text_style){ scene_scaled(scene, 48), ALIGN_CENTRE },
			headline_colour(headline(simon)),
			simon_translate(scene->language, headline(simon)));
	progress = box_cut_top(&area, 3 * unit);
	if (simon->state == GAME_PLAYING)
		draw_progress(simon, now_us, progress, scene);
	draw_tally(simon, now_us, box_cut_bottom(&area, 5 * unit), scene);
	draw_readout(simon, box_cut_bottom(&area, 5 * unit), scene);
	draw_console(simon, panel.lamps, box_inset(area, 10, unit), now_us, scene);
	if (simon->state == GAME_WON)
		confetti_draw(scene, now_us - simon->ended_us);
	scene->outside = false;
}
