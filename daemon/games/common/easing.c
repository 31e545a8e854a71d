// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/easing.h"

#include <stdlib.h>

#define SHAKE_US (120 * US_PER_MS)

int animate(struct scene *scene, int64_t age_us, int64_t length_us)
{
	if (age_us >= length_us)
		return 100;
	scene->moving = true;
	return (int)(max(age_us, 0) * 100 / length_us);
}

int ease_in(int percent)
{
	return percent * percent / 100;
}

int ease_out(int percent)
{
	return 100 - ease_in(100 - percent);
}

int ease_overshoot(int percent)
{
	int left = 100 - percent;

	return 100 + left * left * (170 - 27 * left / 10) / 10000;
}

int sway(int64_t time_us, int64_t period_us)
{
	int phase = (int)(time_us % period_us * 400 / period_us) - 200;

	return phase * (200 - abs(phase)) / 100;
}

int shake(struct scene *scene, int64_t age_us, int pixels)
{
	int left = 100 - animate(scene, age_us, SHAKE_US);

	return pixels * left * sway(max(age_us, 0) + SHAKE_US / 8, SHAKE_US / 2) / 10000;
}
