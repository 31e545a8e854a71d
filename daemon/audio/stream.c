// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/stream.h"

#include "util/time.h"
#include "util/util.h"

#define CHANNELS 2
#define CHUNK_FRAMES 512

/* A card that takes no samples for 2 s has failed. The short waits let it be stopped sooner. */
#define WAIT_MS 100
#define TIMEOUTS_MAX 20

/* A card has also failed after this many underruns in a row, with no whole buffer played. */
#define UNDERRUNS_MAX 16

/* HDMI sound comes in blocks of this many frames, which together spell out its format. */
#define IEC958_BLOCK_FRAMES 192

/* How long an idle stream sleeps. Any longer leaves more silence to write before a sound. */
#define REST_US (500 * US_PER_MS)

/* What the card plays once it has overtaken us. */
enum filler { FILLER_ZEROS, FILLER_OLD_BUFFER };

/*
 * If we are late, the card plays @filler instead of stopping. A TV can take a second to
 * lock on to a stream that has stopped, and would swallow the next tones.
 */
static int never_stop(snd_pcm_t *pcm, enum filler filler)
{
	snd_pcm_sw_params_t *params;
	snd_pcm_uframes_t endless;
	int ret;

	snd_pcm_sw_params_alloca(&params);
	ret = snd_pcm_sw_params_current(pcm, params);
	if (ret < 0)
		return ret;
	snd_pcm_sw_params_get_boundary(params, &endless);
	snd_pcm_sw_params_set_stop_threshold(pcm, params, endless);
	snd_pcm_sw_params_set_silence_threshold(pcm, params, 0);
	snd_pcm_sw_params_set_silence_size(pcm, params, filler == FILLER_ZEROS ? endless : 0);
	return snd_pcm_sw_params(pcm, params);
}

int stream_open_pcm(const char *device, snd_pcm_t **pcm)
{
	int ret = snd_pcm_open(pcm, device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);

	if (ret < 0) {
		*pcm = NULL;
		return ret;
	}
	ret = snd_pcm_set_params(*pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, CHANNELS,
				 SAMPLE_RATE, 1, STREAM_BUFFER_US);
	if (ret >= 0)
		ret = never_stop(*pcm, FILLER_ZEROS);
	if (ret < 0) {
		snd_pcm_close(*pcm);
		*pcm = NULL;
	}
	return ret;
}

/* This is how frames are skipped, because snd_pcm_forward() is broken in ALSA's IEC958 plugin. */
static int write_silence(struct stream *stream, snd_pcm_sframes_t frames)
{
	static const struct frame silence[CHUNK_FRAMES];

	while (frames > 0) {
		snd_pcm_sframes_t written =
			snd_pcm_writei(stream->pcm, silence, min(frames, CHUNK_FRAMES));

		if (written <= 0)
			return written == -EAGAIN ? 0 : (int)written;
		frames -= written;
	}
	return 0;
}

static int fill(struct stream *stream)
{
	snd_pcm_sframes_t size = (snd_pcm_sframes_t)stream->buffer_frames;
	snd_pcm_sframes_t room = snd_pcm_avail_update(stream->pcm);
	struct frame samples[CHUNK_FRAMES];

	/* The card has overtaken us: skip the frames that it played as silence. */
	if (room > size) {
		room = write_silence(stream, room - size) ?: size;
		mixer_fade_in(stream->mixer);
	}
	while (room > 0) {
		snd_pcm_sframes_t frames = min(room, CHUNK_FRAMES);

		mixer_render(stream->mixer, samples, (int)frames, stream->stopping);
		frames = snd_pcm_writei(stream->pcm, samples, frames);
		if (frames <= 0)
			return frames == -EAGAIN ? 0 : (int)frames;
		stream->frames_written += frames;
		room -= frames;
	}
	return (int)room;
}

static int wait_and_fill(struct stream *stream)
{
	int ret = snd_pcm_wait(stream->pcm, WAIT_MS);

	for (int timeouts = 1; !ret && timeouts < TIMEOUTS_MAX && !stream->stopping; timeouts++)
		ret = snd_pcm_wait(stream->pcm, WAIT_MS);
	return ret > 0 ? fill(stream) : ret ?: -ETIMEDOUT;
}

/* The count of written frames at which what is written next has certainly been heard. */
static int64_t heard_at(const struct stream *stream)
{
	return stream->frames_written + 2 * (int64_t)stream->buffer_frames;
}

/* Leaves room for one period, as when it is fed, so that the next sound has its usual delay. */
static int catch_up(struct stream *stream)
{
	snd_pcm_sframes_t room = snd_pcm_avail(stream->pcm);

	if (room < 0)
		return (int)room;
	return write_silence(stream, room - (snd_pcm_sframes_t)stream->period_frames);
}

/*
 * Sleep while the mixer is idle. The kernel's zeros are not valid HDMI frames, so the card
 * repeats a buffer of our own silence instead. If that fails, the stream never rests again.
 */
static int rest(struct stream *stream)
{
	int64_t end = heard_at(stream);
	int ret = never_stop(stream->pcm, FILLER_OLD_BUFFER);

	while (!ret && stream->frames_written < end)
		ret = wait_and_fill(stream);
	while (!ret && !stream->stopping && mixer_is_idle(stream->mixer)) {
		mixer_wait(stream->mixer, REST_US);
		ret = catch_up(stream);
	}
	stream->may_rest = !ret;
	return never_stop(stream->pcm, FILLER_ZEROS) ?: ret;
}

/* The driver of a Pi's headphone jack stops at an underrun in spite of never_stop(). */
static int play(struct stream *stream)
{
	int64_t recovered_at = 0;
	int underruns = 0;

	while (!stream->stopping) {
		bool idle = stream->may_rest && mixer_is_idle(stream->mixer);
		int ret = idle ? rest(stream) : wait_and_fill(stream);

		if (!ret || stream->stopping)
			continue;
		underruns = stream->frames_written < recovered_at ? underruns + 1 : 1;
		if (underruns > UNDERRUNS_MAX || snd_pcm_recover(stream->pcm, ret, true) < 0)
			return ret;
		recovered_at = heard_at(stream);
		mixer_fade_in(stream->mixer);
	}
	return 0;
}

static void fade_out(struct stream *stream)
{
	int64_t end = heard_at(stream);

	while (stream->frames_written < end && !wait_and_fill(stream))
		;
}

static void run(struct job *job)
{
	struct stream *stream = container_of(job, struct stream, job);

	stream->frames_written = 0;
	mixer_fade_in(stream->mixer);
	stream->error =
		snd_pcm_get_params(stream->pcm, &stream->buffer_frames, &stream->period_frames);
	stream->may_rest &= stream->buffer_frames % IEC958_BLOCK_FRAMES == 0;
	if (!stream->error)
		stream->error = play(stream);
	if (!stream->error)
		fade_out(stream);
	snd_pcm_close(stream->pcm);
}

void stream_start(struct stream *stream, struct worker *worker, snd_pcm_t *pcm, bool may_rest)
{
	stream->pcm = pcm;
	stream->may_rest = may_rest;
	stream->stopping = false;
	mixer_drop_effects(stream->mixer);
	stream->job.run = run;
	worker_submit(worker, &stream->job);
}

void stream_stop(struct stream *stream)
{
	stream->stopping = true;
	mixer_wake(stream->mixer);
}
