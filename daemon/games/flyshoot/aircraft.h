/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The player's aircraft, in every mode. It drifts sideways until it is steered back. */
#ifndef GAMEBOARD_GAMES_FLYSHOOT_AIRCRAFT_H
#define GAMEBOARD_GAMES_FLYSHOOT_AIRCRAFT_H

#include "games/common/action.h"

#define PLAYER_Y 420
#define MUZZLE_Y (PLAYER_Y - 20)
#define BORDER 24 /* the nearest that an aircraft's middle comes to a side */

/* In the campaign, FLY_FASTER drops a bomb. */
enum flyshoot_button { FLY_LEFT, FLY_FASTER, FLY_RIGHT, FLY_SHOOT };

struct aircraft_look {
	int x, velocity;
	int thrust; /* from 1; it lengthens the flame */
	int shield_steps; /* that are left */
};

extern const struct note aircraft_shot_tune[], aircraft_crash_tune[];

/* As action_input(), with the sound of steering. Returns whether it is a press to act on. */
bool aircraft_input(struct action_base *base, const struct input *input);

/* Change @velocity by one, within @limit, for FLY_LEFT or FLY_RIGHT. */
void aircraft_steer(int *velocity, int limit, int button);

/* One step. The border stops it. */
void aircraft_drift(int *x, int *velocity);

/* Returns where it was drawn. */
struct point aircraft_draw(const struct action_base *base, struct aircraft_look look,
			   int64_t now_us, struct scene *scene);

#endif
