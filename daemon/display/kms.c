// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Keeps the best screen lit. Events only note what is wanted; proceed() then sets off one
 * chore at a time: survey the cards, change to what was found, set its power.
 */
#include "display/display.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-device.h>

#include "display/job.h"
#include "display/presenter.h"
#include "display/report.h"
#include "loop/clock.h"

/* No event says that another program has let go of a card. */
#define RETRY_US US_PER_S
#define RETRY_WHILE_OFF_US (30 * US_PER_S)
#define RETRY_ACCURACY_US (50 * US_PER_MS)

/* The second shows that opening the card anew was no cure. */
#define STALLS_MAX 2

/* On a stalled card the kernel waits 10 s, several times over, before it lets go. */
#define JOB_TIMEOUT_US (90 * US_PER_S)

struct display {
	sd_event *loop;
	struct display_client client;
	struct display_options options;
	char connector[CONNECTOR_NAME_MAX];
	char font[PATH_MAX];
	sd_device_monitor *hotplug;
	sd_event_source *retry;

	bool on, enable_wanted, probe_wanted, close_wanted;
	int stalls; /* with no completed flip between them */

	struct worker *worker;
	struct kms_job job;
	int64_t job_began_us;

	struct presenter *presenter; /* while there is one, the screen and the output stay */
	struct error font_error;
};

static void proceed(struct display *display);

static struct display *display_of(struct job *base)
{
	return container_of(base, struct display, job.base);
}

static void begin_job(struct display *display, void (*run)(struct job *),
		      void (*done)(struct job *))
{
	display->job.base.run = run;
	display->job.base.done = done;
	display->job_began_us = clock_now_us();
	worker_submit(display->worker, &display->job.base);
}

static void retry_later(struct display *display)
{
	sd_event_source_set_time(display->retry,
				 clock_now_us() + (display->on ? RETRY_US : RETRY_WHILE_OFF_US));
	sd_event_source_set_enabled(display->retry, SD_EVENT_ONESHOT);
}

static void stop_presenting(struct display *display)
{
	if (display->presenter && presenter_has_flipped(display->presenter))
		display->stalls = 0;
	presenter_free(display->presenter);
	display->presenter = NULL;
}

/* Whatever went wrong, the cure to try is to close the card and find it again. */
static void start_over(struct display *display, int error)
{
	stop_presenting(display);
	display->stalls += error == -ETIMEDOUT;
	display->close_wanted = true;
	retry_later(display);
	report_failure(&display->client.health, &display->job.screen, error);
}

static void on_presenter_failed(void *context, int error)
{
	start_over(context, error);
	proceed(context);
}

static struct render_options picture_options(const struct display *display)
{
	return (struct render_options){
		.width = display->job.output->mode.hdisplay,
		.height = display->job.output->mode.vdisplay,
		.rotation = display->options.rotation,
		.margins = display->options.margins,
		.font = *display->font_error.text ? NULL : display->font,
	};
}

/* A font that has gone missing is no reason for a dark screen. NULL has been reported. */
static struct renderer *make_renderer(struct display *display)
{
	struct renderer *renderer = NULL;
	struct render_options options;
	struct error err;

	*display->font_error.text = '\0';
	options = picture_options(display);
	if (!renderer_new(&options, &renderer, &display->font_error))
		return renderer;
	options.font = NULL;
	if (renderer_new(&options, &renderer, &err)) {
		stop_presenting(display);
		retry_later(display);
		report_no_renderer(&display->client.health, &err);
	}
	return renderer;
}

static void start_presenting(struct display *display)
{
	const struct presenter_listener listener = { on_presenter_failed, display };
	struct renderer *renderer = make_renderer(display);
	int error;

	if (!renderer)
		return;
	error = presenter_new(display->loop, &display->client, &listener, display->job.output,
			      renderer, &display->presenter);
	if (error)
		start_over(display, error);
	display->enable_wanted = true;
}

static void announce_picture(struct display *display)
{
	report_picture(&display->client.health, &display->job.screen, &display->job.output->mode,
		       &display->options, &display->font_error);
}

static void on_enabled(struct job *base)
{
	struct display *display = display_of(base);

	if (display->presenter && display->job.error) {
		start_over(display, display->job.error);
	} else if (display->presenter) {
		if (display->job.enabled)
			presenter_resume(display->presenter);
		announce_picture(display);
	}
	proceed(display);
}

static void on_changed(struct job *base)
{
	struct display *display = display_of(base);
	const struct kms_job *job = &display->job;

	if (job->error) {
		start_over(display, job->error);
	} else if (job->output) {
		start_presenting(display);
	} else {
		if (job->probe.outcome != PROBE_NOTHING)
			retry_later(display);
		report_no_screen(&display->client.health, &job->probe);
	}
	proceed(display);
}

static void on_probed(struct job *base)
{
	struct display *display = display_of(base);
	struct kms_job *job = &display->job;

	if (display->presenter && kms_job_found_same_screen(job)) {
		screen_release(&job->probe.found, job->screen.card.fd);
		announce_picture(display);
	} else if (!display->close_wanted) {
		stop_presenting(display);
		begin_job(display, kms_job_change, on_changed);
	}
	proceed(display);
}

static void on_closed(struct job *base)
{
	proceed(display_of(base));
}

static void begin_probe(struct display *display)
{
	struct kms_job *job = &display->job;

	sd_event_source_set_enabled(display->retry, SD_EVENT_OFF);
	memcpy(job->connector, display->connector, sizeof(job->connector));
	job->options = display->options;
	job->options.connector = job->connector;
	begin_job(display, kms_job_probe, on_probed);
}

static void begin_enable(struct display *display)
{
	display->job.enabled = display->on;
	presenter_pause(display->presenter);
	if (display->on)
		presenter_prime(display->presenter);
	begin_job(display, kms_job_enable, on_enabled);
}

static bool take(bool *wanted)
{
	bool was_wanted = *wanted;

	*wanted = false;
	return was_wanted;
}

static void proceed(struct display *display)
{
	if (display->job.base.busy)
		return;
	if (take(&display->close_wanted))
		begin_job(display, kms_job_close, on_closed);
	else if (take(&display->enable_wanted) && display->presenter)
		begin_enable(display);
	else if (take(&display->probe_wanted))
		begin_probe(display);
}

static void want_probe(struct display *display)
{
	display->probe_wanted = true;
	proceed(display);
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

static int add_sources(struct display *display)
{
	int ret = sd_event_add_time(display->loop, &display->retry, CLOCK_MONOTONIC, UINT64_MAX,
				    RETRY_ACCURACY_US, on_retry, display);

	if (ret >= 0)
		ret = sd_device_monitor_new(&display->hotplug);
	if (ret >= 0)
		ret = sd_device_monitor_filter_add_match_subsystem_devtype(display->hotplug, "drm",
									   NULL);
	if (ret >= 0)
		ret = sd_device_monitor_attach_event(display->hotplug, display->loop);
	if (ret >= 0)
		ret = sd_device_monitor_start(display->hotplug, on_hotplug, display);
	if (ret >= 0)
		ret = worker_new(display->loop, "display", &display->worker);
	return ret;
}

static const char *or_empty(const char *text)
{
	return text ? text : "";
}

static int adopt_options(struct display *display, const struct display_options *options)
{
	if (strlen(or_empty(options->font)) >= sizeof(display->font))
		return -ENAMETOOLONG;
	snprintf(display->font, sizeof(display->font), "%s", or_empty(options->font));
	snprintf(display->connector, sizeof(display->connector), "%s",
		 or_empty(options->connector));
	display->options = *options;
	display->options.connector = display->connector;
	display->options.font = display->font;
	return 0;
}

int display_new(sd_event *loop, const struct display_options *options,
		const struct display_client *client, struct display **result)
{
	struct display *display = calloc(1, sizeof(*display));
	int ret;

	if (!display)
		return -ENOMEM;
	display->loop = loop;
	display->client = *client;
	display->on = true;
	display->job.screen = NO_SCREEN;
	display->job.probe.found = NO_SCREEN;

	ret = adopt_options(display, options);
	if (ret >= 0)
		ret = add_sources(display);
	if (ret < 0) {
		display_free(display);
		return ret;
	}
	want_probe(display);
	*result = display;
	return 0;
}

void display_free(struct display *display)
{
	if (!display)
		return;
	display->job.base.done = NULL;
	worker_free(display->worker);
	stop_presenting(display);
	kms_job_close(&display->job.base);
	sd_device_monitor_unref(display->hotplug);
	sd_event_source_disable_unref(display->retry);
	free(display);
}

void display_invalidate(struct display *display)
{
	if (display->presenter)
		presenter_invalidate(display->presenter);
}

void display_set_power(struct display *display, bool on)
{
	if (display->on == on)
		return;
	display->on = on;
	display->enable_wanted = true;
	display->probe_wanted |= on && !display->presenter;
	proceed(display);
}

static bool same_screen(const struct display_options *a, const struct display_options *b)
{
	return !strcmp(or_empty(a->connector), or_empty(b->connector)) && a->width == b->width &&
	       a->height == b->height && a->refresh_hz == b->refresh_hz;
}

static bool same_picture(const struct display_options *a, const struct display_options *b)
{
	return !strcmp(or_empty(a->font), or_empty(b->font)) && a->rotation == b->rotation &&
	       !memcmp(&a->margins, &b->margins, sizeof(a->margins));
}

int display_configure(struct display *display, const struct display_options *options)
{
	bool other_screen = !same_screen(&display->options, options);
	bool other_picture = !same_picture(&display->options, options);
	int error = adopt_options(display, options);

	if (error)
		return error;
	if (display->presenter && (other_picture || *display->font_error.text)) {
		struct renderer *renderer = make_renderer(display);

		if (renderer) {
			presenter_set_renderer(display->presenter, renderer);
			announce_picture(display);
		}
	}
	if (other_screen)
		want_probe(display);
	return 0;
}

bool display_responsive(const struct display *display)
{
	if (display->job.base.busy && clock_now_us() - display->job_began_us > JOB_TIMEOUT_US)
		return false;
	return display->stalls < STALLS_MAX ||
	       (display->presenter && presenter_has_flipped(display->presenter));
}

struct render_options display_screenshot_options(const struct display *display)
{
	struct render_options options = { FIELD_WIDTH, FIELD_HEIGHT, .font = display->font };

	if (display->presenter)
		options = picture_options(display);
	if (options.rotation % 180) {
		int width = options.height;

		options.height = options.width;
		options.width = width;
	}
	options.rotation = 0;
	return options;
}
