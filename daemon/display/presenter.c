// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/presenter.h"

#include <errno.h>
#include <stdlib.h>

#include "display/frame_scheduler.h"
#include "display/modes.h"
#include "loop/timer.h"

/* After input, so that a frame shows all that has arrived. */
#define FRAME_PRIORITY (SD_EVENT_PRIORITY_NORMAL + 1)

#define FLIP_TIMEOUT_US US_PER_S

/* The screen's clock drifts against ours, so an old vblank says little about the next. */
#define VBLANK_TRUST_US (250 * US_PER_MS)

/* Repainting more than a quarter of the screen counts as a full repaint. */
#define FULL_REPAINT_SHARE 4

enum phase {
	PHASE_IDLE,
	PHASE_PLANNED, /* the timer says when to draw */
	PHASE_AWAITING_FLIP, /* the timer says when to give up */
};

struct presenter {
	const struct display_client *client;
	struct presenter_listener listener;
	struct output *output;
	struct renderer *renderer;
	struct renderer *next_renderer; /* takes over once its backdrop has been decoded */
	sd_event_source *timer, *flips;
	enum phase phase;
	bool running, stale, flip_pending, has_vblanks, has_flipped;
	struct frame_scheduler scheduler;
	int64_t drawn_for_us;
	struct scene scene;
};

/* A flip does not wake the loop while a frame is planned: that frame collects it. */
static void enter_phase(struct presenter *presenter, enum phase phase, int64_t until_us)
{
	bool collected_later = phase == PHASE_PLANNED && presenter->flip_pending;

	presenter->phase = phase;
	timer_set(presenter->timer, until_us);
	sd_event_source_set_enabled(presenter->flips, collected_later ? SD_EVENT_OFF : SD_EVENT_ON);
}

static void await_flip(struct presenter *presenter)
{
	enter_phase(presenter, PHASE_AWAITING_FLIP, clock_now_us() + FLIP_TIMEOUT_US);
}

static void plan_frame(struct presenter *presenter)
{
	struct frame_scheduler *scheduler = &presenter->scheduler;
	int64_t now_us = clock_now_us();

	if (presenter->has_vblanks && now_us - scheduler->vblank_us > VBLANK_TRUST_US)
		output_last_vblank(presenter->output, &scheduler->vblank_us);
	scheduler_plan(scheduler, now_us);
	enter_phase(presenter, PHASE_PLANNED, scheduler->wake_us);
}

/* The first flip and a timed cue's are reported, so they cannot wait for the next frame. */
static void proceed(struct presenter *presenter)
{
	bool frame_wanted = presenter->running && presenter->stale;
	bool flip_is_urgent = !presenter->has_flipped || presenter->scene.timed_cue;

	if (presenter->flip_pending && (flip_is_urgent || !frame_wanted))
		await_flip(presenter);
	else if (frame_wanted)
		plan_frame(presenter);
	else
		enter_phase(presenter, PHASE_IDLE, TIME_NEVER);
}

static void fetch_scene(struct presenter *presenter, int64_t when_us)
{
	presenter->drawn_for_us = max(presenter->drawn_for_us, when_us);
	if (presenter->next_renderer && renderer_is_ready(presenter->next_renderer)) {
		renderer_free(presenter->renderer);
		presenter->renderer = presenter->next_renderer;
		presenter->next_renderer = NULL;
	}
	presenter->stale = presenter->next_renderer;
	scene_begin(&presenter->scene, renderer_margin(presenter->renderer));
	presenter->client->draw(presenter->client->context, presenter->drawn_for_us,
				&presenter->scene);
	presenter->stale |= presenter->scene.moving;
}

static size_t paint(struct presenter *presenter, int index)
{
	return renderer_paint(presenter->renderer, &presenter->scene, index,
			      &presenter->output->buffers[index].memory);
}

static int present(struct presenter *presenter)
{
	struct output *output = presenter->output;
	size_t full_pixels =
		(size_t)output->mode.hdisplay * output->mode.vdisplay / FULL_REPAINT_SHARE;
	bool full_repaint;
	int error;

	scheduler_woke(&presenter->scheduler, clock_now_us());
	fetch_scene(presenter, presenter->scheduler.target_us);
	/* The first frame is always flipped, or a still picture would hide a stalled card. */
	if (presenter->has_flipped &&
	    renderer_holds(presenter->renderer, &presenter->scene, output->front)) {
		presenter->stale |= renderer_lacks_picture(presenter->renderer);
		proceed(presenter);
		return 0;
	}
	full_repaint = paint(presenter, !output->front) > full_pixels;
	presenter->stale |= renderer_lacks_picture(presenter->renderer);
	error = output_flip(output);
	/* Busy means that the card is still waiting for the vblank of its modeset. */
	if (error)
		return error == -EBUSY ? -ETIMEDOUT : error;
	scheduler_committed(&presenter->scheduler, clock_now_us(), full_repaint);
	presenter->flip_pending = true;
	proceed(presenter);
	return 0;
}

/* Returns whether the pending flip has just completed, or a negative errno value. */
static int collect_flip(struct presenter *presenter)
{
	struct frame_scheduler *scheduler = &presenter->scheduler;
	int64_t vblank_us;
	int ret = output_read_flip(presenter->output, &vblank_us);

	/* An earlier output on this card may have left an event behind. */
	if (ret <= 0 || !presenter->flip_pending)
		return min(ret, 0);
	/* Without vblanks a flip completes at once, and the mode's rate alone times frames. */
	scheduler_flipped(scheduler,
			  presenter->has_vblanks ? vblank_us : scheduler->drawn_target_us);
	presenter->flip_pending = false;
	presenter->has_flipped = true;
	if (presenter->scene.timed_cue && presenter->client->cue_shown)
		presenter->client->cue_shown(presenter->client->context, scheduler->vblank_us);
	return true;
}

static int run_planned_frame(struct presenter *presenter)
{
	int ret = presenter->flip_pending ? collect_flip(presenter) : 0;

	if (ret < 0)
		return ret;
	if (!presenter->flip_pending)
		return present(presenter);
	await_flip(presenter);
	return 0;
}

static void fail(struct presenter *presenter, int error)
{
	presenter->running = false;
	enter_phase(presenter, PHASE_IDLE, TIME_NEVER);
	sd_event_source_set_enabled(presenter->flips, SD_EVENT_OFF);
	presenter->listener.failed(presenter->listener.context, error);
}

static int on_timer(sd_event_source *source, uint64_t time_us, void *data)
{
	struct presenter *presenter = data;
	int error = presenter->phase == PHASE_PLANNED ? run_planned_frame(presenter) : -ETIMEDOUT;

	if (error)
		fail(presenter, error);
	return 0;
}

static int on_flip(sd_event_source *source, int fd, uint32_t events, void *data)
{
	struct presenter *presenter = data;
	int ret = collect_flip(presenter);

	if (ret < 0)
		fail(presenter, ret);
	else if (ret)
		proceed(presenter);
	return 0;
}

static int add_sources(struct presenter *presenter, sd_event *loop)
{
	int ret = timer_new(loop, FRAME_PRIORITY, on_timer, presenter, &presenter->timer);

	if (ret >= 0)
		ret = sd_event_add_io(loop, &presenter->flips, presenter->output->pipeline.fd,
				      EPOLLIN, on_flip, presenter);
	return ret;
}

int presenter_new(sd_event *loop, const struct display_client *client,
		  const struct presenter_listener *listener, struct output *output,
		  struct renderer *renderer, struct presenter **result)
{
	struct presenter *presenter = calloc(1, sizeof(*presenter));
	int ret;

	if (!presenter) {
		renderer_free(renderer);
		return -ENOMEM;
	}
	presenter->client = client;
	presenter->listener = *listener;
	presenter->output = output;
	presenter->renderer = renderer;
	ret = add_sources(presenter, loop);
	if (ret < 0) {
		presenter_free(presenter);
		return ret;
	}
	*result = presenter;
	return 0;
}

void presenter_free(struct presenter *presenter)
{
	if (!presenter)
		return;
	sd_event_source_disable_unref(presenter->timer);
	sd_event_source_disable_unref(presenter->flips);
	renderer_free(presenter->renderer);
	renderer_free(presenter->next_renderer);
	free(presenter);
}

void presenter_set_renderer(struct presenter *presenter, struct renderer *renderer)
{
	renderer_free(presenter->next_renderer);
	presenter->next_renderer = renderer;
	presenter_invalidate(presenter);
}

void presenter_pause(struct presenter *presenter)
{
	presenter->running = false;
	if (presenter->phase == PHASE_PLANNED)
		proceed(presenter);
}

void presenter_resume(struct presenter *presenter)
{
	const struct output *output = presenter->output;

	scheduler_start(&presenter->scheduler, mode_period_ns(&output->mode),
			mode_blanking_us(&output->mode), clock_now_us());
	presenter->has_vblanks = output_last_vblank(output, &presenter->scheduler.vblank_us);
	presenter->running = true;
	presenter_invalidate(presenter);
}

void presenter_prime(struct presenter *presenter)
{
	fetch_scene(presenter, clock_now_us());
	paint(presenter, presenter->output->front);
}

void presenter_invalidate(struct presenter *presenter)
{
	presenter->stale = true;
	if (presenter->running && presenter->phase == PHASE_IDLE)
		plan_frame(presenter);
}

bool presenter_has_flipped(const struct presenter *presenter)
{
	return presenter->has_flipped;
}
