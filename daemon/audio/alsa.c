// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The ALSA back end. Events only stop the stream or ask for a search; proceed() then takes the
 * next step. One worker searches for a card, and another feeds it.
 */
#include "audio/audio.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "audio/cards.h"
#include "audio/stream.h"
#include "loop/timer.h"
#include "loop/udev_monitor.h"

/* A card sends a burst of udev events, which one search can serve. */
#define SETTLE_US (100 * US_PER_MS)
#define RETRY_FIRST_US (250 * US_PER_MS)
#define RETRY_LAST_US (32 * US_PER_S)

/* After a second of sound a card counts as working, and the wait after a failure is reset. */
#define GOOD_PLAY_FRAMES SAMPLE_RATE

struct alsa {
	struct audio audio;
	struct health_listener health;
	struct worker *searcher, *feeder;
	sd_event_source *timer;
	sd_device_monitor *monitor;

	char device[AUDIO_DEVICE_SIZE]; /* "" until configure() */
	struct card_screen screen;
	bool awake;

	struct stream stream;
	struct card card; /* of the stream */
	bool search_due;
	int64_t search_at_us; /* when the timer fires */
	bool reported; /* since the device setting changed */
	/* The next waits after a card would not open, and after a stream failed. They double. */
	int64_t refusal_wait_us, failure_wait_us;

	struct job job;
	struct card_search search; /* the searcher's, while the job is busy */
};

static void proceed(struct alsa *alsa);

/* The earliest request wins, so that one card's long wait cannot delay another card. */
static void search_in(struct alsa *alsa, int64_t delay_us)
{
	alsa->search_at_us = min(alsa->search_at_us, clock_now_us() + delay_us);
	timer_set(alsa->timer, alsa->search_at_us);
}

static void retry_later(struct alsa *alsa, int64_t *wait_us)
{
	if (!alsa->awake)
		return;
	search_in(alsa, *wait_us);
	*wait_us = min(*wait_us * 2, RETRY_LAST_US);
}

static void search_now(struct alsa *alsa)
{
	alsa->refusal_wait_us = RETRY_FIRST_US;
	alsa->failure_wait_us = RETRY_FIRST_US;
	alsa->search_due = true;
	proceed(alsa);
}

static void report_no_card(const struct alsa *alsa)
{
	const struct card_search *search = &alsa->search;
	const struct health_listener *health = &alsa->health;

	if (search->error == CARD_MUTE_SCREEN)
		health_report(health, COMPONENT_SOUND, HEALTH_MISSING, "",
			      "no screen on %s takes sound", search->refused.label);
	else if (search->error == -EACCES)
		health_report(health, COMPONENT_SOUND, HEALTH_DENIED, HINT_PERMISSION,
			      "cannot open %s: %s", search->refused.label, strerror(EACCES));
	else if (search->error)
		health_report(health, COMPONENT_SOUND, HEALTH_FAULTY,
			      "Stop whatever else uses the card, or name another in the settings.",
			      "cannot open %s: %s", search->refused.label,
			      snd_strerror(search->error));
	else if (strcasecmp(search->wanted, "none") == 0)
		health_report(health, COMPONENT_SOUND, HEALTH_MISSING, "",
			      "turned off in the settings");
	else if (strcasecmp(search->wanted, "auto") == 0)
		health_report(health, COMPONENT_SOUND, HEALTH_MISSING, "", "no sound card");
	else
		health_report(health, COMPONENT_SOUND, HEALTH_MISSING,
			      "Plug it in, or name one that 'aplay -l' lists.",
			      "no sound card is called '%s'", search->wanted);
}

/* While an HDMI card waits for its screen, as it does every night, the last report stands. */
static void report_search(struct alsa *alsa)
{
	const struct card_search *search = &alsa->search;

	if (search->waits_for_screen) {
		if (!alsa->awake && !alsa->reported)
			health_report(&alsa->health, COMPONENT_SOUND, HEALTH_MISSING, "",
				      "%s is not tried until the screen is on",
				      search->found.label);
		return;
	}
	alsa->reported = true;
	if (search->pcm)
		health_report(&alsa->health, COMPONENT_SOUND, HEALTH_OK, "", "%s",
			      search->found.label);
	else if (!*search->playing)
		report_no_card(alsa);
}

/* A card that would not open is polled, as no event says that another program has closed it. */
static bool should_retry(const struct card_search *search)
{
	bool has_card = search->pcm || *search->playing;

	return search->error && search->error != CARD_MUTE_SCREEN &&
	       (!has_card || search->refused.kind < search->found.kind);
}

static void run_search(struct job *job)
{
	cards_search(&container_of(job, struct alsa, job)->search);
}

static void on_searched(struct job *job)
{
	struct alsa *alsa = container_of(job, struct alsa, job);

	/* If another search is due, this one's result may be out of date. */
	if (!alsa->search_due) {
		report_search(alsa);
		if (should_retry(&alsa->search))
			retry_later(alsa, &alsa->refusal_wait_us);
	}
	proceed(alsa);
}

static void run_close(struct job *job)
{
	struct card_search *search = &container_of(job, struct alsa, job)->search;

	if (search->pcm)
		snd_pcm_close(search->pcm);
	search->pcm = NULL;
}

static void on_closed(struct job *job)
{
	proceed(container_of(job, struct alsa, job));
}

static void begin_job(struct alsa *alsa, void (*run)(struct job *), void (*done)(struct job *))
{
	alsa->job.run = run;
	alsa->job.done = done;
	worker_submit(alsa->searcher, &alsa->job);
}

static void begin_search(struct alsa *alsa)
{
	struct card_search *search = &alsa->search;

	memcpy(search->wanted, alsa->device, sizeof(search->wanted));
	snprintf(search->playing, sizeof(search->playing), "%s",
		 alsa->stream.job.busy ? alsa->card.device : "");
	search->screen = alsa->screen;
	alsa->search_due = false;
	begin_job(alsa, run_search, on_searched);
}

/* While the cabinet sleeps, a card is opened only to report its health, and is closed again. */
static void use_found_card(struct alsa *alsa)
{
	if (alsa->search_due || !alsa->awake) {
		begin_job(alsa, run_close, on_closed);
	} else if (alsa->stream.job.busy) {
		stream_stop(&alsa->stream);
	} else {
		alsa->card = alsa->search.found;
		/* A Pi's headphone jack stops unless it is fed. */
		stream_start(&alsa->stream, alsa->feeder, alsa->search.pcm,
			     alsa->card.kind != CARD_JACK);
		alsa->search.pcm = NULL;
	}
}

/* A stream that is stopping still holds its card, so a search would find that busy. */
static void proceed(struct alsa *alsa)
{
	if (alsa->job.busy || (alsa->stream.job.busy && alsa->stream.stopping))
		return;
	if (alsa->search.pcm)
		use_found_card(alsa);
	else if (alsa->search_due && *alsa->device)
		begin_search(alsa);
}

static void on_stream_ended(struct job *job)
{
	struct alsa *alsa = container_of(job, struct alsa, stream.job);
	int error = alsa->stream.error;

	if (alsa->stream.frames_written >= GOOD_PLAY_FRAMES)
		alsa->failure_wait_us = RETRY_FIRST_US;
	if (error)
		retry_later(alsa, &alsa->failure_wait_us);
	if (error && alsa->failure_wait_us == RETRY_LAST_US)
		health_report(&alsa->health, COMPONENT_SOUND, HEALTH_FAULTY,
			      "Check its cable, or name another card in the settings.",
			      "%s keeps failing: %s", alsa->card.label, snd_strerror(error));
	proceed(alsa);
}

static int on_timer(sd_event_source *source, uint64_t now_us, void *data)
{
	struct alsa *alsa = data;

	alsa->search_at_us = TIME_NEVER;
	alsa->search_due = true;
	proceed(alsa);
	return 0;
}

static int on_device(sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct alsa *alsa = data;

	alsa->refusal_wait_us = RETRY_FIRST_US;
	search_in(alsa, SETTLE_US);
	return 0;
}

static void alsa_configure(struct audio *audio, const struct audio_options *options)
{
	struct alsa *alsa = container_of(audio, struct alsa, audio);
	const char *device = *options->device ? options->device : "auto";
	bool other_device = strcmp(device, alsa->device) != 0;
	bool woke = options->awake && !alsa->awake;

	alsa->awake = options->awake;
	if (other_device) {
		snprintf(alsa->device, sizeof(alsa->device), "%s", device);
		alsa->reported = false;
	}
	if (other_device || !alsa->awake)
		stream_stop(&alsa->stream);
	if (other_device || woke)
		search_now(alsa);
}

/* vc4 derives its audio clock from the pixel clock as the card is opened, and never again. */
static void alsa_set_screen(struct audio *audio, const char *connector, bool lit)
{
	struct alsa *alsa = container_of(audio, struct alsa, audio);

	snprintf(alsa->screen.connector, sizeof(alsa->screen.connector), "%s", connector);
	alsa->screen.dark = *connector && !lit;
	if (alsa->card.kind == CARD_HDMI)
		stream_stop(&alsa->stream);
	search_now(alsa);
}

static void alsa_free(struct audio *audio)
{
	struct alsa *alsa = container_of(audio, struct alsa, audio);

	alsa->job.done = NULL;
	alsa->stream.job.done = NULL;
	stream_stop(&alsa->stream);
	worker_free(alsa->searcher);
	worker_free(alsa->feeder);
	run_close(&alsa->job);
	sd_device_monitor_unref(alsa->monitor);
	sd_event_source_disable_unref(alsa->timer);
	snd_config_update_free_global();
	free(alsa);
}

/* We report each failure ourselves, and once; ALSA would at every try. */
static void ignore_error(const char *file, int line, const char *function, int error,
			 const char *format, ...)
{
}

static int alsa_new(sd_event *loop, struct mixer *mixer, const struct health_listener *health,
		    struct audio **result)
{
	static const char *const subsystems[] = { "sound", NULL };
	struct alsa *alsa = calloc(1, sizeof(*alsa));
	int ret;

	if (!alsa)
		return -ENOMEM;
	alsa->audio.ops = &alsa_audio_ops;
	alsa->health = *health;
	alsa->screen.dark = true;
	alsa->search_at_us = TIME_NEVER;
	alsa->stream.job.done = on_stream_ended;
	alsa->stream.mixer = mixer;
	snd_lib_error_set_handler(ignore_error);

	ret = worker_new(loop, "sound search", &alsa->searcher);
	if (ret >= 0)
		ret = worker_new(loop, "sound", &alsa->feeder);
	if (ret >= 0)
		ret = timer_new(loop, SD_EVENT_PRIORITY_NORMAL, on_timer, alsa, &alsa->timer);
	if (ret >= 0)
		ret = udev_monitor_new(loop, subsystems, on_device, alsa, &alsa->monitor);
	if (ret < 0) {
		alsa_free(&alsa->audio);
		return ret;
	}
	*result = &alsa->audio;
	return 0;
}

const struct audio_ops alsa_audio_ops = {
	.create = alsa_new,
	.free = alsa_free,
	.configure = alsa_configure,
	.set_screen = alsa_set_screen,
};
