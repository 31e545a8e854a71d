/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the cabinet's files share. Outsiders use cabinet.h. */
#ifndef GAMEBOARD_CABINET_INTERNAL_H
#define GAMEBOARD_CABINET_INTERNAL_H

#include "cabinet/catalogue.h"
#include "core/bot.h"

/* What the buttons mean outside a game. */
#define BUTTON_PREVIOUS BUTTON_LEFT
#define BUTTON_BACK BUTTON_UP
#define BUTTON_NEXT BUTTON_RIGHT
#define BUTTON_CONFIRM BUTTON_DOWN

#define LEAVE_HOLD_US (2 * US_PER_S)

/* A visitor's time with one game, from its start until the menu is back. */
struct session {
	bool open; /* the game takes inputs, and is being recorded */
	bool paused;
	bool free_game; /* a command began it, and its first game has yet to start */
	bool scripted; /* started or played over the bus */
	bool scoring; /* a game has started in it and has not finished */
	int64_t started_us; /* of that game, in the instance's time */
	unsigned int play_button; /* the bit of the button that chose "Play", until a press */
	int64_t quiet_since_us; /* since when the game has waited for a press */
	int questions_done; /* of a quiz, answered or not */

	/* Of the game that finished last. */
	bool won;
	unsigned int last_lamps;
	struct score score;
	struct standing standing;
	int rank; /* -1 unless the score still waits for its initials */
};

enum pace { PACE_NORMAL, PACE_SLOWER, PACE_SLOWEST, PACE_COUNT };

/* From the press that ends attract until attract is back. What a visitor chooses ends with it. */
struct visit {
	bool open, scripted;
	int64_t since_us;
	unsigned int buttons; /* that have been pressed */
	enum pace pace;
	bool one_button;
	int scan_ms; /* 0 for the operator's */
};

struct accessibility {
	enum view_id from;
	int row;
	unsigned int lone_button; /* a button's bit: the page is scanned until another is pressed */
};

/* In one-button play, the mark stops at each choice of a page, and then at its scan_buttons. */
struct scan {
	int stop;
	int64_t due_us, ignore_until_us;
};

enum attract_page { PAGE_TITLE, PAGE_DEMO, PAGE_SCORES };

struct attract {
	enum attract_page page;
	int64_t page_since_us;
	int64_t step; /* the next, counted from the start of the page */
	const struct catalogue_entry *featured;
	struct bot bot;
};

struct menu {
	const struct catalogue_entry *chosen; /* always one that is offered */
	bool choosing_mode;
	bool quick; /* the card came straight from attract, and any button starts its game */
};

struct result {
	int blinks; /* half seconds since the game finished */
};

struct initials {
	int letter; /* under the cursor */
	bool in_group; /* a scan passes over groups of letters, and then through the chosen one */
	enum button scrolling; /* the button that keeps turning the wheel while it is held */
	int64_t repeat_us;
};

struct service_menu {
	int page;
	bool inside;
	int step; /* of a test, or the choice on a page */
	int64_t step_us; /* when it moves on by itself */
	unsigned int presses[BUTTON_COUNT];
	int coins; /* pulses since the page was opened */
};

/* Shown over any view until its time is up. */
struct banners {
	char message[MESSAGE_BYTES_MAX + 1];
	int64_t message_since_us, message_until_us;
	enum cabinet_message notice;
	int64_t notice_until_us;
};

struct cabinet {
	struct catalogue *catalogue;
	const struct language *language; /* the visitor's, in that catalogue */
	char attract_language[LANGUAGE_CODE_SIZE]; /* an operator's choice, or "" */
	struct cabinet_listener listener;
	struct platform_state platform;
	struct scores scores;
	bool lookahead; /* a copy made for drawing: it emits nothing, and leaves the scores alone */
	struct rng seeds;
	int64_t now_us;

	unsigned int held, switches;
	bool asleep, out_of_order;
	char out_of_order_text[MESSAGE_BYTES_MAX + 1];
	int64_t active_us; /* when somebody last showed that they were there */
	int64_t pressed_us; /* of the last press, not counting one that is being handled */
	bool commanded; /* a command from outside is starting a game */
	int64_t held_since_us; /* since when at least one button has been down */
	int64_t chord_us; /* since when all the buttons are held, or TIME_NEVER */
	int64_t beep_until_us;
	struct game_event beep; /* with no tune once it is over */
	struct event_queue sounds; /* the beeps that have begun */

	enum view_id view;
	int64_t view_since_us;
	struct visit visit;
	struct scan scan;
	struct accessibility accessibility;
	struct attract attract;
	struct menu menu;
	struct session session;
	struct result result;
	struct initials initials;
	struct service_menu service;
	struct banners banners;
	struct credits credits;
	bool scripted; /* the press that is being handled came over the bus */

	int64_t instance_epoch_us; /* the cabinet's time at the instance's time 0 */
	struct game_instance instance; /* the visitor's, or attract's */
	struct catalogue *instance_catalogue; /* a reference to the one that it was started from */
	const struct catalogue_entry *playing; /* its mode, in that catalogue */
	const struct language *playing_language; /* likewise */
};

/* A view's functions take the time from cabinet->now_us. Any may be NULL. */
struct view {
	void (*enter)(struct cabinet *cabinet);
	void (*press)(struct cabinet *cabinet, enum button button);
	int64_t (*deadline_us)(const struct cabinet *cabinet);
	void (*expire)(struct cabinet *cabinet);
	void (*panel)(const struct cabinet *cabinet, struct panel *panel);
	void (*draw)(const struct cabinet *cabinet, struct scene *scene);

	/* With one button: how many choices there are to confirm, and the move to the next. */
	int (*scan_count)(const struct cabinet *cabinet);
	void (*scan_next)(struct cabinet *cabinet);
	unsigned int scan_buttons; /* the others that the scan then stops at */
};

extern const struct view attract_view, language_view, menu_view, howto_view, game_view, result_view,
	initials_view, accessibility_view, service_view, out_of_order_view;
extern const struct view *const views[VIEW_COUNT];

/* cabinet.c */
void cabinet_enter(struct cabinet *cabinet, enum view_id view);
void cabinet_emit(const struct cabinet *cabinet, const struct cabinet_event *event);
void cabinet_beep(struct cabinet *cabinet, enum button button);
/* @setup need hold only what differs between a visitor's game and attract's. */
void cabinet_start_instance(struct cabinet *cabinet, const struct catalogue_entry *entry,
			    struct game_setup setup);
/* Put the menu on @wanted, which may be another catalogue's, or on the nearest mode on offer. */
void cabinet_choose(struct cabinet *cabinet, const struct catalogue_entry *wanted);
/* Enter the view for when nobody is there: asleep, out of order or attract. */
void cabinet_rest(struct cabinet *cabinet);
/* Enter the first view in which a visitor can choose a game. */
void cabinet_go_home(struct cabinet *cabinet);
/* Back out of that first view: to the languages if there are several, or else to attract. */
void cabinet_leave_home(struct cabinet *cabinet);

/* controls.c */
/* What a press starts where there is no screen, or NULL if nothing on offer can do without. */
const struct catalogue_entry *mode_without_screen(const struct cabinet *cabinet);
void cabinet_start_without_screen(struct cabinet *cabinet);
/* Whether the presses have paused, so that the next is meant for what is on show. */
bool presses_have_paused(const struct cabinet *cabinet);
int64_t chord_deadline_us(const struct cabinet *cabinet);

/* visit.c */
void visit_note_press(struct cabinet *cabinet, enum button button);
void visit_end(struct cabinet *cabinet);
/* Call when the options or the visitor's choices have changed. */
void visit_apply_choices(struct cabinet *cabinet);
int visit_speed_percent(const struct cabinet *cabinet);
bool visit_has_one_button(const struct cabinet *cabinet);
int visit_scan_ms(const struct cabinet *cabinet);

/* accessibility.c */
/* Enter the page "Easier play". */
void accessibility_open(struct cabinet *cabinet);
/* The banner that offers that page to a visitor who has used only one button, and then waited. */
bool offer_is_showing(const struct cabinet *cabinet);
int64_t offer_deadline_us(const struct cabinet *cabinet);
void offer_accept(struct cabinet *cabinet, enum button button);

/* scan.c */
bool scan_is_running(const struct cabinet *cabinet);
void scan_restart(struct cabinet *cabinet);
/* What a press stands for now. Confirm, unless the scan has left the page's own choices. */
enum button scan_button(const struct cabinet *cabinet);
void scan_press(struct cabinet *cabinet);
int64_t scan_deadline_us(const struct cabinet *cabinet);
void scan_expire(struct cabinet *cabinet);

/* game_view.c: with one button, a game that gets no press pauses, and offers to be left. */
bool game_is_paused(const struct cabinet *cabinet);

/* result.c: the words for the last game's place in the tables, or NULL if it has none. */
const char *result_praise(const struct cabinet *cabinet);

/* language_menu.c */
bool language_can_be_chosen(const struct cabinet *cabinet);

/* idle.c */
int64_t idle_deadline_us(const struct cabinet *cabinet);
void idle_expire(struct cabinet *cabinet);
/* How long a visitor may do nothing before the countdown shows, or TIME_NEVER. */
int64_t idle_quiet_us(const struct cabinet *cabinet);
/* The whole seconds left, once the countdown shows; otherwise 0. */
int idle_countdown_s(const struct cabinet *cabinet);

/* session.c */
/* session_begin() for a visitor's press. @button is its bit, or 0. */
void session_play(struct cabinet *cabinet, const struct catalogue_entry *entry,
		  unsigned int button);
/* Ends any open session first. Does nothing but beep if the credit is short. */
void session_begin(struct cabinet *cabinet, const struct catalogue_entry *entry);
void session_input(struct cabinet *cabinet, enum input_kind kind, int index, int value);
int64_t session_deadline_us(const struct cabinet *cabinet);
void session_advance(struct cabinet *cabinet);
/* Skip what is left of the game's ending, and stop its clock. */
void session_pause(struct cabinet *cabinet);
void session_resume(struct cabinet *cabinet);
void session_initials_changed(struct cabinet *cabinet);
void session_save_score(struct cabinet *cabinet);
/* After the result and the initials: the game's own "Play again?", or home. */
void session_continue(struct cabinet *cabinet);
/* Harmless if none is open. A high score is saved with the letters so far. */
void session_end(struct cabinet *cabinet);

/* score_keeping.c */
/* Fill in the session's score, standing and rank for the game that has just ended. */
void score_game(struct cabinet *cabinet, enum game_outcome outcome, int64_t length_us);
/* Take back initials that are complete and blocked, and ask for others. */
void score_check_initials(struct cabinet *cabinet);
/* Add the session's score to the tables. */
void score_keep(struct cabinet *cabinet);

/* banners.c */
void banners_notify(struct cabinet *cabinet, enum cabinet_message notice);
int64_t banners_deadline_us(const struct cabinet *cabinet);
void banners_expire(struct cabinet *cabinet);
void banners_panel(const struct cabinet *cabinet, struct panel *panel);
/* Draw @view, in what an operator's message leaves of the screen, and then the banners. */
void banners_draw(const struct cabinet *cabinet, const struct view *view, struct scene *scene);

/* result.c: whether the game still shows its own ending. */
bool result_is_closing(const struct cabinet *cabinet);

/* service_menu/list.c */
bool service_is_testing_buttons(const struct cabinet *cabinet);

/* attract.c */
bool attract_is_playing(const struct cabinet *cabinet);

/* What a game of @entry competes in. */
static inline struct leaderboard cabinet_leaderboard(const struct cabinet *cabinet,
						     const struct catalogue_entry *entry)
{
	struct leaderboard leaderboard = entry->leaderboard;

	leaderboard.scripted = cabinet->session.open && cabinet->session.scripted;
	return leaderboard;
}

static inline const struct score_list *cabinet_score_list(const struct cabinet *cabinet,
							  const struct catalogue_entry *entry)
{
	struct leaderboard leaderboard = cabinet_leaderboard(cabinet, entry);

	return scores_find(&cabinet->scores, &leaderboard);
}

/* A game in progress keeps the language that it began with. */
static inline const struct language *instance_language(const struct cabinet *cabinet)
{
	return cabinet->playing_language;
}

static inline const char *cabinet_translate(const struct cabinet *cabinet,
					    const struct message *message)
{
	return translate(cabinet->language, message);
}

static inline const char *cabinet_text(const struct cabinet *cabinet, enum cabinet_message message)
{
	return cabinet_translate(cabinet, cabinet_message(message));
}

static inline void cabinet_set_lcd(const struct cabinet *cabinet, struct panel *panel,
				   const struct message *message)
{
	panel_set_lcd(panel, cabinet_translate(cabinet, message));
	panel->lcd_english = message->english;
}

/* Whether a page should mark its choice: it does not while a scan is elsewhere. */
static inline bool choice_is_marked(const struct cabinet *cabinet)
{
	return scan_button(cabinet) == BUTTON_CONFIRM;
}

/* -1 for previous, 1 for next, and 0 for the other two. */
static inline int button_step(enum button button)
{
	return (button == BUTTON_NEXT) - (button == BUTTON_PREVIOUS);
}

#endif
