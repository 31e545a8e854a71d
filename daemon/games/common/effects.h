/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Small animations. Each is worked out from its age alone, so drawing changes no state,
 * and each is too small to count as a flash however often it comes.
 */
#ifndef GAMEBOARD_GAMES_COMMON_EFFECTS_H
#define GAMEBOARD_GAMES_COMMON_EFFECTS_H

#include "core/input.h"
#include "core/scene.h"
#include "games/pictures.h"
#include "util/time.h"

#define BURSTS_MAX 12

/* How far the sparks fly, in pixels. From BURST_BLAST up there is a fireball too. */
enum burst_size { BURST_SMALL = 14, BURST_MEDIUM = 30, BURST_BLAST = 38, BURST_LARGE = 64 };

struct burst {
	int64_t time_us;
	struct point at;
	enum burst_size size;
	uint32_t colour;
	int points; /* won there, and shown floating up; or 0 */
};

/* The latest few. Starts out zeroed. */
struct bursts {
	int next;
	struct burst bursts[BURSTS_MAX];
};

/* How far an animation has come, in percent. Until it is done, the scene is marked as moving. */
int animate(struct scene *scene, int64_t age_us, int64_t length_us);

/* Map a steady 0 to 100 percent to one that starts fast and slows down. */
int ease_out(int percent);

void burst_draw(const struct burst *burst, int64_t now_us, struct scene *scene);
void bursts_add(struct bursts *bursts, struct burst burst);
void bursts_draw(const struct bursts *bursts, int64_t now_us, struct scene *scene);

/* Rains over the whole field for two seconds. */
void confetti_draw(struct scene *scene, int64_t age_us);

/* A backdrop that stands still. */
void starfield_draw(struct scene *scene);

int sway(int64_t time_us, int64_t period_us);

#endif
