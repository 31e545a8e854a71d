/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A ball that can fly at any angle and speed, for the campaign and the duel. */
#ifndef GAMEBOARD_GAMES_ARKANOID_FLIGHT_H
#define GAMEBOARD_GAMES_ARKANOID_FLIGHT_H

#include <stdbool.h>

#include "core/geometry.h"

#define SUBPIXELS 256 /* in a pixel; speeds are in subpixels a step */
#define TRAIL_STEPS 10

struct ball {
	bool live;
	struct point at; /* in pixels */
	struct point exact; /* in subpixels */
	struct point heading; /* SUBPIXELS long */
	struct point trail[TRAIL_STEPS]; /* where it has been, the latest first */
};

/* Place a live ball at @at, and clear its trail. */
void ball_put(struct ball *ball, struct point at);
void ball_aim(struct ball *ball, struct point direction);

/*
 * One step. The ball moves a few pixels along one axis at a time, so it passes through nothing.
 * Where @bounces says so of the @next place, it reverses along that axis instead.
 */
void ball_fly(struct ball *ball, int speed,
	      bool (*bounces)(void *context, struct ball *ball, struct point next), void *context);

/* Whether a ball at @at overlaps @box. */
bool ball_touches(struct point at, struct box box);

/*
 * The degrees from straight back at which a ball leaves a paddle of @length, having met it
 * @offset from its middle; and the offset that gives such an angle.
 */
int rebound_degrees(int offset, int length);
int rebound_offset(int degrees, int length);

/* Where a ball that would be at @place really is, between walls at @low and @high. */
int fold_between(int place, int low, int high);

#endif
