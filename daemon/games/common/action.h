/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What the action games have in common: a score, an ending, lamps that echo the buttons,
 * a short tune, and a clock of 60 steps a second. It is the first member of their state.
 */
#ifndef GAMEBOARD_GAMES_COMMON_ACTION_H
#define GAMEBOARD_GAMES_COMMON_ACTION_H

#include "core/game.h"

#define BOUT_CLOSING_US (2 * US_PER_S)

/* A tune is an array of these, up to one with no length. */
struct note {
	int hz, ms;
};

struct bout {
	struct game_setup setup;
	enum game_state state;
	enum game_stage stage;
	int score;
	int64_t ended_us;

	unsigned int held; /* buttons */
	unsigned int lamps;
	int64_t lamps_due_us; /* no lamp goes dark before then */

	const struct note *note; /* sounding now, or NULL */
	int64_t note_due_us;

	int64_t started_us;
	int64_t steps; /* taken so far */
};

/* The usual tunes for an ending. */
extern const struct note bout_won_tune[], bout_lost_tune[];

void bout_start(struct bout *bout, const struct game_setup *setup, int64_t now_us);

/* Note a press or a release. Returns whether the game is still open to @input. */
bool bout_input(struct bout *bout, const struct input *input);

/* In place of whatever is sounding. */
void bout_play(struct bout *bout, const struct note *tune, int64_t now_us);

void bout_end(struct bout *bout, enum game_state state, int64_t now_us);

/* The earlier of the bout's own deadline and, while it is open, @move_us. */
int64_t bout_deadline_us(const struct bout *bout, int64_t move_us);
void bout_expire(struct bout *bout, int64_t now_us);

/* For a game that steps: its deadline_us(), and whether a step is due, which is then counted. */
int64_t bout_step_deadline_us(const void *state);
bool bout_take_step(struct bout *bout, int64_t now_us);

/* The part of a step's way from @from to @to that lies behind at @now_us. */
struct point bout_glide(const struct bout *bout, struct point from, struct point to,
			int64_t now_us);

/* A game's status(). */
struct game_status bout_status(const void *state);

/* Lamps, tone and score, and at the end the @verdict on the LCD. */
void bout_panel(const struct bout *bout, const struct word *verdict, struct panel *panel);

/* Goes over everything else, once the bout is won or lost. */
void bout_draw_ending(const struct bout *bout, const struct word *verdict, int64_t now_us,
		      struct scene *scene);

static inline const char *bout_say(const struct bout *bout, const struct word *word)
{
	return say(bout->setup.language, word);
}

#endif
