// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/luminance.h"

#include <math.h>
#include <pthread.h>

#include "util/util.h"

/* A change between two colours that are both brighter is no part of a flash. */
#define DARKER_MAX 0.8F

static float linear[256];

static void fill_table(void)
{
	for (int i = 0; i < 256; i++) {
		float value = (float)i / 255;

		linear[i] =
			value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
	}
}

struct linear_rgb linear_rgb_of(uint32_t colour)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, fill_table);
	return (struct linear_rgb){ linear[colour >> 16 & 0xff], linear[colour >> 8 & 0xff],
				    linear[colour & 0xff] };
}

float luminance_of(uint32_t colour)
{
	struct linear_rgb light = linear_rgb_of(colour);

	return 0.2126F * light.red + 0.7152F * light.green + 0.0722F * light.blue;
}

float contrast_of(uint32_t one, uint32_t other)
{
	float ratio = (luminance_of(one) + 0.05F) / (luminance_of(other) + 0.05F);

	return ratio < 1 ? 1 / ratio : ratio;
}

bool swing_to(struct swing *swing, float luminance)
{
	if (swing->direction <= 0 && luminance - swing->darkest >= FLASH_CHANGE_MIN &&
	    swing->darkest < DARKER_MAX) {
		*swing = (struct swing){ luminance, luminance, 1 };
		return true;
	}
	if (swing->direction >= 0 && swing->brightest - luminance >= FLASH_CHANGE_MIN &&
	    luminance < DARKER_MAX) {
		*swing = (struct swing){ luminance, luminance, -1 };
		return true;
	}
	swing->darkest = min(swing->darkest, luminance);
	swing->brightest = max(swing->brightest, luminance);
	return false;
}
