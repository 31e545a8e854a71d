/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Small animations. Each is worked out from its age alone, so drawing changes no state,
 * and each is too small to count as a flash however often it comes.
 */
#ifndef GAMEBOARD_GAMES_COMMON_EFFECTS_H
#define GAMEBOARD_GAMES_COMMON_EFFECTS_H

#include "core/input.h"
#include "core/scene.h"
#include "games/common/easing.h"
#include "games/pictures.h"

#define BURSTS_MAX 24

/* How far the sparks fly, in pixels. From BURST_BLAST up there is a fireball too. */
enum burst_size {
	BURST_SMALL = 14,
	BURST_MEDIUM = 30,
	BURST_BLAST = 38,
	BURST_LARGE = 64,
	BURST_HUGE = 130, /* only shards or a ring: a fireball this large would count as a flash */
};

enum burst_style {
	BURST_SPARKS,
	BURST_SHARDS, /* pieces that tumble and fall, from something broken */
	BURST_EXPLOSION, /* sparks and shards together */
	BURST_RING, /* a widening circle of dots, for something gained */
};

struct burst {
	int64_t time_us;
	struct point at;
	enum burst_size size;
	uint32_t colour;
	int points; /* won there, and shown floating up; or 0 */
	enum burst_style style;
};

/* The latest few. Starts out zeroed. */
struct bursts {
	int next;
	struct burst bursts[BURSTS_MAX];
};

void burst_draw(const struct burst *burst, int64_t now_us, struct scene *scene);
void bursts_add(struct bursts *bursts, struct burst burst);
void bursts_draw(const struct bursts *bursts, int64_t now_us, struct scene *scene);

/* Rains over the whole field for two seconds. Draw it last: it keeps clear of the text so far. */
void confetti_draw(struct scene *scene, int64_t age_us);

/* A backdrop that stands still. */
void starfield_draw(struct scene *scene);

#endif
