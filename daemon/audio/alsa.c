// SPDX-License-Identifier: GPL-2.0-or-later
/* Decides when to look for a card and when to let go of it. A worker does both. */
#include "audio/audio.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "audio/cards.h"
#include "audio/stream.h"
#include "loop/timer.h"
#include "loop/udev_monitor.h"
#include "loop/worker.h"

/* Long enough for a tone to fade and be heard out, and for a burst of udev events to end. */
#define SETTLE_US (100 * US_PER_MS)
#define RETRY_FIRST_US (250 * US_PER_MS)
#define RETRY_LAST_US (32 * US_PER_S)

/* The kernel's own ENOTSUPP, which a Pi's HDMI gives while no screen takes sound. */
#define NO_LISTENER (-524)

struct alsa {
	struct audio audio;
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

static void act_in(struct alsa *alsa, int64_t delay_us)
{
	timer_set(alsa->timer, clock_now_us() + delay_us);
}

static void search_soon(struct alsa *alsa, int64_t delay_us)
{
	alsa->search_due = true;
	alsa->retry_us = RETRY_FIRST_US;
	act_in(alsa, delay_us);
}

/* No event says that a card is free again, or that a screen has woken. */
static void retry_later(struct alsa *alsa)
{
	if (!alsa->awake || alsa->search_due)
		return;
	alsa->search_due = true;
	act_in(alsa, alsa->retry_us);
	alsa->retry_us = min(alsa->retry_us * 2, RETRY_LAST_US);
}

static void run_job(struct job *job)
{
	struct alsa *alsa = container_of(job, struct alsa, job);

	if (alsa->closing)
		snd_pcm_close(alsa->closing);
	if (alsa->searching)
		cards_search(&alsa->search);
}

static void submit_job(struct alsa *alsa, snd_pcm_t *closing, bool searching)
{
	alsa->closing = closing;
	alsa->searching = searching;
	worker_submit(alsa->worker, &alsa->job);
}

static int on_timer(sd_event_source *source, uint64_t now_us, void *data)
{
	struct alsa *alsa = data;
	struct card_search *search = &alsa->search;
	snd_pcm_t *closing;

	if (alsa->job.busy) {
		act_in(alsa, SETTLE_US);
		return 0;
	}
	closing = alsa->close_due || !alsa->awake ? stream_stop(&alsa->stream) : NULL;
	memcpy(search->wanted, alsa->device, sizeof(search->wanted));
	snprintf(search->playing, sizeof(search->playing), "%s",
		 alsa->stream.pcm ? alsa->card.device : "");
	submit_job(alsa, closing, alsa->search_due);
	alsa->close_due = false;
	alsa->search_due = false;
	return 0;
}

static void report_no_card(const struct alsa *alsa)
{
	const struct card_search *search = &alsa->search;
	const struct health_listener *health = &alsa->health;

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
	struct alsa *alsa = container_of(stream, struct alsa, stream);

	alsa->close_due = true;
	/* Waiting ever longer, in case it opens each time only to fail again. */
	retry_later(alsa);
	if (alsa->retry_us == RETRY_LAST_US)
		health_report(&alsa->health, COMPONENT_SOUND, HEALTH_FAULTY,
			      "Check its cable, or name another card in the settings.",
			      "%s keeps failing: %s", alsa->card.name, snd_strerror(error));
}

static void take_up_card(struct alsa *alsa)
{
	snd_pcm_t *spare = alsa->search.pcm;
	int ret = 0;

	alsa->card = alsa->search.found;
	health_report(&alsa->health, COMPONENT_SOUND, HEALTH_OK, "", "%s", alsa->card.name);
	/* Asleep, it was opened only to see whether it would. */
	if (alsa->awake) {
		spare = stream_stop(&alsa->stream);
		ret = stream_start(&alsa->stream, sd_event_source_get_event(alsa->timer),
				   alsa->search.pcm);
	}
	if (spare)
		submit_job(alsa, spare, false);
	if (ret < 0)
		on_broken(&alsa->stream, ret);
}

static void finish_job(struct job *job)
{
	struct alsa *alsa = container_of(job, struct alsa, job);
	const struct card_search *search = &alsa->search;

	if (!alsa->searching)
		return;
	if (search->pcm)
		take_up_card(alsa);
	else if (!alsa->stream.pcm)
		report_no_card(alsa);
	if (search->error && (!alsa->stream.pcm || search->refused.kind < alsa->card.kind))
		retry_later(alsa);
}

static int on_device(sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct alsa *alsa = data;
	const char *subsystem = "";

	sd_device_get_subsystem(device, &subsystem);
	/* What an HDMI card can play is settled when it is opened, by the screen of that time. */
	if (strcmp(subsystem, "drm") == 0 && alsa->card.kind == CARD_HDMI)
		alsa->close_due = true;
	search_soon(alsa, SETTLE_US);
	return 0;
}

static void alsa_free(struct audio *audio)
{
	struct alsa *alsa = container_of(audio, struct alsa, audio);
	snd_pcm_t *pcm;

	alsa->awake = false;
	worker_free(alsa->worker);
	pcm = stream_stop(&alsa->stream);
	if (pcm)
		snd_pcm_close(pcm);
	sd_device_monitor_unref(alsa->monitor);
	sd_event_source_disable_unref(alsa->timer);
	snd_config_update_free_global();
	free(alsa);
}

static void alsa_set_tone(struct audio *audio, int hz)
{
	struct alsa *alsa = container_of(audio, struct alsa, audio);

	alsa->hz = hz;
	alsa->stream.synth.hz = alsa->awake ? hz : 0;
}

static void alsa_configure(struct audio *audio, const struct audio_options *options)
{
	struct alsa *alsa = container_of(audio, struct alsa, audio);
	const char *device = *options->device ? options->device : "auto";
	bool other_device = strcmp(device, alsa->device) != 0, was_awake = alsa->awake;

	snprintf(alsa->device, sizeof(alsa->device), "%s", device);
	alsa->awake = options->awake;
	alsa->stream.synth.volume = options->volume;
	alsa_set_tone(audio, alsa->hz);

	alsa->close_due |= other_device;
	if (other_device || (alsa->awake && !was_awake))
		search_soon(alsa, 0);
	else if (was_awake && !alsa->awake)
		act_in(alsa, SETTLE_US);
}

static int alsa_new(sd_event *loop, const struct health_listener *health, struct audio **result)
{
	static const char *const subsystems[] = { "sound", "drm", NULL };
	struct alsa *alsa = malloc(sizeof(*alsa));
	int ret;

	if (!alsa)
		return -ENOMEM;
	*alsa = (struct alsa){
		.audio.ops = &alsa_audio_ops,
		.health = *health,
		.stream.broke = on_broken,
		.job = { .run = run_job, .done = finish_job },
	};

	ret = worker_new(loop, "sound", &alsa->worker);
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
	.set_tone = alsa_set_tone,
};
