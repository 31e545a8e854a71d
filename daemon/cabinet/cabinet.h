/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What surrounds the games: attract, menu, how-to-play, result, initials and the
 * service menu. Like a game it is pure: time is an argument, and its output is data.
 * Every call that takes a time first advances to it.
 */
#ifndef GAMEBOARD_CABINET_CABINET_H
#define GAMEBOARD_CABINET_CABINET_H

#include "cabinet/blocked_initials.h"
#include "cabinet/credits.h"
#include "cabinet/messages.h"
#include "cabinet/scores.h"
#include "cabinet/wear.h"
#include "core/instance.h"
#include "games/registry.h"

#define MESSAGE_BYTES_MAX 240
#define CABINET_NAME_SIZE 129
#define LANGUAGES_MAX 32
#define VOLUME_MAX 100
#define IDLE_SECONDS_DEFAULT 60

struct cabinet;

enum view_id {
	VIEW_ATTRACT,
	VIEW_LANGUAGE,
	VIEW_MENU,
	VIEW_HOWTO,
	VIEW_GAME,
	VIEW_RESULT,
	VIEW_INITIALS,
	VIEW_ACCESSIBILITY,
	VIEW_SERVICE,
	VIEW_ASLEEP,
	VIEW_OUT_OF_ORDER,
	VIEW_COUNT,
};

struct mode_id {
	char game[GAME_NAME_SIZE];
	char mode[MODE_NAME_SIZE]; /* empty for all the game's modes */
};

/* In the order in which they are offered. */
struct mode_list {
	struct mode_id *ids;
	size_t count;
};

struct language_codes {
	int count;
	char codes[LANGUAGES_MAX][LANGUAGE_CODE_SIZE];
};

/* The cabinet keeps a reference to the quizzes, and its own copy of all the rest. */
struct cabinet_options {
	struct mode_list offered; /* to visitors; if it names no mode that exists, every mode */
	int idle_seconds; /* 0 for never */
	bool flash_limit;
	bool initials;
	const struct blocked_initials *blocked_initials; /* beside the built-in ones, or NULL */
	bool attract_sound;
	bool quick_start;
	int time_limit_seconds; /* 0 for none */
	int speed_percent; /* each visit begins with this, one_button and scan_ms */
	bool one_button;
	int scan_ms;
	const struct level_set *levels; /* or NULL */
	struct quiz_set *quizzes; /* or NULL */
	const struct language *languages; /* for a visitor to choose from; attract has the first */
	int language_count; /* 0 for English alone */
};

/* What the daemon tells the cabinet about the hardware and the store. */
struct platform_state {
	bool has_screen, has_lcd, has_digits, has_strip, has_coins;
	unsigned int relays; /* a bit for each that can be pulsed */
	int volume;
	int64_t plays_today, plays_total;
	struct button_wear wear[BUTTON_COUNT];
};

enum game_outcome { OUTCOME_WON, OUTCOME_LOST, OUTCOME_ABANDONED };

enum cabinet_event_kind {
	/* A visitor's session, never attract's game. These three make its recording. */
	EVENT_PLAY_BEGAN, /* game, setup */
	EVENT_PLAY_INPUT, /* input, timed from the session's start */
	EVENT_PLAY_ENDED, /* time_us, likewise */
	/* A session holds several of these pairs if it is reset, or asks "Play again?". */
	EVENT_GAME_STARTED, /* leaderboard */
	EVENT_GAME_FINISHED, /* leaderboard, outcome, score.points, time_us (how long it took) */
	/* A high score gives these in order, each with leaderboard, score and rank. */
	EVENT_SCORE_RANKED, /* as its game ends, with no initials */
	EVENT_INITIALS_CHANGED, /* for each letter that is confirmed or taken back */
	EVENT_HIGH_SCORE, /* the final initials; answer with cabinet_score_stored() */
	EVENT_QUESTION_ANSWERED, /* leaderboard, text (the question), right */
	/* A visit lasts from the press that ends attract until attract is back. */
	EVENT_VISIT_ENDED, /* time_us (its length, without the idle wait), text (the language) */
	/* Money, in the currency's smallest unit. Each has the credit that is now unspent. */
	EVENT_COIN, /* amount, credit */
	EVENT_CREDIT_SPENT, /* amount, credit */
	/* From the service menu. */
	EVENT_VOLUME_CHOSEN, /* volume */
	EVENT_RELAY_TESTED, /* relay */
	EVENT_SCORES_CLEARED, /* a request; answer with cabinet_scores_cleared() */
};

struct cabinet_event {
	enum cabinet_event_kind kind;
	const struct game *game; /* in those of a session */
	const struct game_setup *setup;
	struct input input;
	int64_t time_us;
	struct leaderboard leaderboard;
	enum game_outcome outcome;
	struct score score;
	int rank; /* from 0, or RANK_TODAY_ONLY */
	int volume, relay;
	const char *text;
	bool right;
	int amount, credit;
	const struct pulse_count *pulses; /* of a coin from an acceptor: the count up to it */
	bool scripted; /* the game was started or played over the bus, and not by a visitor */
};

/* The listener must not call back into the cabinet. */
struct cabinet_listener {
	void (*happened)(void *context, const struct cabinet_event *event);
	void *context;
};

struct cabinet_status {
	enum view_id view;
	const struct game *game; /* being played or demonstrated, or NULL */
	struct game_status instance; /* of that game; its mode indexes game->modes */
	unsigned int switches;
	unsigned int blocking_switches; /* those that keep visitors from playing */
	unsigned int buttons_in_play; /* held, and seen by a game in progress */
	bool blanked;
	bool testing_buttons; /* the service menu's button test is on show */
	const char *language; /* the code of the one on show, until the next change */
};

extern const char *const view_names[VIEW_COUNT];
extern const char *const outcome_names[];

bool mode_list_has(const struct mode_list *list, const char *game, const char *mode);

/* Every game and mode, 60 s, the flash limit, initials and the full pace. */
void cabinet_default_options(struct cabinet_options *options);

/* In attract, with a screen, an LCD, digits and no scores. @listener may be NULL. */
struct cabinet *cabinet_new(const struct cabinet_options *options,
			    const struct cabinet_listener *listener, uint64_t seed, int64_t now_us);
void cabinet_free(struct cabinet *cabinet);

/* A game in progress keeps its rules and levels. Returns 0, or -ENOMEM with nothing changed. */
int cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options,
			int64_t now_us);
void cabinet_set_platform(struct cabinet *cabinet, const struct platform_state *platform,
			  int64_t now_us);

/* @scores is copied. It may already hold a score that still waits for its initials. */
void cabinet_set_scores(struct cabinet *cabinet, const struct scores *scores);

/* Empty today's tables. */
void cabinet_new_day(struct cabinet *cabinet);

/* Once for each EVENT_HIGH_SCORE, in order. Only then does the screen say "Score saved". */
void cabinet_score_stored(struct cabinet *cabinet, bool saved, int64_t now_us);

/* Once for each EVENT_SCORES_CLEARED. The emptied lists come through cabinet_set_scores(). */
void cabinet_scores_cleared(struct cabinet *cabinet, bool done, int64_t now_us);

/* Applied at the later of its timestamp and the cabinet's time. */
void cabinet_input(struct cabinet *cabinet, const struct input *input);
/* Likewise, for a press that came over the bus. The game and the visit are then scripted. */
void cabinet_scripted_input(struct cabinet *cabinet, const struct input *input);
void cabinet_advance(struct cabinet *cabinet, int64_t now_us);

/* Call once a step, and @bot plays the game in progress as a visitor would. */
void cabinet_autoplay(struct cabinet *cabinet, struct bot *bot, int64_t now_us);

/* When to advance next, or TIME_NEVER. */
int64_t cabinet_deadline_us(const struct cabinet *cabinet);

/*
 * Commands from outside. Each ends a game in progress, saving a high score with the letters
 * so far, and gives -EBUSY in the service menu or out of order. Each wakes the cabinet.
 * An empty @mode is the first on offer in the game's own table, whatever the menu's order.
 * An unknown name gives -EINVAL, and fills @err.
 */
int cabinet_start_game(struct cabinet *cabinet, const char *game, const char *mode, int64_t now_us,
		       struct error *err);
int cabinet_attract(struct cabinet *cabinet, int64_t now_us);

/* Asleep, the cabinet is dark and silent and ignores the buttons. The service switch works. */
void cabinet_set_asleep(struct cabinet *cabinet, bool asleep, int64_t now_us);

/* Lock play and show @text, or if that is empty the usual words. NULL unlocks it. */
void cabinet_set_out_of_order(struct cabinet *cabinet, const char *text, int64_t now_us);

/* What the screen says while it is out of order; otherwise "". */
const char *cabinet_out_of_order_text(const struct cabinet *cabinet);

/* The language of the views from now on, and of attract. One that is not on offer is the first. */
void cabinet_set_language(struct cabinet *cabinet, const char *code, int64_t now_us);

/* Show @text over any view, and on the LCD. Empty text removes the last message. */
void cabinet_show_message(struct cabinet *cabinet, const char *text, int64_t length_us,
			  int64_t now_us);

struct cabinet_status cabinet_status(const struct cabinet *cabinet);
void cabinet_panel(const struct cabinet *cabinet, struct panel *panel);

/* Adds the notes and the mood, which only the hardware needs. */
void cabinet_panel_extras(const struct cabinet *cabinet, struct panel *panel);

/* The next sound that has begun, if any. Take them all after each call that changes the cabinet. */
bool cabinet_take_sound(struct cabinet *cabinet, struct game_event *sound);

void cabinet_fields(const struct cabinet *cabinet, struct trace_fields *fields);

/* Add to a begun scene how things will look at @when_us if no input comes. Nothing changes. */
void cabinet_draw(const struct cabinet *cabinet, int64_t when_us, struct scene *scene);

#endif
