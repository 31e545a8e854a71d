// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/vector.h"

#include <stdint.h>

#define ONE 16384

/* Bhaskara's approximation, which is within 0.002. */
static int64_t sine(int degrees)
{
	int angle = (degrees % 360 + 360) % 360;
	int64_t arch = (int64_t)(angle % 180) * (180 - angle % 180);

	return (angle < 180 ? 4 : -4) * arch * ONE / (40500 - arch);
}

struct point vector_turned(struct point vector, int degrees)
{
	int64_t sin = sine(degrees), cos = sine(degrees + 90);

	return (struct point){ (int)((vector.x * cos - vector.y * sin) / ONE),
			       (int)((vector.x * sin + vector.y * cos) / ONE) };
}

struct point vector_at(int degrees, int length)
{
	return vector_turned((struct point){ length, 0 }, degrees);
}

int vector_length(struct point vector)
{
	int64_t square = (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
	int64_t root = 0;

	for (int64_t bit = 1 << 30; bit; bit >>= 1)
		if ((root + bit) * (root + bit) <= square)
			root += bit;
	return (int)root;
}

struct point vector_resized(struct point vector, int length)
{
	int64_t old = vector_length(vector);

	if (!old)
		return vector;
	return (struct point){ (int)((int64_t)vector.x * length / old),
			       (int)((int64_t)vector.y * length / old) };
}
