/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The same frames, painted by us and by each peer in turn. */
#ifndef GAMEBOARD_TOOLS_BENCH_FRAMES_RACE_H
#define GAMEBOARD_TOOLS_BENCH_FRAMES_RACE_H

#include "tests/support/demo_scenes.h"
#include "tools/bench/frames/painter.h"

/* How much one machine measures. */
struct method {
	const char *prefix; /* of its keys */
	int seconds; /* of a game: so long to warm up, and so long again to be measured */
	int stretches,
		timed_frames; /* the frames that are timed come in stretches, evenly spread */
	bool paced; /* those frames come at 60 Hz, so that each finds the caches as cold as it would */
	int tries; /* of each frame, when looking for the slowest */
	const struct painter_kind *other_peer; /* beside pixman; or NULL */
};

struct race {
	const struct method *method;
	const char *game, *mode;
	struct render_options options;
	int particles; /* added over the game */
	int crowd; /* copies of everything on the field, beside the original */
};

/* The mean of a frame. */
struct race_result {
	double ours_us;
	double pixman_us; /* the faster of direct and shadowed */
	double other_us;
};

void race_open_demo(const struct race *race, struct demo_scenes *demo);

/* It lasts until the next call. */
const struct scene *race_scene(const struct race *race, const struct demo_scenes *demo);

/* Ends the program if a peer's picture differs from ours. */
struct race_result race_run(const struct race *race);

/* The pixels that we write, for each that changes in the buffer. */
double race_written_per_changed(const struct race *race);

#endif
