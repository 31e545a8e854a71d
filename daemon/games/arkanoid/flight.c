// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/arkanoid/flight.h"

#include <stdlib.h>
#include <string.h>

#include "games/arkanoid/arkanoid.h"
#include "games/common/vector.h"

#define STRIDE_MAX (3 * SUBPIXELS)

/* Never straight back, or a paddle that stands still could keep a ball for ever. */
#define REBOUND_DEGREES_MIN 8
#define REBOUND_DEGREES_MAX 58

void ball_put(struct ball *ball, struct point at)
{
	ball->live = true;
	ball->at = at;
	ball->exact = (struct point){ at.x * SUBPIXELS, at.y * SUBPIXELS };
	for (int i = 0; i < TRAIL_STEPS; i++)
		ball->trail[i] = at;
}

void ball_aim(struct ball *ball, struct point direction)
{
	ball->heading = vector_resized(direction, SUBPIXELS);
}

static struct point in_pixels(struct point exact)
{
	return (struct point){ exact.x / SUBPIXELS, exact.y / SUBPIXELS };
}

void ball_fly(struct ball *ball, int speed,
	      bool (*bounces)(void *context, struct ball *ball, struct point next), void *context)
{
	int strides = speed / STRIDE_MAX + 1;

	memmove(&ball->trail[1], &ball->trail[0], sizeof(ball->trail) - sizeof(ball->trail[0]));
	ball->trail[0] = ball->at;
	for (int i = 0; i < 2 * strides; i++) {
		struct point next = ball->exact;
		int *heading = i % 2 ? &ball->heading.y : &ball->heading.x;

		*(i % 2 ? &next.y : &next.x) += *heading * speed / (SUBPIXELS * strides);
		if (bounces(context, ball, in_pixels(next))) {
			*heading = -*heading;
		} else {
			ball->exact = next;
			ball->at = in_pixels(next);
		}
	}
}

bool ball_touches(struct point at, struct box box)
{
	return at.x + BALL_RADIUS > box.x && at.x - BALL_RADIUS < box.x + box.w &&
	       at.y + BALL_RADIUS > box.y && at.y - BALL_RADIUS < box.y + box.h;
}

int rebound_degrees(int offset, int length)
{
	int degrees = clamp(2 * abs(offset) * REBOUND_DEGREES_MAX / length, REBOUND_DEGREES_MIN,
			    REBOUND_DEGREES_MAX);

	return offset < 0 ? -degrees : degrees;
}

int rebound_offset(int degrees, int length)
{
	return degrees * length / (2 * REBOUND_DEGREES_MAX);
}

int fold_between(int place, int low, int high)
{
	int width = high - low - 2 * BALL_RADIUS;
	int along = abs(place - low - BALL_RADIUS) % (2 * width);

	return low + BALL_RADIUS + min(along, 2 * width - along);
}
