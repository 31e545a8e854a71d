// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/slowest.h"

#include <err.h>
#include <glib.h>
#include <math.h>

#include "tests/support/visitor.h"

#define ATTRACT_STEPS (20 * STEPS_PER_S)
#define TAP_STEPS (STEPS_PER_S / 3)

/* It lasts until the visitor has lost a game and gone on from its result. */
#define VISIT_STEPS_MAX (300 * STEPS_PER_S)

enum { COLD, WARM, DIRECT, SHADOWED, RUNS };

struct script {
	/* Go on by a frame. Returns false at the end. */
	bool (*step)(const struct race *race, struct demo_scenes *demo);
	int untimed_frames;
};

static bool step_play(const struct race *race, struct demo_scenes *demo)
{
	demo_scenes_step(demo);
	return demo->step <= race->method->seconds * STEPS_PER_S;
}

static bool step_visit(const struct race *race, struct demo_scenes *demo)
{
	static const int taps[] = { CONFIRM, NEXT, CONFIRM };
	int64_t step = ++demo->step, now_us = step_time_us(step);
	bool had_result = cabinet_status(demo->cabinet).view == VIEW_RESULT;
	int button = taps[step / TAP_STEPS % ARRAY_SIZE(taps)];

	if (step > VISIT_STEPS_MAX)
		errx(EXIT_FAILURE, "the visitor never saw a result");
	if (step == 1)
		cabinet_attract(demo->cabinet, now_us);
	if (step >= ATTRACT_STEPS && step % TAP_STEPS < 2)
		cabinet_input(demo->cabinet,
			      &(struct input){ now_us,
					       step % TAP_STEPS ? INPUT_RELEASE : INPUT_PRESS,
					       button, 0 });
	cabinet_advance(demo->cabinet, now_us);
	return !had_result || cabinet_status(demo->cabinet).view == VIEW_RESULT;
}

/* Each frame keeps its quickest try: the others were interrupted. */
static void time_script(const struct race *race, const struct script *script,
			struct painter *painter, GArray *times_us)
{
	struct demo_scenes demo;

	race_open_demo(race, &demo);
	for (guint frame = 0; script->step(race, &demo); frame++) {
		double time_us = painter_time_us(painter, race_scene(race, &demo));

		if (frame == times_us->len)
			g_array_append_val(times_us, time_us);
		g_array_index(times_us, double, frame) =
			fmin(g_array_index(times_us, double, frame), time_us);
	}
	demo_scenes_close(&demo);
}

static struct slowest find_slowest(const struct race *race, const struct script *script)
{
	double slowest_us[RUNS] = { 0 };
	GArray *times_us[RUNS];

	for (int run = 0; run < RUNS; run++)
		times_us[run] = g_array_new(false, false, sizeof(double));
	for (int try = 0; try < race->method->tries; try++) {
		struct painter *ours = painter_new(&our_painter, &race->options);
		struct painter *painters[RUNS] = {
			ours, ours, painter_new(&pixman_direct_painter, &race->options),
			painter_new(&pixman_shadowed_painter, &race->options)
		};

		for (int run = 0; run < RUNS; run++)
			time_script(race, script, painters[run], times_us[run]);
		painter_compare(ours, painters[DIRECT]);
		painter_compare(ours, painters[SHADOWED]);
		for (int run = WARM; run < RUNS; run++)
			painter_free(painters[run]);
	}
	for (int run = 0; run < RUNS; run++) {
		for (guint frame = script->untimed_frames; frame < times_us[run]->len; frame++)
			slowest_us[run] =
				fmax(slowest_us[run], g_array_index(times_us[run], double, frame));
		g_array_unref(times_us[run]);
	}
	return (struct slowest){ slowest_us[COLD], slowest_us[WARM],
				 fmin(slowest_us[DIRECT], slowest_us[SHADOWED]) };
}

struct slowest slowest_in_play(const struct race *race)
{
	return find_slowest(race, &(struct script){ step_play, RENDER_BUFFERS });
}

struct slowest slowest_in_visit(const struct race *race)
{
	return find_slowest(race, &(struct script){ step_visit });
}
