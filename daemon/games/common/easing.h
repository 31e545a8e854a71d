/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Smooth motion in whole numbers. An ease_ function reshapes a steady 0 to 100 percent. */
#ifndef GAMEBOARD_GAMES_COMMON_EASING_H
#define GAMEBOARD_GAMES_COMMON_EASING_H

#include "core/scene.h"
#include "util/time.h"

/* How far an animation has come, in percent. Until it is done, the scene is marked as moving. */
int animate(struct scene *scene, int64_t age_us, int64_t length_us);

int ease_in(int percent); /* starts slowly */
int ease_out(int percent); /* ends slowly */
int ease_overshoot(int percent); /* passes 100 by a tenth, and settles back */

static inline int lerp(int from, int to, int percent)
{
	return from + (to - from) * percent / 100;
}

/* From -100 to 100 and back, smoothly, once in each period. */
int sway(int64_t time_us, int64_t period_us);

/* The offset of something that was struck @age_us ago: up to @pixels either way, and soon 0. */
int shake(struct scene *scene, int64_t age_us, int pixels);

#endif
