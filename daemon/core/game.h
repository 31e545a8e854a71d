/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A game is one constant table. It opens nothing, reads no clock, has no globals
 * and uses integers only, so its setup and its inputs decide everything. Its state
 * holds no pointer into itself, because a copy is run ahead to draw the next frame.
 */
#ifndef GAMEBOARD_CORE_GAME_H
#define GAMEBOARD_CORE_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "core/events.h"
#include "core/input.h"
#include "core/messages.h"
#include "core/panel.h"
#include "core/scene.h"
#include "core/trace_fields.h"
#include "util/time.h"

#define GAME_STATE_MAX 16384

/* These count the terminator. Both names together must fit in a recording's file name. */
#define GAME_NAME_SIZE 32
#define MODE_NAME_SIZE 201

struct bot;
struct level_set;
struct quiz;

/* @levels must outlive the game. */
struct game_setup {
	int mode;
	uint64_t seed;
	bool flash_limit;
	int start_ms; /* the first speed of an adaptive mode; 0 for the usual one */
	const struct level_set *levels; /* an operator's own, or NULL */
	unsigned int withheld_modes; /* a bit for each mode that Simon's dialogue leaves out */

	/* The instance applies these, so a game need not. 0 selects the default. */
	int speed_percent;
	int time_limit_s;
	bool one_button;
	int scan_ms; /* how long one button's scan rests on each choice */

	/* instance_start() fills these in. */
	uint64_t first_seed; /* @seed as it was before any reset */
	const struct quiz *quiz; /* the mode's */
};

enum game_state { GAME_READY, GAME_PLAYING, GAME_WON, GAME_LOST };

enum game_stage {
	STAGE_OPEN, /* neither won nor lost */
	STAGE_CLOSING, /* won or lost, and still showing it */
	STAGE_ASKING_AGAIN, /* the game's own dialogue may lead back to STAGE_OPEN */
	STAGE_OVER, /* nothing more happens until a reset */
};

struct game_status {
	enum game_state state;
	enum game_stage stage;
	int score;
	int mode; /* the score's mode; in Simon the player may choose another than the setup's */
	bool cue_unseen; /* only then is the game given INPUT_CUE_SHOWN */
	bool waiting; /* the game waits for the player, so the cabinet's idle timer runs */
	unsigned int choices; /* what a press may stand for in one-button play; 0 for itself */
};

enum one_button_kind {
	ONE_BUTTON_CHOOSE, /* among the status's choices, which are scanned if there are several */
	ONE_BUTTON_GLIDE, /* the pointer keeps moving, and a press reverses it */
	ONE_BUTTON_DRIFT, /* left and right add to a velocity, and a press reverses that */
};

/* How any one button does the work of all four. See core/one_button.h. */
struct one_button_scheme {
	enum one_button_kind kind;
	int speed, speed_max; /* in pixels a step; only a drift needs @speed_max */
	enum button fire; /* tapped every @fire_steps, from the player's first press on */
	int fire_steps;
	const struct message *label; /* what a press does; NULL for the kind's usual words */
};

/* How a mode is played. Modes that are played alike share one. */
struct instructions {
	const struct message *goal; /* one line for the how-to-play card */
	const struct message *buttons[BUTTON_COUNT]; /* NULL where a button does nothing */
	unsigned int leave_chord; /* the buttons to hold together to leave the game */
	/*
	 * For a joystick or gamepad: the bit of the button that its fire buttons press, which
	 * leaves the stick only to steer. 0 if the game has no such button.
	 */
	unsigned int fire;
	bool up_and_down; /* in a duel, a player's buttons are up and down, not left and right */
	struct one_button_scheme one_button;
	bool never_waits; /* play runs on to an end without the player, so it is never idle */
};

/* A mode's rules and picture. Modes that differ only in detail share one. */
struct game_ops {
	size_t state_size;

	/* @state is zeroed. */
	void (*start)(void *state, const struct game_setup *setup, int64_t now_us);
	/*
	 * Presses and releases of a button alternate, from a press. The only switch
	 * is SWITCH_START, which starts out on.
	 */
	void (*input)(void *state, const struct input *input);
	/* When expire() is next due, or TIME_NEVER. */
	int64_t (*deadline_us)(const void *state);
	void (*expire)(void *state, int64_t now_us);
	/* The queue in @state to which the functions above add. NULL if the game has none. */
	struct event_queue *(*events)(void *state);

	struct game_status (*status)(const void *state);
	/* @panel is clear. */
	void (*panel)(const void *state, const struct language *language, struct panel *panel);
	/*
	 * @now_us may lie between two steps: moving things are drawn where they then are.
	 * The scene brings the language.
	 */
	void (*draw)(const void *state, int64_t now_us, struct scene *scene);
	void (*fields)(const void *state, struct trace_fields *fields);

	/* The buttons that an automatic player would hold now. Asked once a step. */
	unsigned int (*autoplay)(const void *state, const struct bot *bot, int64_t now_us);
};

struct game_mode {
	const char *name; /* see mode_name_is_valid() */
	const struct message *title;
	const struct message *description; /* one line for the menu */
	const struct instructions *instructions;
	const struct game_ops *ops;
	bool featured; /* the menu and attract offer it before the other modes */
	bool unscored; /* it is a menu that leads to other modes */
	bool two_players; /* buttons 0 and 1 against 2 and 3; it has a winner and no high score */
	bool less_is_better; /* the score is a time in milliseconds, and 0 is no score */
	bool affected_by_flash_limit; /* and so keeps separate scores under it */
	/* For an adaptive mode: its setup's start_ms, from one or more scores, newest first. */
	int (*start_ms)(const int *recent_scores, int count);
	const struct quiz *quiz; /* the questions, in a mode of the quiz game */
};

struct game {
	const char *name; /* of a to z, 0 to 9 and _ */
	int rules; /* raised whenever a recording could replay differently */

	const struct game_mode *modes; /* the default first */
	int mode_count; /* 0 if the modes come from an operator's files: see game_with_modes() */

	struct message_table messages;
	const struct message *title;
	int thumbnail; /* a square picture, for the menu */
	enum colour_role colour;
	bool fills_screen; /* it draws in the margins too, so the cabinet does not */
	struct box spare; /* where an operator's message hides no play; if empty, the top bar */
	bool music; /* the cabinet's music keeps playing during the game */
};

extern const char *const game_state_names[];

/*
 * The one rule for a mode's name, which scores, recordings and their file names all carry:
 * UTF-8 that fits MODE_NAME_SIZE, with no control character, no '/' and no space at an end.
 */
bool mode_name_is_valid(const char *name);

/* The mode's index, or -ENOENT. The case of ASCII letters makes no difference. */
int game_find_mode(const struct game *game, const char *name);

#endif
