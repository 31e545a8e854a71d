// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/flash_red.h"

#include "render/luminance.h"

#define RED_SHARE_MIN 0.8F
#define DISTANCE_MIN 0.2F

static const struct chromaticity white = { 0.1978F, 0.4683F }, pure_red = { 0.4507F, 0.5229F };

struct chromaticity chromaticity_of(uint32_t colour)
{
	struct linear_rgb c = linear_rgb_of(colour);
	float x = 0.4124564F * c.red + 0.3575761F * c.green + 0.1804375F * c.blue;
	float y = 0.2126729F * c.red + 0.7151522F * c.green + 0.0721750F * c.blue;
	float z = 0.0193339F * c.red + 0.1191920F * c.green + 0.9503041F * c.blue;
	float sum = x + 15 * y + 3 * z;

	if (!(colour & 0xffffff))
		return white;
	return (struct chromaticity){ 4 * x / sum, 9 * y / sum,
				      c.red >= RED_SHARE_MIN * (c.red + c.green + c.blue) };
}

static float distance_squared(struct chromaticity one, struct chromaticity other)
{
	return (one.u - other.u) * (one.u - other.u) + (one.v - other.v) * (one.v - other.v);
}

static bool far_apart(struct chromaticity one, struct chromaticity other)
{
	return distance_squared(one, other) > DISTANCE_MIN * DISTANCE_MIN;
}

bool is_red_change(struct chromaticity one, struct chromaticity other)
{
	return (one.saturated_red || other.saturated_red) && far_apart(one, other);
}

static bool is_redder(struct chromaticity one, struct chromaticity other)
{
	if (one.saturated_red != other.saturated_red)
		return one.saturated_red;
	return distance_squared(one, pure_red) < distance_squared(other, pure_red);
}

bool red_swing_to(struct red_swing *swing, struct chromaticity colour)
{
	if (swing->direction <= 0 && colour.saturated_red && far_apart(colour, swing->least_red)) {
		*swing = (struct red_swing){ colour, colour, 1 };
		return true;
	}
	if (swing->direction >= 0 && swing->reddest.saturated_red &&
	    far_apart(colour, swing->reddest)) {
		*swing = (struct red_swing){ colour, colour, -1 };
		return true;
	}
	if (is_redder(colour, swing->reddest))
		swing->reddest = colour;
	else if (is_redder(swing->least_red, colour))
		swing->least_red = colour;
	return false;
}
