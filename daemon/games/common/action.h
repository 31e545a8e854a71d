/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What the action games have in common: a score, an ending, lamps that echo the buttons,
 * a short tune, and a clock of 60 steps a second. It is the first member of their state.
 */
#ifndef GAMEBOARD_GAMES_COMMON_ACTION_H
#define GAMEBOARD_GAMES_COMMON_ACTION_H

#include "core/game.h"
#include "games/pictures.h"

#define ACTION_CLOSING_US (2 * US_PER_S)

struct action_base {
	struct game_setup setup;
	enum game_state state;
	enum game_stage stage;
	int score;
	int lives; /* shown on the tally */
	int64_t ended_us;
	const struct message *result_text; /* for the LCD and the banner, once it has ended */

	unsigned int held; /* buttons */
	int64_t pressed_us; /* of the latest press, or TIME_NEVER */
	unsigned int lamps;
	int64_t lamps_due_us; /* no lamp goes dark before then */

	struct event_queue events;
	int64_t quiet_step; /* by then the speaker's tune has ended */

	int64_t started_us;
	int64_t steps; /* taken so far, those of hit pauses included */
	int pause_steps; /* still to sit out */
};

/* The usual tunes for an ending. */
extern const struct note action_won_tune[], action_lost_tune[];

void action_start(struct action_base *base, const struct game_setup *setup, int64_t now_us);

/* Note a press or a release. Returns false once the game has ended. */
bool action_input(struct action_base *base, const struct input *input);

/* On the board's speaker the tune replaces any that is sounding. The sound card plays @sound. */
void action_play_tune(struct action_base *base, const struct note *tune, enum sound sound);

/* For the sound card alone, so that a small sound does not cut off the speaker's tune. */
void action_play_sound(struct action_base *base, const struct note *tune, enum sound sound);

/* As action_play_tune() if the speaker is free, and else as action_play_sound(). */
void action_play_if_quiet(struct action_base *base, const struct note *tune, enum sound sound);

/* A blip that climbs a scale as @hits in a row go up from 0, and then stays at the top. */
const struct note *action_chain_tune(int hits);

void action_end(struct action_base *base, enum game_state state, const struct message *result_text,
		int64_t now_us);

/* The earliest of the lamps' deadline, the ending's and, until the game ends, @move_us. */
int64_t action_deadline_us(const struct action_base *base, int64_t move_us);
void action_expire(struct action_base *base, int64_t now_us);

/* For a game that steps: its deadline_us(), and whether a step is due, which is then counted. */
int64_t action_step_deadline_us(const void *state);
bool action_take_step(struct action_base *base, int64_t now_us);

/* A hit pause: play stands still for the next @steps, while effects and the buttons go on. */
void action_pause(struct action_base *base, int steps);

/* Where something is at @now_us, if it moves from @from to @to during the present step. */
struct point action_interpolate(const struct action_base *base, struct point from, struct point to,
				int64_t now_us);

/* These three can stand in a game's table. The panel gets lamps, score and the result. */
struct event_queue *action_events(void *state);
struct game_status action_status(const void *state);
void action_panel(const void *state, const struct language *language, struct panel *panel);

/* Draw it last: once the game is won or lost, it covers the field with the result. */
void action_draw_ending(const struct action_base *base, int64_t now_us, struct scene *scene);

#endif
