/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the quiz game's files share. */
#ifndef GAMEBOARD_GAMES_QUIZ_QUIZ_H
#define GAMEBOARD_GAMES_QUIZ_QUIZ_H

#include "core/random.h"
#include "games/common/action.h"
#include "games/quiz/questions.h"

enum quiz_message {
#define MESSAGE(name, key, english) QUIZ_MSG_##name,
#include "games/quiz/messages.def"
#undef MESSAGE
	QUIZ_MESSAGE_COUNT,
};

enum quiz_phase {
	QUIZ_READING, /* the question shows, and takes no answer yet */
	QUIZ_OPEN,
	QUIZ_EXPLAINING,
};

enum quiz_verdict { VERDICT_NONE, VERDICT_RIGHT, VERDICT_WRONG, VERDICT_LATE };

struct quiz_round {
	struct action_base base; /* its lives are the right answers so far */
	struct rng rng;

	int count;
	int numbers[QUIZ_ROUND]; /* of the quiz's questions, as they are asked */
	enum quiz_verdict verdicts[QUIZ_ROUND];
	int current; /* indexes those two */

	enum quiz_phase phase;
	int64_t phase_us; /* when it began */
	int64_t due_us;
	int answers[BUTTON_COUNT]; /* which of the question's answers each button gives */
	int chosen; /* the button that answered, or -1 */
	int seconds_left;
	int points; /* for this answer */
	bool unattended; /* a question's time ran out, and nobody has pressed since */
};

extern const struct message quiz_messages[QUIZ_MESSAGE_COUNT];

/* This table has no modes. A struct quiz_set holds a copy with a mode for each quiz. */
extern const struct game quiz_game;

struct game_mode quiz_mode(const struct quiz *quiz);

/* In @language if the quiz has it, and otherwise as in the quiz's first. */
const struct question *quiz_question(const struct quiz_round *round,
				     const struct language *language);
/* For the present question; 0 if there is no limit. */
int quiz_seconds(const struct quiz_round *round);
unsigned int quiz_right_buttons(const struct quiz_round *round);
const struct message *quiz_verdict_message(const struct quiz_round *round);

void quiz_draw(const void *state, int64_t now_us, struct scene *scene);

#endif
