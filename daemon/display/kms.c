// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The KMS back end. Events only set flags; proceed() then gives the worker one job at a time:
 * probe the cards, change to the screen that was found, or switch it on or off.
 */
#include "display/display.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "display/job.h"
#include "display/modes.h"
#include "display/presenter.h"
#include "display/report.h"
#include "loop/timer.h"
#include "loop/udev_monitor.h"
#include "render/theme.h"

/* A card that another program holds is polled, as no event says that it has let go. */
#define RETRY_US US_PER_S
#define RETRY_WHILE_OFF_US (30 * US_PER_S)

/* A second stall in a row shows that reopening the card did not help. */
#define STALLS_MAX 2

/* On a stalled card the kernel waits 10 s, several times over, before it lets go. */
#define JOB_TIMEOUT_US (90 * US_PER_S)

struct kms {
	struct display display;
	sd_event *loop;
	struct display_client client;
	struct display_options options;
	char connector[CONNECTOR_NAME_MAX];
	char font[PATH_MAX];
	sd_device_monitor *hotplug;
	sd_event_source *retry;

	bool on, enable_wanted, probe_wanted, close_wanted;
	char announced[CONNECTOR_NAME_MAX]; /* with @lit, what screen_changed() was last told */
	bool lit;
	int stalls; /* with no completed flip between them */

	struct worker *worker;
	struct kms_job job;
	int64_t job_began_us;

	struct presenter *presenter; /* while it exists, no job frees the screen or the output */
	struct error font_error;
};

static void proceed(struct kms *kms);

static struct kms *kms_of_job(struct job *base)
{
	return container_of(base, struct kms, job.base);
}

static void begin_job(struct kms *kms, void (*run)(struct job *), void (*done)(struct job *))
{
	kms->job.base.run = run;
	kms->job.base.done = done;
	kms->job_began_us = clock_now_us();
	worker_submit(kms->worker, &kms->job.base);
}

static void retry_later(struct kms *kms)
{
	timer_set(kms->retry, clock_now_us() + (kms->on ? RETRY_US : RETRY_WHILE_OFF_US));
}

static void announce_screen(struct kms *kms, const char *connector, bool lit)
{
	if (lit == kms->lit && !strcmp(connector, kms->announced))
		return;
	kms->lit = lit;
	snprintf(kms->announced, sizeof(kms->announced), "%s", connector);
	kms->client.screen_changed(kms->client.context, connector, lit);
}

static void stop_presenting(struct kms *kms)
{
	if (kms->presenter && presenter_has_flipped(kms->presenter))
		kms->stalls = 0;
	presenter_free(kms->presenter);
	kms->presenter = NULL;
}

/* The recovery from any error: close the card, and probe again after a wait. */
static void start_over(struct kms *kms, int error)
{
	stop_presenting(kms);
	kms->stalls += error == -ETIMEDOUT;
	kms->close_wanted = true;
	announce_screen(kms, "", false);
	retry_later(kms);
	report_failure(&kms->client.health, &kms->job.screen, error);
}

static void on_presenter_failed(void *context, int error)
{
	start_over(context, error);
	proceed(context);
}

static struct render_options picture_options(const struct kms *kms)
{
	const drmModeModeInfo *mode = &kms->job.output->mode;
	struct point aspect = kms->options.aspect;

	return (struct render_options){
		.width = mode->hdisplay,
		.height = mode->vdisplay,
		.aspect = aspect.x ? aspect : mode_aspect(mode, kms->job.screen.connector),
		.rotation = kms->options.rotation,
		.margins = kms->options.margins,
		.font = *kms->font_error.text ? NULL : kms->font,
		.theme = kms->options.theme,
	};
}

/* Falls back to the default font. If that fails too, it reports the error and returns NULL. */
static struct renderer *make_renderer(struct kms *kms)
{
	struct renderer *renderer = NULL;
	struct render_options options;
	struct error err;

	*kms->font_error.text = '\0';
	options = picture_options(kms);
	options.never_wait = true;
	if (!renderer_new(&options, &renderer, &kms->font_error))
		return renderer;
	options.font = NULL;
	if (renderer_new(&options, &renderer, &err)) {
		stop_presenting(kms);
		retry_later(kms);
		announce_screen(kms, "", false);
		report_no_renderer(&kms->client.health, &err);
	}
	return renderer;
}

static void start_presenting(struct kms *kms)
{
	const struct presenter_listener listener = { on_presenter_failed, kms };
	struct renderer *renderer = make_renderer(kms);
	int error;

	if (!renderer)
		return;
	error = presenter_new(kms->loop, &kms->client, &listener, kms->job.output, renderer,
			      &kms->presenter);
	if (error)
		start_over(kms, error);
	kms->enable_wanted = true;
}

static void announce_picture(struct kms *kms)
{
	report_picture(&kms->client.health, &kms->job.screen, &kms->job.output->mode, &kms->options,
		       &kms->font_error);
}

static void on_enabled(struct job *base)
{
	struct kms *kms = kms_of_job(base);

	if (kms->presenter && kms->job.error) {
		start_over(kms, kms->job.error);
	} else if (kms->presenter) {
		if (kms->job.enabled)
			presenter_resume(kms->presenter);
		announce_screen(kms, kms->job.screen.name, kms->job.enabled);
		announce_picture(kms);
	}
	proceed(kms);
}

static void on_changed(struct job *base)
{
	struct kms *kms = kms_of_job(base);
	const struct kms_job *job = &kms->job;

	if (job->error) {
		start_over(kms, job->error);
	} else if (job->output) {
		start_presenting(kms);
	} else {
		if (job->probe.outcome != PROBE_NOTHING)
			retry_later(kms);
		report_no_screen(&kms->client.health, &job->probe);
	}
	proceed(kms);
}

static void on_probed(struct job *base)
{
	struct kms *kms = kms_of_job(base);
	struct kms_job *job = &kms->job;

	if (kms->presenter && kms_job_found_same_screen(job)) {
		screen_release(&job->probe.found, job->screen.card.fd);
		announce_picture(kms);
	} else if (!kms->close_wanted) {
		stop_presenting(kms);
		announce_screen(kms, job->probe.found.name, false);
		begin_job(kms, kms_job_change, on_changed);
	}
	proceed(kms);
}

static void on_closed(struct job *base)
{
	proceed(kms_of_job(base));
}

static void begin_probe(struct kms *kms)
{
	struct kms_job *job = &kms->job;

	timer_set(kms->retry, TIME_NEVER);
	memcpy(job->connector, kms->connector, sizeof(job->connector));
	job->options = kms->options;
	job->options.connector = job->connector;
	begin_job(kms, kms_job_probe, on_probed);
}

static void begin_enable(struct kms *kms)
{
	kms->job.enabled = kms->on;
	announce_screen(kms, kms->job.screen.name, false);
	presenter_pause(kms->presenter);
	if (kms->on)
		presenter_prime(kms->presenter);
	begin_job(kms, kms_job_enable, on_enabled);
}

static bool take(bool *wanted)
{
	bool was_wanted = *wanted;

	*wanted = false;
	return was_wanted;
}

static void proceed(struct kms *kms)
{
	if (kms->job.base.busy)
		return;
	if (take(&kms->close_wanted))
		begin_job(kms, kms_job_close, on_closed);
	else if (take(&kms->enable_wanted) && kms->presenter)
		begin_enable(kms);
	else if (take(&kms->probe_wanted))
		begin_probe(kms);
}

static void want_probe(struct kms *kms)
{
	kms->probe_wanted = true;
	proceed(kms);
}

static int on_hotplug(sd_device_monitor *monitor, sd_device *device, void *data)
{
	want_probe(data);
	return 0;
}

static int on_retry(sd_event_source *source, uint64_t time_us, void *data)
{
	want_probe(data);
	return 0;
}

static int add_sources(struct kms *kms)
{
	static const char *const subsystems[] = { "drm", NULL };
	int ret = timer_new(kms->loop, SD_EVENT_PRIORITY_NORMAL, on_retry, kms, &kms->retry);

	if (ret >= 0)
		ret = udev_monitor_new(kms->loop, subsystems, on_hotplug, kms, &kms->hotplug);
	if (ret >= 0)
		ret = worker_new(kms->loop, "display", &kms->worker);
	return ret;
}

static int adopt_options(struct kms *kms, const struct display_options *options)
{
	if (strlen(options->font ?: "") >= sizeof(kms->font))
		return -ENAMETOOLONG;
	snprintf(kms->font, sizeof(kms->font), "%s", options->font ?: "");
	snprintf(kms->connector, sizeof(kms->connector), "%s", options->connector ?: "");
	theme_ref(options->theme);
	theme_unref(kms->options.theme);
	kms->options = *options;
	kms->options.connector = kms->connector;
	kms->options.font = kms->font;
	return 0;
}

static void kms_free(struct display *display)
{
	struct kms *kms = container_of(display, struct kms, display);

	kms->job.base.done = NULL;
	worker_free(kms->worker);
	stop_presenting(kms);
	kms_job_close(&kms->job.base);
	sd_device_monitor_unref(kms->hotplug);
	sd_event_source_disable_unref(kms->retry);
	theme_unref(kms->options.theme);
	free(kms);
}

static void kms_invalidate(struct display *display)
{
	struct kms *kms = container_of(display, struct kms, display);

	if (kms->presenter)
		presenter_invalidate(kms->presenter);
}

static void kms_set_power(struct display *display, bool on)
{
	struct kms *kms = container_of(display, struct kms, display);

	if (kms->on == on)
		return;
	kms->on = on;
	kms->enable_wanted = true;
	kms->probe_wanted |= on && !kms->presenter;
	proceed(kms);
}

static bool same_screen(const struct display_options *a, const struct display_options *b)
{
	return !strcmp(a->connector ?: "", b->connector ?: "") && a->width == b->width &&
	       a->height == b->height && a->refresh_hz == b->refresh_hz;
}

static bool same_picture(const struct display_options *a, const struct display_options *b)
{
	return !strcmp(a->font ?: "", b->font ?: "") && a->rotation == b->rotation &&
	       a->aspect.x == b->aspect.x && a->aspect.y == b->aspect.y && a->theme == b->theme &&
	       !memcmp(&a->margins, &b->margins, sizeof(a->margins));
}

static int kms_configure(struct display *display, const struct display_options *options)
{
	struct kms *kms = container_of(display, struct kms, display);
	bool other_screen = !same_screen(&kms->options, options);
	bool other_picture = !same_picture(&kms->options, options);
	int error = adopt_options(kms, options);

	if (error)
		return error;
	if (kms->presenter && (other_picture || *kms->font_error.text)) {
		struct renderer *renderer = make_renderer(kms);

		if (renderer) {
			presenter_set_renderer(kms->presenter, renderer);
			announce_picture(kms);
		}
	}
	if (other_screen)
		want_probe(kms);
	return 0;
}

static bool kms_responsive(const struct display *display)
{
	const struct kms *kms = container_of(display, struct kms, display);

	if (kms->job.base.busy && clock_now_us() - kms->job_began_us > JOB_TIMEOUT_US)
		return false;
	return kms->stalls < STALLS_MAX ||
	       (kms->presenter && presenter_has_flipped(kms->presenter));
}

static struct render_options kms_screenshot_options(const struct display *display)
{
	const struct kms *kms = container_of(display, struct kms, display);
	struct render_options options = { FIELD_WIDTH, FIELD_HEIGHT, .font = kms->font,
					  .theme = kms->options.theme };

	if (kms->presenter)
		options = picture_options(kms);
	return render_as_seen(&options);
}

static int kms_new(sd_event *loop, const struct display_options *options,
		   const struct display_client *client, struct display **result)
{
	struct kms *kms = calloc(1, sizeof(*kms));
	int ret;

	if (!kms)
		return -ENOMEM;
	kms->display.ops = &kms_display_ops;
	kms->loop = loop;
	kms->client = *client;
	kms->on = true;
	kms->lit = true; /* so that a first "no screen" counts as a change */
	kms->job.screen = NO_SCREEN;
	kms->job.probe.found = NO_SCREEN;

	ret = adopt_options(kms, options);
	if (ret >= 0)
		ret = add_sources(kms);
	if (ret < 0) {
		kms_free(&kms->display);
		return ret;
	}
	want_probe(kms);
	*result = &kms->display;
	return 0;
}

const struct display_ops kms_display_ops = {
	.create = kms_new,
	.free = kms_free,
	.invalidate = kms_invalidate,
	.set_power = kms_set_power,
	.configure = kms_configure,
	.responsive = kms_responsive,
	.screenshot_options = kms_screenshot_options,
};
