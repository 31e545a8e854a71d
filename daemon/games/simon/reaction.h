/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The reaction test: five cues, each after a random wait. Any button answers. */
#ifndef GAMEBOARD_GAMES_SIMON_REACTION_H
#define GAMEBOARD_GAMES_SIMON_REACTION_H

#include "core/random.h"
#include "games/common/action.h"

#define REACTION_TRIES 5
#define REACTION_FALSE_STARTS 3

/* The time of a try, or a false start, is on show for this long. No cue comes meanwhile. */
#define REACTION_VERDICT_US (1200 * US_PER_MS)

enum reaction_verdict { VERDICT_NONE, VERDICT_TIMED, VERDICT_FALSE_START };

struct reaction {
	struct action_base base;
	struct rng rng;
	bool cued, cue_seen;
	int64_t cue_us; /* when the cue is due, or since when it has been visible */
	int64_t waiting_since_us;
	enum reaction_verdict verdict;
	int tries, false_starts;
	int times_ms[REACTION_TRIES];
};

extern const struct game_ops reaction_ops;

static inline int reaction_latest_ms(const struct reaction *test)
{
	return test->tries ? test->times_ms[test->tries - 1] : 0;
}

/* What the screen and the LCD say, unless they show the time of a try. */
const struct message *reaction_prompt(const struct reaction *test);

void reaction_draw(const void *state, int64_t now_us, struct scene *scene);

#endif
