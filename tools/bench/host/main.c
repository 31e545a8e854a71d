// SPDX-License-Identifier: GPL-2.0-or-later
/* The cost of a frame, beside SDL2 and memset. docs/performance.md has the method. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#include "tests/support/demo_scenes.h"
#include "tools/bench/figures.h"
#include "tools/bench/host/sdl_peer.h"

/* The quiz comes last, and is left out: its picture is all but still. */
#define MEASURED_GAMES game_find("quiz")

#define PLAY_FRAMES (60 * STEPS_PER_S)

/* A whole redraw takes much the same time in any frame, so a few frames will do. */
#define SAMPLES 20

/* Of a whole redraw, the quickest counts: the others had a cold cache or a busy neighbour. */
#define TRIES 3
#define ROUNDS 12

#define CROWD 10

/* SDL rounds its blending otherwise. */
#define CHANNEL_TOLERANCE 8

static const struct point small = { 640, 480 }, full_hd = { 1920, 1080 }, ultra_hd = { 3840, 2160 };

/* One game on one screen. */
struct stage {
	struct demo_scenes demo;
	struct renderer *renderer;
	struct framebuffer buffers[RENDER_BUFFERS];
	size_t buffer_size;
	int front;
	struct scene scene;
};

static double cpu_time_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

/* The mode with the most to draw. */
static int richest_mode(int game)
{
	return max(game_find_mode(games[game], "arcade"), 0);
}

static struct stage *stage_new(int game, struct point size, int rotation)
{
	struct render_options options = { .width = size.x, .height = size.y, .rotation = rotation };
	struct stage *stage = calloc(1, sizeof(*stage));
	struct error error;

	if (!stage)
		err(EXIT_FAILURE, "a stage");
	if (renderer_new(&options, &stage->renderer, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	stage->buffer_size = sizeof(uint32_t) * size.x * size.y;
	for (int i = 0; i < RENDER_BUFFERS; i++) {
		void *pixels = mmap(NULL, stage->buffer_size, PROT_READ | PROT_WRITE,
				    MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);

		if (pixels == MAP_FAILED)
			err(EXIT_FAILURE, "a buffer");
		stage->buffers[i] = (struct framebuffer){ pixels, size.x * sizeof(uint32_t) };
	}
	demo_scenes_open(&stage->demo, game, richest_mode(game));
	return stage;
}

static void stage_free(struct stage *stage)
{
	for (int i = 0; i < RENDER_BUFFERS; i++)
		munmap(stage->buffers[i].pixels, stage->buffer_size);
	renderer_free(stage->renderer);
	demo_scenes_close(&stage->demo);
	free(stage);
}

static void fetch_scene(struct stage *stage)
{
	demo_scenes_draw(&stage->demo, renderer_margin(stage->renderer), &stage->scene);
}

static void fetch_next_sample(struct stage *stage)
{
	for (int i = 0; i < PLAY_FRAMES / SAMPLES; i++)
		demo_scenes_step(&stage->demo);
	fetch_scene(stage);
}

/* Everything on the field again and again, each time at another place. */
static void multiply(struct scene *scene, int times)
{
	size_t count = scene->count;

	for (int copy = 1; copy < times; copy++) {
		for (size_t i = 0; i < count; i++) {
			struct scene_item item = scene->items[i];

			if (item.outside)
				continue;
			if (scene->count == SCENE_ITEMS_MAX)
				errx(EXIT_FAILURE, "a scene has no room for so many items");
			item.box.x = (item.box.x + copy * FIELD_WIDTH / times) % FIELD_WIDTH;
			item.box.y = (item.box.y + copy * 3 * FIELD_HEIGHT / times) % FIELD_HEIGHT;
			scene->items[scene->count++] = item;
		}
	}
}

/* All that the daemon does for a frame but the flip, from the first frame of a cold renderer. */
static struct samples time_play(int game, struct point size, int crowd)
{
	struct stage *stage = stage_new(game, size, 0);
	struct samples times = { 0 };

	for (int frame = 0; frame < PLAY_FRAMES; frame++) {
		double start_us = cpu_time_us();

		fetch_scene(stage);
		multiply(&stage->scene, crowd);
		if (!renderer_holds(stage->renderer, &stage->scene, stage->front)) {
			stage->front = !stage->front;
			renderer_paint(stage->renderer, &stage->scene, stage->front,
				       &stage->buffers[stage->front]);
		}
		samples_add(&times, cpu_time_us() - start_us);
		demo_scenes_step(&stage->demo);
	}
	stage_free(stage);
	return times;
}

static double mean_frame_us(int game, struct point size, int crowd)
{
	struct samples times = time_play(game, size, crowd);

	return samples_mean(&times);
}

static double quickest_us(void (*work)(void *), void *context)
{
	double best_us = INFINITY;

	for (int i = 0; i < TRIES; i++) {
		double start_us = cpu_time_us();

		work(context);
		best_us = fmin(best_us, cpu_time_us() - start_us);
	}
	return best_us;
}

static void redraw(void *context)
{
	struct stage *stage = context;

	renderer_forget(stage->renderer);
	renderer_paint(stage->renderer, &stage->scene, 0, &stage->buffers[0]);
}

static void wipe(void *context)
{
	struct stage *stage = context;

	memset(stage->buffers[0].pixels, 0x11, stage->buffer_size);
}

static void redraw_with_sdl(void *peer)
{
	sdl_peer_draw(peer);
}

/* A peer that drew something else would be no peer. */
static void check_same_picture(struct stage *stage)
{
	const uint8_t *ours = (void *)stage->buffers[0].pixels;
	const uint8_t *theirs = (void *)stage->buffers[1].pixels;

	redraw(stage);
	for (size_t i = 0; i < stage->buffer_size; i++)
		if (i % sizeof(uint32_t) != 3 && abs(ours[i] - theirs[i]) > CHANNEL_TOLERANCE)
			errx(EXIT_FAILURE, "SDL's picture of %s differs at byte %zu: %d, not %d",
			     games[stage->demo.game]->name, i, theirs[i], ours[i]);
}

static double mean_sdl_us(int game, bool scaled_up)
{
	struct stage *stage = stage_new(game, full_hd, 0);
	struct sdl_peer *peer = sdl_peer_new(&stage->buffers[1], full_hd, scaled_up);
	struct samples times = { 0 };

	for (int sample = 0; sample < SAMPLES; sample++) {
		fetch_next_sample(stage);
		sdl_peer_prepare(peer, &stage->scene);
		samples_add(&times, quickest_us(redraw_with_sdl, peer));
		if (!scaled_up && sample % 4 == 0)
			check_same_picture(stage);
	}
	sdl_peer_free(peer);
	stage_free(stage);
	return samples_mean(&times);
}

static void compare_with_sdl(void)
{
	struct samples speedups = { 0 };

	for (int game = 0; game < MEASURED_GAMES; game++) {
		const char *name = games[game]->name;
		struct samples ours = time_play(game, full_hd, 1);
		double full_us = mean_sdl_us(game, false), scaled_us = mean_sdl_us(game, true);
		double speedup = fmin(full_us, scaled_us) / samples_mean(&ours);

		figure(samples_mean(&ours), "frame_us_%s", name);
		figure(samples_percentile(&ours, 99), "frame_p99_us_%s", name);
		figure(full_us, "sdl_full_size_us_%s", name);
		figure(scaled_us, "sdl_scaled_up_us_%s", name);
		figure(fmin(full_us, scaled_us), "sdl_us_%s", name);
		figure(speedup, "frame_speedup_%s", name);
		samples_add(&speedups, speedup);
	}
	figure(samples_median(&speedups), "frame_speedup");
	figure(samples_percentile(&speedups, 0), "frame_speedup_worst");
}

struct redraws {
	double ours_us[SAMPLES], memset_us[SAMPLES];
};

static void keep_least(double *least, double value)
{
	*least = *least ? fmin(*least, value) : value;
}

static void time_redraws(int game, int rotation, struct redraws *best)
{
	struct stage *stage = stage_new(game, full_hd, rotation);

	for (int sample = 0; sample < SAMPLES; sample++) {
		fetch_next_sample(stage);
		keep_least(&best->ours_us[sample], quickest_us(redraw, stage));
		keep_least(&best->memset_us[sample], quickest_us(wipe, stage));
	}
	stage_free(stage);
}

static void compare_with_memset(void)
{
	struct redraws *best = calloc(MEASURED_GAMES, 2 * sizeof(*best));
	double worst_us = 0, worst_memset_us = 1;

	if (!best)
		err(EXIT_FAILURE, "the timings");
	for (int round = 0; round < ROUNDS; round++)
		for (int i = 0; i < MEASURED_GAMES * 2; i++)
			time_redraws(i / 2, i % 2 * 90, &best[i]);

	for (int i = 0; i < MEASURED_GAMES * 2; i++) {
		double ours_us = samples_mean(&(struct samples){ best[i].ours_us, SAMPLES });
		double memset_us = samples_mean(&(struct samples){ best[i].memset_us, SAMPLES });

		figure(ours_us, "full_frame_%sus_%s", i % 2 ? "rotated_" : "", games[i / 2]->name);
		if (ours_us / memset_us > worst_us / worst_memset_us) {
			worst_us = ours_us;
			worst_memset_us = memset_us;
		}
	}
	free(best);
	figure(worst_us, "full_frame_us");
	figure(worst_memset_us, "memset_us");
	figure(worst_us / worst_memset_us, "full_frame_vs_memset");
}

static void time_other_loads(void)
{
	for (int game = 0; game < MEASURED_GAMES; game++) {
		figure(mean_frame_us(game, small, 1), "frame_480p_us_%s", games[game]->name);
		figure(mean_frame_us(game, ultra_hd, 1), "frame_2160p_us_%s", games[game]->name);
	}
	/* The game in which most things move. */
	figure(mean_frame_us(game_find("flyshoot"), full_hd, CROWD), "frame_crowded_us_flyshoot");
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} parts[] = {
		{ "sdl", compare_with_sdl },
		{ "memset", compare_with_memset },
		{ "loads", time_other_loads },
	};
	bool ran = false;

	for (size_t i = 0; i < ARRAY_SIZE(parts) && argc <= 2; i++) {
		if (argc == 1 || !strcmp(argv[1], parts[i].name)) {
			parts[i].run();
			ran = true;
		}
	}
	if (!ran)
		errx(EXIT_USAGE, "usage: bench-host [sdl|memset|loads]");
	return EXIT_SUCCESS;
}
