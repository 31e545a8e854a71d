/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * One game being played, by the cabinet, a replay or a test alike. It puts inputs and
 * deadlines in order, and does what all games share: the switches, playing tunes, the pace,
 * the time limit and one-button play. Time starts at 0, and at a slower pace the game's own
 * clock falls behind it. A struct game_instance may be copied, and needs no releasing.
 */
#ifndef GAMEBOARD_CORE_INSTANCE_H
#define GAMEBOARD_CORE_INSTANCE_H

#include <stdalign.h>

#include "core/game.h"
#include "core/one_button.h"
#include "core/random.h"

#define SPEED_PERCENT_MIN 25
#define TIME_LIMIT_S_MAX (24 * 3600)

struct game_instance {
	const struct game *game;
	const struct game_ops *ops; /* of the setup's mode */
	struct game_setup setup;
	struct rng later_seeds;
	int64_t now_us;
	int64_t earliest_input_us;
	unsigned int held; /* buttons whose press this game has seen */
	unsigned int switches;
	const struct note *note; /* of the tune that is sounding, or NULL */
	int64_t note_due_us;
	enum sound tune_sound; /* what the sound card plays for that tune */
	enum sound panel_sound; /* of the game's own tone, when last looked at */
	int64_t limit_us; /* when the time limit ends the game, or did; or TIME_NEVER */
	/* STAGE_OPEN, until the time limit freezes the game; then its stage from there on. */
	enum game_stage time_up;
	struct one_button one_button;
	struct event_queue sounds; /* sounds that have begun; the caller takes them */
	alignas(int64_t) unsigned char state[GAME_STATE_MAX];
};

void instance_start(struct game_instance *instance, const struct game *game,
		    const struct game_setup *setup);

/*
 * Apply @input at the later of its timestamp and the game's time, after the deadlines
 * before that moment. Returns the time used, which is the one to record.
 */
int64_t instance_input(struct game_instance *instance, const struct input *input);

/* Run the deadlines up to and including @now_us. How often this is called changes nothing. */
void instance_advance(struct game_instance *instance, int64_t now_us);

/* When the game next changes by itself, or TIME_NEVER. */
int64_t instance_deadline_us(const struct game_instance *instance);

/* The time on the game's own clock. */
int64_t instance_game_us(const struct game_instance *instance);

/* For core/one_button.c: an input straight to the game, at the present time. */
void instance_send(struct game_instance *instance, enum input_kind kind, int index, int value);

struct game_status instance_status(const struct game_instance *instance);
bool instance_blanked(const struct game_instance *instance);
void instance_panel(const struct game_instance *instance, const struct language *language,
		    struct panel *panel);
void instance_fields(const struct game_instance *instance, struct trace_fields *fields);

/* Add the present moment to a scene that has been begun. */
void instance_draw(const struct game_instance *instance, const struct language *language,
		   struct scene *scene);

#endif
