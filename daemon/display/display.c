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

#include "display/chore.h"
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
#define CHORE_TIMEOUT_US (90 * US_PER_S)

struct display {
	sd_event *loop;
	struct display_client client;
	struct display_options options;
	char connector[CONNECTOR_NAME_MAX];
	char font[PATH_MAX];
	sd_device_monitor *hotplug;
	sd_event_source *retry;

	bool on, light_wanted, survey_wanted, close_wanted;
	int stalls; /* with no completed flip between them */

	struct worker *worker;
	struct chore chore;
	int64_t chore_began_us;

	struct presenter *presenter; /* while there is one, the screen and the output stay */
	struct error font_error;
};

static void proceed(struct display *display);

static struct display *display_of(struct job *job)
{
	return container_of(job, struct display, chore.job);
}

static void begin_chore(struct display *display, void (*run)(struct job *),
			void (*done)(struct job *))
{
	display->chore.job.run = run;
	display->chore.job.done = done;
	display->chore_began_us = clock_now_us();
	worker_submit(display->worker, &display->chore.job);
}

static void retry_later(struct display *display)
{
	sd_event_source_set_time(display->retry,
				 clock_now_us() + (display->on ? RETRY_US : RETRY_WHILE_OFF_US));
	sd_event_source_set_enabled(display->retry, SD_EVENT_ONESHOT);
}

static void stop_presenting(struct display *display)
{
	if (display->presenter && presenter_proven(display->presenter))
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
	report_failure(&display->client.health, &display->chore.screen, error);
}

static void on_presenter_failed(void *context, int error)
{
	start_over(context, error);
	proceed(context);
}

static struct render_options picture_options(const struct display *display)
{
	return (struct render_options){
		.width = display->chore.output->mode.hdisplay,
		.height = display->chore.output->mode.vdisplay,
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
	error = presenter_new(display->loop, &display->client, &listener, display->chore.output,
			      renderer, &display->presenter);
	if (error)
		start_over(display, error);
	display->light_wanted = true;
}

static void announce_picture(struct display *display)
{
	report_picture(&display->client.health, &display->chore.screen,
		       &display->chore.output->mode, &display->options, &display->font_error);
}

static void on_lit(struct job *job)
{
	struct display *display = display_of(job);

	if (display->presenter && display->chore.error) {
		start_over(display, display->chore.error);
	} else if (display->presenter) {
		if (display->chore.lit)
			presenter_resume(display->presenter);
		announce_picture(display);
	}
	proceed(display);
}

static void on_changed(struct job *job)
{
	struct display *display = display_of(job);
	const struct chore *chore = &display->chore;

	if (chore->error) {
		start_over(display, chore->error);
	} else if (chore->output) {
		start_presenting(display);
	} else {
		if (chore->survey.outcome != SURVEY_NOTHING)
			retry_later(display);
		report_no_screen(&display->client.health, &chore->survey);
	}
	proceed(display);
}

static void on_surveyed(struct job *job)
{
	struct display *display = display_of(job);
	struct chore *chore = &display->chore;

	if (display->presenter && chore_found_the_same(chore)) {
		screen_release(&chore->survey.found, chore->screen.card.fd);
		announce_picture(display);
	} else if (!display->close_wanted) {
		stop_presenting(display);
		begin_chore(display, chore_change, on_changed);
	}
	proceed(display);
}

static void on_closed(struct job *job)
{
	proceed(display_of(job));
}

static void begin_survey(struct display *display)
{
	struct chore *chore = &display->chore;

	sd_event_source_set_enabled(display->retry, SD_EVENT_OFF);
	memcpy(chore->connector, display->connector, sizeof(chore->connector));
	chore->options = display->options;
	chore->options.connector = chore->connector;
	begin_chore(display, chore_survey, on_surveyed);
}

static void begin_lighting(struct display *display)
{
	display->chore.lit = display->on;
	presenter_pause(display->presenter);
	if (display->on)
		presenter_prime(display->presenter);
	begin_chore(display, chore_light, on_lit);
}

static bool take(bool *wanted)
{
	bool was_wanted = *wanted;

	*wanted = false;
	return was_wanted;
}

static void proceed(struct display *display)
{
	if (display->chore.job.busy)
		return;
	if (take(&display->close_wanted))
		begin_chore(display, chore_close, on_closed);
	else if (take(&display->light_wanted) && display->presenter)
		begin_lighting(display);
	else if (take(&display->survey_wanted))
		begin_survey(display);
}

static void want_survey(struct display *display)
{
	display->survey_wanted = true;
	proceed(display);
}

static int on_hotplug(sd_device_monitor *monitor, sd_device *device, void *data)
{
	want_survey(data);
	return 0;
}

static int on_retry(sd_event_source *source, uint64_t time_us, void *data)
{
	want_survey(data);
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
	display->chore.screen = NO_SCREEN;
	display->chore.survey.found = NO_SCREEN;

	ret = adopt_options(display, options);
	if (ret >= 0)
		ret = add_sources(display);
	if (ret < 0) {
		display_free(display);
		return ret;
	}
	want_survey(display);
	*result = display;
	return 0;
}

void display_free(struct display *display)
{
	if (!display)
		return;
	display->chore.job.done = NULL;
	worker_free(display->worker);
	stop_presenting(display);
	chore_close(&display->chore.job);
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
	display->light_wanted = true;
	display->survey_wanted |= on && !display->presenter;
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
		want_survey(display);
	return 0;
}

bool display_responsive(const struct display *display)
{
	if (display->chore.job.busy && clock_now_us() - display->chore_began_us > CHORE_TIMEOUT_US)
		return false;
	return display->stalls < STALLS_MAX ||
	       (display->presenter && presenter_proven(display->presenter));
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
