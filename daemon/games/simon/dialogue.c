// SPDX-License-Identifier: GPL-2.0-or-later
/* What Simon says before and after a game, and the questions that it asks. */
#include "games/simon/simon.h"

#include "games/common/action.h"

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
	unsigned int modes; /* those that it leads to; it is left out if none is on offer */
};

struct prompt {
	enum simon_message question; /* for the screen, which labels the buttons itself */
	int count;
	struct choice choices[3];
};

struct line {
	enum simon_message message;
	int length_ms;
	enum line_id next;
	const struct prompt *prompt;
};

#define MEMORY_MODES (BIT(SIMON_MEMORY1) | BIT(SIMON_MEMORY2))
#define REACT_MODES (BIT(SIMON_REACT1) | BIT(SIMON_REACT2) | BIT(SIMON_REACT3))
#define ALL_MODES (MEMORY_MODES | REACT_MODES | BIT(SIMON_RUSH))

static const struct note chosen_tune[] = { { 880, 45 }, { 0 } };

/* clang-format off */
static const struct prompt which_mode = { SIMON_MSG_LCD_SELECT_MODE, 3, {
	{ SIMON_MSG_MEMORY, SELECT_MEMORY_LEVEL, MEMORY_MODES },
	{ SIMON_MSG_REACT, SELECT_REACT_LEVEL, REACT_MODES },
	{ SIMON_MSG_RUSH, GET_READY, BIT(SIMON_RUSH) },
} };

static const struct prompt which_memory = { SIMON_MSG_LCD_SELECT_LEVEL, 2, {
	{ SIMON_MSG_LEVEL_1, GET_READY, BIT(SIMON_MEMORY1) },
	{ SIMON_MSG_LEVEL_2, GET_READY, BIT(SIMON_MEMORY2) },
} };

static const struct prompt which_react = { SIMON_MSG_LCD_SELECT_LEVEL, 3, {
	{ SIMON_MSG_LEVEL_1, GET_READY, BIT(SIMON_REACT1) },
	{ SIMON_MSG_LEVEL_2, GET_READY, BIT(SIMON_REACT2) },
	{ SIMON_MSG_LEVEL_3, GET_READY, BIT(SIMON_REACT3) },
} };

static const struct prompt whether_again = { SIMON_MSG_LCD_PLAY_AGAIN, 2, {
	{ SIMON_MSG_YES, SELECT_MODE, ALL_MODES },
	{ SIMON_MSG_NO, GOODBYE, ALL_MODES },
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

/* If the operator offers only the mode "lcd", its menu leads to every mode. */
static unsigned int modes_on_offer(const struct simon *simon)
{
	return ALL_MODES & ~simon->setup.withheld_modes ?: ALL_MODES;
}

static unsigned int choices_on_offer(const struct simon *simon, const struct prompt *prompt)
{
	unsigned int buttons = 0;

	for (int button = 0; prompt && button < prompt->count; button++)
		if (prompt->choices[button].modes & modes_on_offer(simon))
			buttons |= BIT(button);
	return buttons;
}

static enum line_id take_choice(struct simon *simon, const struct choice *choice)
{
	if (choice->next == GET_READY)
		simon->mode = __builtin_ctz(choice->modes);
	return choice->next;
}

/* A question with one answer is not asked, and a mode that is withheld is not announced. */
static enum line_id first_worth_saying(struct simon *simon, enum line_id id)
{
	for (;;) {
		unsigned int buttons = choices_on_offer(simon, lines[id].prompt);

		if (__builtin_popcount(buttons) == 1)
			id = take_choice(simon, &lines[id].prompt->choices[__builtin_ctz(buttons)]);
		else if (id >= OFFER_MEMORY && id <= OFFER_RUSH &&
			 !(buttons & BIT(id - OFFER_MEMORY)))
			id = lines[id].next;
		else
			return id;
	}
}

static void speak(struct simon *simon, enum line_id id, int64_t now_us)
{
	int length_ms;

	simon->line = first_worth_saying(simon, id);
	length_ms = lines[simon->line].length_ms;
	simon_enter(simon, SIMON_TALKING, now_us,
		    length_ms == WAITS ? TIME_NEVER : length_ms * US_PER_MS);
}

/* Only on the sound card: the board's speaker keeps to Simon's own tones. */
static void play_sound(struct simon *simon, const struct note *tune, enum sound sound)
{
	event_queue_add(&simon->events, (struct game_event){ GAME_EVENT_SOUND, tune, sound });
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
	if (state == GAME_WON)
		play_sound(simon, action_won_tune, SOUND_WON);
	if (simon->mode == SIMON_CLASSIC)
		speak(simon, state == GAME_WON ? CLASSIC_WON : CLASSIC_LOST, now_us);
	else
		speak(simon, state == GAME_WON ? YOU_WIN : GAME_OVER, now_us);
}

static void forget_game(struct simon *simon)
{
	*simon = (struct simon){
		.setup = simon->setup,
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
	play_sound(simon, chosen_tune, SOUND_CONFIRM);
	speak(simon, take_choice(simon, choice), now_us);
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
	const struct line *line = &lines[simon->line];

	/* The line that a prompt waits on lists every answer, so it suits only if none is withheld. */
	if (line->length_ms == WAITS && simon_choices(simon) != BIT(line->prompt->count) - 1)
		return line->prompt->question;
	return line->message;
}

enum simon_message simon_heading(const struct simon *simon)
{
	const struct line *line = &lines[simon->line];

	return line->prompt ? line->prompt->question : line->message;
}

unsigned int simon_choices(const struct simon *simon)
{
	return simon->phase == SIMON_TALKING ? choices_on_offer(simon, lines[simon->line].prompt) :
					       0;
}

enum simon_message simon_choice(const struct simon *simon, int button)
{
	if (!(simon_choices(simon) & BIT(button)))
		return SIMON_NO_MESSAGE;
	return lines[simon->line].prompt->choices[button].label;
}
