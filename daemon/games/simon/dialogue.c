// SPDX-License-Identifier: GPL-2.0-or-later
/* What Simon says before and after a game, and the questions that it asks. */
#include "games/simon/simon.h"

#define LINE_MS 2000
#define GAME_OVER_MS 1000
#define WAITS 0

enum line_id {
	TITLE,
	SELECT_MODE,
	OFFER_MEMORY,
	OFFER_REACT,
	OFFER_RUSH,
	AWAIT_MODE,
	SELECT_MEMORY_LEVEL,
	AWAIT_MEMORY_LEVEL,
	SELECT_REACT_LEVEL,
	AWAIT_REACT_LEVEL,
	GET_READY,
	GAME_OVER,
	YOU_WIN,
	PLAY_AGAIN,
	AWAIT_AGAIN,
	GOODBYE,
	CLASSIC_LOST,
	CLASSIC_WON,
	/* These two have no text: they start play, and end the game. */
	TO_THE_GAME,
	TO_THE_END,
};

struct choice {
	enum simon_message label;
	enum line_id next;
	enum simon_mode mode; /* if that is GET_READY */
};

struct prompt {
	int count;
	struct choice choices[3];
};

struct line {
	enum simon_message message;
	int length_ms;
	enum line_id next;
	const struct prompt *prompt;
};

/* clang-format off */
static const struct prompt which_mode = { 3, {
	{ SIMON_MSG_MEMORY, SELECT_MEMORY_LEVEL, SIMON_LCD },
	{ SIMON_MSG_REACT, SELECT_REACT_LEVEL, SIMON_LCD },
	{ SIMON_MSG_RUSH, GET_READY, SIMON_RUSH },
} };

static const struct prompt which_memory = { 2, {
	{ SIMON_MSG_LEVEL_1, GET_READY, SIMON_MEMORY1 },
	{ SIMON_MSG_LEVEL_2, GET_READY, SIMON_MEMORY2 },
} };

static const struct prompt which_react = { 3, {
	{ SIMON_MSG_LEVEL_1, GET_READY, SIMON_REACT1 },
	{ SIMON_MSG_LEVEL_2, GET_READY, SIMON_REACT2 },
	{ SIMON_MSG_LEVEL_3, GET_READY, SIMON_REACT3 },
} };

static const struct prompt whether_again = { 2, {
	{ SIMON_MSG_YES, SELECT_MODE, SIMON_LCD },
	{ SIMON_MSG_NO, GOODBYE, SIMON_LCD },
} };

static const struct line lines[] = {
	[TITLE] = { SIMON_MSG_LCD_SIMON, LINE_MS, SELECT_MODE, NULL },
	[SELECT_MODE] = { SIMON_MSG_LCD_SELECT_MODE, LINE_MS, OFFER_MEMORY, &which_mode },
	[OFFER_MEMORY] = { SIMON_MSG_LCD_OFFER_MEMORY, LINE_MS, OFFER_REACT, &which_mode },
	[OFFER_REACT] = { SIMON_MSG_LCD_OFFER_REACT, LINE_MS, OFFER_RUSH, &which_mode },
	[OFFER_RUSH] = { SIMON_MSG_LCD_OFFER_RUSH, LINE_MS, AWAIT_MODE, &which_mode },
	[AWAIT_MODE] = { SIMON_MSG_LCD_SELECT_MODE, WAITS, AWAIT_MODE, &which_mode },

	[SELECT_MEMORY_LEVEL] =
		{ SIMON_MSG_LCD_SELECT_LEVEL, LINE_MS, AWAIT_MEMORY_LEVEL, &which_memory },
	[AWAIT_MEMORY_LEVEL] =
		{ SIMON_MSG_LCD_TWO_LEVELS, WAITS, AWAIT_MEMORY_LEVEL, &which_memory },
	[SELECT_REACT_LEVEL] =
		{ SIMON_MSG_LCD_SELECT_LEVEL, LINE_MS, AWAIT_REACT_LEVEL, &which_react },
	[AWAIT_REACT_LEVEL] =
		{ SIMON_MSG_LCD_THREE_LEVELS, WAITS, AWAIT_REACT_LEVEL, &which_react },
	[GET_READY] = { SIMON_MSG_LCD_GET_READY, LINE_MS, TO_THE_GAME, NULL },

	[GAME_OVER] = { SIMON_MSG_LCD_GAME_OVER, GAME_OVER_MS, PLAY_AGAIN, NULL },
	[YOU_WIN] = { SIMON_MSG_LCD_YOU_WIN, LINE_MS, PLAY_AGAIN, NULL },
	[PLAY_AGAIN] = { SIMON_MSG_LCD_PLAY_AGAIN, LINE_MS, AWAIT_AGAIN, &whether_again },
	[AWAIT_AGAIN] = { SIMON_MSG_LCD_YES_OR_NO, WAITS, AWAIT_AGAIN, &whether_again },
	[GOODBYE] = { SIMON_MSG_LCD_GOODBYE, LINE_MS, TO_THE_END, NULL },

	[CLASSIC_LOST] = { SIMON_MSG_LCD_GAME_OVER, LINE_MS, TO_THE_END, NULL },
	[CLASSIC_WON] = { SIMON_MSG_LCD_YOU_WIN, LINE_MS, TO_THE_END, NULL },
};
/* clang-format on */

static void speak(struct simon *simon, enum line_id id, int64_t now_us)
{
	int length_ms = lines[id].length_ms;

	simon->line = id;
	simon_enter(simon, SIMON_TALKING, now_us,
		    length_ms == WAITS ? TIME_NEVER : length_ms * US_PER_MS);
}

static void begin(struct simon *simon, int64_t now_us)
{
	simon->state = GAME_PLAYING;
	simon->down = NO_BUTTON;
	simon_rules(simon)->begin(simon, now_us);
}

void simon_open(struct simon *simon, int64_t now_us)
{
	if (simon->mode == SIMON_CLASSIC)
		begin(simon, now_us);
	else
		speak(simon, simon->mode == SIMON_LCD ? TITLE : GET_READY, now_us);
}

void simon_finish(struct simon *simon, enum game_state state, int64_t now_us)
{
	simon->state = state;
	simon->stage = STAGE_CLOSING;
	simon->ended_us = now_us;
	if (simon->mode == SIMON_CLASSIC)
		speak(simon, state == GAME_WON ? CLASSIC_WON : CLASSIC_LOST, now_us);
	else
		speak(simon, state == GAME_WON ? YOU_WIN : GAME_OVER, now_us);
}

static void forget_game(struct simon *simon)
{
	*simon = (struct simon){
		.flash_limit = simon->flash_limit,
		.rng = simon->rng,
		.mode = SIMON_LCD,
	};
}

bool simon_talk_press(struct simon *simon, int button, int64_t now_us)
{
	const struct choice *choice;

	if (simon_choice(simon, button) == SIMON_NO_MESSAGE)
		return false;
	choice = &lines[simon->line].prompt->choices[button];
	if (choice->next == SELECT_MODE)
		forget_game(simon);
	else if (choice->next == GET_READY)
		simon->mode = choice->mode;
	speak(simon, choice->next, now_us);
	return true;
}

void simon_talk_expire(struct simon *simon, int64_t now_us)
{
	enum line_id next = lines[simon->line].next;

	if (next == TO_THE_GAME) {
		begin(simon, now_us);
	} else if (next == TO_THE_END) {
		simon->stage = STAGE_OVER;
		simon->due_us = TIME_NEVER;
	} else {
		if (next == PLAY_AGAIN) {
			simon->stage = STAGE_ASKING_AGAIN;
			simon->down = NO_BUTTON;
		}
		speak(simon, next, now_us);
	}
}

enum simon_message simon_line(const struct simon *simon)
{
	return lines[simon->line].message;
}

enum simon_message simon_choice(const struct simon *simon, int button)
{
	const struct prompt *prompt = lines[simon->line].prompt;

	if (simon->phase != SIMON_TALKING || !prompt || button >= prompt->count)
		return SIMON_NO_MESSAGE;
	return prompt->choices[button].label;
}
