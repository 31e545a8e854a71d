// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/race.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "games/common/vector.h"
#include "games/pictures.h"

/* Before each timed stretch, to bring both buffers up to date. */
#define CATCH_UP_FRAMES 4

/* Of the frames whose changed pixels are counted. */
#define COUNTED_STRIDE 29

#define WARM_UP_STRIDE 5

#define PARTICLE_SIDE 8 /* 18 pixels at 1080p */
#define PARTICLE_LIFE_STEPS 40

enum { OURS, DIRECT, SHADOWED, OTHER, PAINTERS_MAX };

static int frames_of(const struct race *race)
{
	return race->method->seconds * STEPS_PER_S;
}

static void add_particles(struct scene *scene, int count, int64_t step)
{
	for (int i = 0; i < count; i++) {
		int age = (int)((step + i) % PARTICLE_LIFE_STEPS);
		struct rng rng = { (step + i - age) * count + i };
		int x = rng_below(&rng, FIELD_WIDTH), y = rng_below(&rng, FIELD_HEIGHT);
		struct point flown = vector_at(rng_below(&rng, 360), 2 * age);

		scene_sprite(scene,
			     box_around(x + flown.x, y + flown.y, PARTICLE_SIDE, PARTICLE_SIDE),
			     PICTURE_SPARK,
			     WITH_ALPHA(button_colour(i % BUTTON_COUNT),
					0xff - 0xff * age / PARTICLE_LIFE_STEPS));
	}
}

static void add_crowd(struct scene *scene, int copies)
{
	size_t count = scene->count;

	for (int copy = 1; copy <= copies; copy++) {
		for (size_t i = 0; i < count && scene->count < SCENE_ITEMS_MAX; i++) {
			struct scene_item item = scene->items[i];

			item.box.x = (item.box.x + copy * FIELD_WIDTH / (copies + 1)) % FIELD_WIDTH;
			item.box.y = (item.box.y + copy * 3 * FIELD_HEIGHT / (copies + 1)) %
				     FIELD_HEIGHT;
			if (!item.outside)
				scene->items[scene->count++] = item;
		}
	}
}

const struct scene *race_scene(const struct race *race, const struct demo_scenes *demo)
{
	static struct scene scene;

	demo_scenes_draw(demo, render_margin(&race->options), &scene);
	scene.outside = false;
	add_crowd(&scene, race->crowd);
	add_particles(&scene, race->particles, demo->step);
	return &scene;
}

void race_open_demo(const struct race *race, struct demo_scenes *demo)
{
	int game = game_find(race->game);

	demo_scenes_open(demo, game, game_find_mode(games[game], race->mode));
}

/* The peers are given their bitmaps. Ours are made as a cabinet makes them, by having been shown. */
static void warm_up(const struct race *race, struct demo_scenes *demo, struct painter *ours)
{
	for (int frame = 0; frame < frames_of(race); frame++) {
		demo_scenes_step(demo);
		if (frame % WARM_UP_STRIDE == 0)
			our_painter.paint(ours, race_scene(race, demo));
	}
}

/*
 * Each painter has its own share of the 60th of a second, and builds the scene as a daemon would.
 * They take turns to be first.
 */
static void time_frame(const struct race *race, const struct demo_scenes *demo,
		       struct painter **painters, int count, bool timed, double *total_us)
{
	for (int turn = 0; turn < count; turn++) {
		int i = (int)((turn + demo->step) % count);
		double time_us;

		if (timed && race->method->paced)
			usleep(US_PER_S / STEPS_PER_S / count);
		time_us = painter_time_us(painters[i], race_scene(race, demo));
		total_us[i] += timed ? time_us : 0;
	}
}

struct race_result race_run(const struct race *race)
{
	const struct method *method = race->method;
	const struct painter_kind *kinds[] = { &our_painter, &pixman_direct_painter,
					       &pixman_shadowed_painter, method->other_peer };
	int count = method->other_peer ? PAINTERS_MAX : OTHER;
	struct painter *painters[PAINTERS_MAX];
	double mean_us[PAINTERS_MAX] = { 0 };
	struct demo_scenes demo;

	for (int i = 0; i < count; i++)
		painters[i] = painter_new(kinds[i], &race->options);
	race_open_demo(race, &demo);
	warm_up(race, &demo, painters[OURS]);
	for (int stretch = 0; stretch < method->stretches; stretch++) {
		for (int left = frames_of(race) / method->stretches; left > 0; left--) {
			demo_scenes_step(&demo);
			if (left <= method->timed_frames + CATCH_UP_FRAMES)
				time_frame(race, &demo, painters, count,
					   left <= method->timed_frames, mean_us);
		}
		for (int i = DIRECT; i < count; i++)
			painter_compare(painters[OURS], painters[i]);
	}
	demo_scenes_close(&demo);
	for (int i = 0; i < count; i++) {
		painter_free(painters[i]);
		mean_us[i] /= method->stretches * method->timed_frames;
	}
	return (struct race_result){ mean_us[OURS], fmin(mean_us[DIRECT], mean_us[SHADOWED]),
				     mean_us[OTHER] };
}

double race_written_per_changed(const struct race *race)
{
	struct painter *ours = painter_new(&our_painter, &race->options);
	size_t pixels = (size_t)ours->size.x * ours->size.y, written = 0, changed = 0;
	uint32_t *before = must(calloc(pixels, sizeof(*before)));
	struct demo_scenes demo;

	race_open_demo(race, &demo);
	for (int frame = 1; frame <= frames_of(race); frame++) {
		const uint32_t *hidden = ours->buffers[!ours->front].pixels;
		size_t written_before = painter_pixels_written(ours);
		bool counted = frame % COUNTED_STRIDE == 0;

		demo_scenes_step(&demo);
		if (counted)
			memcpy(before, hidden, pixels * sizeof(*before));
		our_painter.paint(ours, race_scene(race, &demo));
		for (size_t i = 0; counted && i < pixels; i++)
			changed += before[i] != hidden[i];
		written += counted ? painter_pixels_written(ours) - written_before : 0;
	}
	demo_scenes_close(&demo);
	free(before);
	painter_free(ours);
	return (double)written / (double)changed;
}
