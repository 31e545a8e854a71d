// SPDX-License-Identifier: GPL-2.0-or-later
/* The usual game loop, on our own parts: after each vblank it reads input, draws and flips. */
#include <err.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "app/hardware.h"
#include "cabinet/cabinet.h"
#include "display/modes.h"
#include "display/output.h"
#include "loop/clock.h"
#include "tools/bench/guest/measures.h"

static void check(int ret, const char *what)
{
	if (ret < 0)
		errx(EXIT_FAILURE, "%s: %s", what, strerror(-ret));
}

static void on_input(void *cabinet, const struct input *input)
{
	cabinet_input(cabinet, input);
}

static struct cabinet *start_arkanoid(sd_event *loop)
{
	static struct input_mux mux = { on_input };
	struct cabinet_options options;
	struct error error;
	struct hardware *hardware;

	cabinet_default_options(&options);
	mux.context = cabinet_new(&options, NULL, 0, clock_now_us());
	if (!mux.context)
		err(EXIT_FAILURE, "the cabinet");
	check(cabinet_start_game(mux.context, "arkanoid", "classic", clock_now_us(), &error),
	      "the game");
	check(board_hardware_ops.create(
		      loop, &(struct board_config){ .backend = BOARD_MODULE, .self_tuning = true },
		      &(struct hardware_listener){ &mux }, &hardware),
	      "the board");
	return mux.context;
}

static struct output *light_screen(void)
{
	struct output *output;
	struct probe probe;

	probe_cards(&(struct display_options){ .connector = "" }, &NO_SCREEN, &probe);
	if (probe.outcome != PROBE_FOUND)
		errx(EXIT_FAILURE, "%s", probe.err.text);
	check(output_new(&probe.found, &output), "the screen");
	check(output_enable(output, true), "the screen");
	return output;
}

static void flip_and_wait(struct output *output, int64_t *vblank_us)
{
	check(output_flip(output), "a flip");
	poll(&(struct pollfd){ .fd = output->pipeline.fd, .events = POLLIN }, 1, -1);
	check(output_read_flip(output, vblank_us), "a flip");
}

void run_vblank_loop(void)
{
	static struct scene scene;
	struct output *output = light_screen();
	struct render_options options = { .width = output->mode.hdisplay,
					  .height = output->mode.vdisplay };
	int64_t period_us = mode_period_ns(&output->mode) / NS_PER_US, vblank_us;
	struct renderer *renderer;
	struct cabinet *cabinet;
	struct error err;
	sd_event *loop;

	check(renderer_new(&options, &renderer, &err), "the renderer");
	check(sd_event_default(&loop), "the event loop");
	cabinet = start_arkanoid(loop);
	for (;;) {
		flip_and_wait(output, &vblank_us);
		while (sd_event_run(loop, 0) > 0)
			continue;
		cabinet_advance(cabinet, clock_now_us());
		scene_begin(&scene, renderer_margin(renderer));
		cabinet_draw(cabinet, vblank_us + period_us, &scene);
		renderer_paint(renderer, &scene, !output->front,
			       &output->buffers[!output->front].memory);
	}
}
