/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Seeded stand-ins for visitors, to measure a game's balance. One that looks at the screen does
 * what the mode's autoplay() wants, late and not exactly. A blind one repeats a pattern.
 */
#ifndef GAMEBOARD_TESTS_SUPPORT_HUMAN_PLAYER_H
#define GAMEBOARD_TESTS_SUPPORT_HUMAN_PLAYER_H

#include "core/bot.h"

/* Each time is a mean: what is drawn lies within half of it either way. */
struct human_profile {
	const char *name;

	int reaction_ms; /* from wanting a button to pressing it */
	int repeat_ms; /* the same, for a button that has only just come up */
	int tap_ms; /* the shortest press */
	int overshoot_ms; /* a button stays down this long after it is no longer wanted */
	int slip_percent; /* of presses, which go to a button at random */
	int lapses_per_minute; /* during a lapse, no button changes */
	int lapse_ms;

	bool blind;
	unsigned int holds, taps; /* buttons */
	int sweep_ms; /* left and right are held in turn, for this long each */
	bool mashes;
};

/* The blind patterns follow these. */
enum { HUMAN_NEWCOMER, HUMAN_SKILLED, HUMAN_PERFECT, HUMAN_FIRST_BLIND };

extern const struct human_profile human_profiles[];
extern const int human_profile_count;

struct human_finger {
	int64_t due_us; /* when it presses or lets go, or 0 if it has not decided to */
	int64_t changed_us;
};

struct human {
	const struct human_profile *profile;
	struct rng rng;
	struct bot bot;
	struct human_finger fingers[BUTTON_COUNT];
	int64_t attentive_us; /* the end of the latest lapse */
};

void human_start(struct human *human, const struct human_profile *profile, uint64_t seed);

/* Advance @instance to its next 60 Hz step, and apply what the player does then. */
void human_step(struct human *human, struct game_instance *instance);

#endif
