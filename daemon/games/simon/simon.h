/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What Simon's files share. */
#ifndef GAMEBOARD_GAMES_SIMON_SIMON_H
#define GAMEBOARD_GAMES_SIMON_SIMON_H

#include "core/game.h"
#include "core/random.h"
#include "games/pictures.h"

#define SIMON_STEPS_MAX 100
#define SIMON_CLASSIC_ROUNDS 10
#define SIMON_BEHIND_MAX 2
#define NO_BUTTON (-1)

enum simon_message {
#define MESSAGE(name, key, english) SIMON_MSG_##name,
#include "games/simon/messages.def"
#undef MESSAGE
	SIMON_MESSAGE_COUNT,
	SIMON_NO_MESSAGE,
};

enum simon_mode {
	SIMON_CLASSIC,
	SIMON_LCD,
	SIMON_MEMORY1,
	SIMON_MEMORY2,
	SIMON_REACT1,
	SIMON_REACT2,
	SIMON_REACT3,
	SIMON_RUSH,
	SIMON_REACTION,
};

enum simon_phase {
	SIMON_TALKING, /* before the game and after it */
	SIMON_GAP,
	SIMON_CUE,
	SIMON_ANSWER,
};

struct simon;

/* The rules of one family of modes: the sequence, react or rush. */
struct simon_rules {
	enum simon_message lcd; /* shown throughout */
	void (*begin)(struct simon *simon, int64_t now_us);
	/* Returns whether the press counts. Only then does its release follow. */
	bool (*press)(struct simon *simon, int button, int64_t now_us);
	void (*release)(struct simon *simon, int64_t now_us);
	void (*expire)(struct simon *simon, int64_t now_us);
};

struct simon {
	struct game_setup setup;
	struct rng rng;
	struct event_queue events;

	enum simon_mode mode;
	enum game_state state;
	enum game_stage stage;
	int score;
	int64_t ended_us;

	enum simon_phase phase;
	int64_t since_us, due_us; /* of the phase, or of the line */
	int line; /* of the dialogue, while talking */

	int down; /* the button whose press counted, until its release */
	int cue; /* the lamp of the latest cue */
	int expected; /* what the latest press, or the one that never came, should have been */

	/* The sequence. In react and rush it holds only the unanswered cues. */
	uint8_t steps[SIMON_STEPS_MAX];
	int length;
	int position;

	int64_t cued_us[SIMON_BEHIND_MAX + 1]; /* when each unanswered cue began */
	int64_t window_us; /* in rush, the interval */
	int reaction_ms;
	int64_t scored_us; /* when the score last rose */
	int64_t pressed_us; /* of the latest press that counted */
	bool answered; /* that press was in play, and not in the dialogue */
};

extern const struct message simon_messages[SIMON_MESSAGE_COUNT];
extern const struct game simon_game;
extern const struct simon_rules simon_sequence_rules, simon_react_rules, simon_rush_rules;

static inline void simon_enter(struct simon *simon, enum simon_phase phase, int64_t now_us,
			       int64_t length_us)
{
	simon->phase = phase;
	simon->since_us = now_us;
	simon->due_us = length_us == TIME_NEVER ? TIME_NEVER : now_us + length_us;
}

/* Whether the mode is react or rush. */
static inline bool simon_against_time(const struct simon *simon)
{
	return simon->mode >= SIMON_REACT1;
}

static inline const char *simon_translate(const struct language *language,
					  enum simon_message message)
{
	return translate(language, &simon_messages[message]);
}

static inline void simon_score(struct simon *simon, int64_t now_us)
{
	simon->score++;
	simon->scored_us = now_us;
}

const struct simon_rules *simon_rules(const struct simon *simon);
void simon_panel(const void *state, const struct language *language, struct panel *panel);

/* dialogue.c */
void simon_open(struct simon *simon, int64_t now_us);
void simon_finish(struct simon *simon, enum game_state state, int64_t now_us);
bool simon_talk_press(struct simon *simon, int button, int64_t now_us);
void simon_talk_expire(struct simon *simon, int64_t now_us);

/* What the dialogue is saying on the LCD, and how the screen puts it. */
enum simon_message simon_line(const struct simon *simon);
enum simon_message simon_heading(const struct simon *simon);

/* The buttons that answer the present prompt. */
unsigned int simon_choices(const struct simon *simon);

/* What @button answers to the present prompt, or SIMON_NO_MESSAGE. */
enum simon_message simon_choice(const struct simon *simon, int button);

void simon_draw(const void *state, int64_t now_us, struct scene *scene);
unsigned int simon_autoplay(const void *state, const struct bot *bot, int64_t now_us);

#endif
