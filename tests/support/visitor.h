/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Somebody at a cabinet, with a clock that the test moves. */
#ifndef GAMEBOARD_TESTS_SUPPORT_VISITOR_H
#define GAMEBOARD_TESTS_SUPPORT_VISITOR_H

#include <stdio.h>

#include "cabinet/cabinet.h"

enum { PREVIOUS, BACK, NEXT, CONFIRM };

struct visitor {
	struct cabinet *cabinet;
	struct cabinet_options options;
	struct platform_state platform;
	int64_t now_us;

	/* Of each kind of event: how many, and the last. */
	int heard[EVENT_SCORES_CLEARED + 1];
	struct cabinet_event last[EVENT_SCORES_CLEARED + 1];
	/* The latest session, as the flight recorder would write it. */
	FILE *recorder;
	char *recording;
	size_t recording_size;
	struct scene scene;
};

/* As cmocka's set-up and tear-down. */
int visitor_arrive(void **state);
int visitor_leave(void **state);

#define visitor_test(function) \
	cmocka_unit_test_setup_teardown(function, visitor_arrive, visitor_leave)

/* After changing the options or the platform state. */
void visitor_reconfigure(struct visitor *visitor);
/* Reconfigure with the sample quizzes, so that every game has modes. */
void visitor_add_quizzes(struct visitor *visitor);
/* Reconfigure with only these modes on offer. */
void visitor_offer(struct visitor *visitor, struct mode_id *ids, size_t count);

void visitor_wait_ms(struct visitor *visitor, int64_t length_ms);
void visitor_press(struct visitor *visitor, int button);
void visitor_release(struct visitor *visitor, int button);
/* Takes 100 ms. */
void visitor_tap(struct visitor *visitor, int button);
void visitor_flip(struct visitor *visitor, enum switch_id id, bool on);

/* Skips the menus, and yet the game counts as a visitor's. */
void visitor_start(struct visitor *visitor, const char *game, const char *mode);
/* Play well until the score is @points, or the game is over. */
void visitor_score(struct visitor *visitor, int points);
/* Press wrong in a game of Simon that is being played. Returns the lamp that was right. */
int visitor_lose_simon(struct visitor *visitor);

/* How the recording of the latest session, which must have ended, comes out. */
struct game_status visitor_replay(const struct visitor *visitor);

enum view_id visitor_view(const struct visitor *visitor);
struct panel visitor_panel(const struct visitor *visitor);
/* Whether any text on a wide screen contains @text. */
bool visitor_reads(struct visitor *visitor, const char *text);

#endif
