// SPDX-License-Identifier: GPL-2.0-or-later
/* Decides when to look for a card and when to let go of it. A worker does both. */
#include "audio/audio.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <systemd/sd-device.h>

#include "audio/cards.h"
#include "audio/stream.h"
#include "loop/worker.h"
#include "util/time.h"

/* Long enough for a tone to fade and be heard out, and for a burst of udev events to end. */
#define SETTLE_US (100 * US_PER_MS)
#define RETRY_FIRST_US (250 * US_PER_MS)
#define RETRY_LAST_US (32 * US_PER_S)

/* The kernel's own ENOTSUPP, which a Pi's HDMI gives while no screen takes sound. */
#define NO_LISTENER (-524)

struct audio {
	struct health_listener health;
	struct worker *worker;
	sd_event_source *timer;
	sd_device_monitor *monitor;

	char device[AUDIO_DEVICE_SIZE];
	bool awake;
	int hz;

	struct stream stream;
	struct card card; /* of the stream */
	bool close_due, search_due;
	int64_t retry_us;

	/* The worker's, while the job is busy. */
	struct job job;
	snd_pcm_t *closing;
	bool searching;
	struct card_search search;
};

static void act_in(struct audio *audio, int64_t delay_us)
{
	sd_event_source_set_time_relative(audio->timer, delay_us);
	sd_event_source_set_enabled(audio->timer, SD_EVENT_ONESHOT);
}

static void search_soon(struct audio *audio, int64_t delay_us)
{
	audio->search_due = true;
	audio->retry_us = RETRY_FIRST_US;
	act_in(audio, delay_us);
}

/* No event says that a card is free again, or that a screen has woken. */
static void retry_later(struct audio *audio)
{
	if (!audio->awake || audio->search_due)
		return;
	audio->search_due = true;
	act_in(audio, audio->retry_us);
	audio->retry_us = min(audio->retry_us * 2, RETRY_LAST_US);
}

static void run_job(struct job *job)
{
	struct audio *audio = container_of(job, struct audio, job);

	if (audio->closing)
		snd_pcm_close(audio->closing);
	if (audio->searching)
		cards_search(&audio->search);
}

static void submit_job(struct audio *audio, snd_pcm_t *closing, bool searching)
{
	audio->closing = closing;
	audio->searching = searching;
	worker_submit(audio->worker, &audio->job);
}

static int on_timer(sd_event_source *source, uint64_t now_us, void *data)
{
	struct audio *audio = data;
	struct card_search *search = &audio->search;
	snd_pcm_t *closing;

	if (audio->job.busy) {
		act_in(audio, SETTLE_US);
		return 0;
	}
	closing = audio->close_due || !audio->awake ? stream_stop(&audio->stream) : NULL;
	memcpy(search->wanted, audio->device, sizeof(search->wanted));
	snprintf(search->playing, sizeof(search->playing), "%s",
		 audio->stream.pcm ? audio->card.device : "");
	submit_job(audio, closing, audio->search_due);
	audio->close_due = false;
	audio->search_due = false;
	return 0;
}

static void report_no_card(const struct audio *audio)
{
	const struct card_search *search = &audio->search;
	const struct health_listener *health = &audio->health;

	if (search->error == NO_LISTENER)
		health_report(health, COMPONENT_SOUND, HEALTH_MISSING, "",
			      "no screen on %s takes sound", search->refused.name);
	else if (search->error == -EACCES)
		health_report(health, COMPONENT_SOUND, HEALTH_DENIED, HINT_PERMISSION,
			      "cannot open %s: %s", search->refused.name, strerror(EACCES));
	else if (search->error)
		health_report(health, COMPONENT_SOUND, HEALTH_FAULTY,
			      "Stop whatever else uses the card, or name another in the settings.",
			      "cannot open %s: %s", search->refused.name,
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

static void on_broken(struct stream *stream, int error)
{
	struct audio *audio = container_of(stream, struct audio, stream);

	audio->close_due = true;
	/* Waiting ever longer, in case it opens each time only to fail again. */
	retry_later(audio);
	if (audio->retry_us == RETRY_LAST_US)
		health_report(&audio->health, COMPONENT_SOUND, HEALTH_FAULTY,
			      "Check its cable, or name another card in the settings.",
			      "%s keeps failing: %s", audio->card.name, snd_strerror(error));
}

static void take_up_card(struct audio *audio)
{
	snd_pcm_t *spare = audio->search.pcm;
	int ret = 0;

	audio->card = audio->search.found;
	health_report(&audio->health, COMPONENT_SOUND, HEALTH_OK, "", "%s", audio->card.name);
	/* Asleep, it was opened only to see whether it would. */
	if (audio->awake) {
		spare = stream_stop(&audio->stream);
		ret = stream_start(&audio->stream, sd_event_source_get_event(audio->timer),
				   audio->search.pcm);
	}
	if (spare)
		submit_job(audio, spare, false);
	if (ret < 0)
		on_broken(&audio->stream, ret);
}

static void finish_job(struct job *job)
{
	struct audio *audio = container_of(job, struct audio, job);
	const struct card_search *search = &audio->search;

	if (!audio->searching)
		return;
	if (search->pcm)
		take_up_card(audio);
	else if (!audio->stream.pcm)
		report_no_card(audio);
	if (search->error && (!audio->stream.pcm || search->refused.kind < audio->card.kind))
		retry_later(audio);
}

static int on_device(sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct audio *audio = data;
	const char *subsystem = "";

	sd_device_get_subsystem(device, &subsystem);
	/* What an HDMI card can play is settled when it is opened, by the screen of that time. */
	if (strcmp(subsystem, "drm") == 0 && audio->card.kind == CARD_HDMI)
		audio->close_due = true;
	search_soon(audio, SETTLE_US);
	return 0;
}

static int watch_devices(struct audio *audio, sd_event *loop)
{
	int ret = sd_device_monitor_new(&audio->monitor);

	if (ret >= 0)
		ret = sd_device_monitor_filter_add_match_subsystem_devtype(audio->monitor, "sound",
									   NULL);
	if (ret >= 0)
		ret = sd_device_monitor_filter_add_match_subsystem_devtype(audio->monitor, "drm",
									   NULL);
	if (ret >= 0)
		ret = sd_device_monitor_attach_event(audio->monitor, loop);
	if (ret >= 0)
		ret = sd_device_monitor_start(audio->monitor, on_device, audio);
	return ret;
}

int audio_new(sd_event *loop, const struct health_listener *health, struct audio **result)
{
	struct audio *audio = malloc(sizeof(*audio));
	int ret;

	if (!audio)
		return -ENOMEM;
	*audio = (struct audio){
		.health = *health,
		.device = "auto",
		.stream.broke = on_broken,
		.job = { .run = run_job, .done = finish_job },
	};

	ret = worker_new(loop, "sound", &audio->worker);
	if (ret >= 0)
		ret = sd_event_add_time(loop, &audio->timer, CLOCK_MONOTONIC, UINT64_MAX,
					10 * US_PER_MS, on_timer, audio);
	if (ret >= 0)
		ret = watch_devices(audio, loop);
	if (ret < 0) {
		audio_free(audio);
		return ret;
	}
	search_soon(audio, 0);
	*result = audio;
	return 0;
}

void audio_free(struct audio *audio)
{
	snd_pcm_t *pcm;

	if (!audio)
		return;
	audio->awake = false;
	worker_free(audio->worker);
	pcm = stream_stop(&audio->stream);
	if (pcm)
		snd_pcm_close(pcm);
	sd_device_monitor_unref(audio->monitor);
	sd_event_source_disable_unref(audio->timer);
	snd_config_update_free_global();
	free(audio);
}

void audio_set_device(struct audio *audio, const char *device)
{
	if (strcmp(device, audio->device) == 0)
		return;
	snprintf(audio->device, sizeof(audio->device), "%s", device);
	audio->close_due = true;
	search_soon(audio, 0);
}

void audio_set_awake(struct audio *audio, bool awake)
{
	if (awake == audio->awake)
		return;
	audio->awake = awake;
	audio_set_tone(audio, audio->hz);
	if (awake)
		search_soon(audio, 0);
	else
		act_in(audio, SETTLE_US);
}

void audio_set_volume(struct audio *audio, int volume)
{
	audio->stream.synth.volume = volume;
}

void audio_set_tone(struct audio *audio, int hz)
{
	audio->hz = hz;
	audio->stream.synth.hz = audio->awake ? hz : 0;
}
