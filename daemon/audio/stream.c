// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/stream.h"

#include "util/util.h"

#define CHANNELS 2
#define CHUNK_FRAMES 512

/* A card that takes no samples for 2 s has failed. The short waits let it be stopped sooner. */
#define WAIT_MS 100
#define TIMEOUTS_MAX 20

/* So has one that underruns this often in a row, without once playing a whole buffer. */
#define UNDERRUNS_MAX 16

/*
 * If we are late, the card plays silence instead of stopping. A TV can take a second to
 * lock on to a stream that has stopped, and would swallow the next tones.
 */
static int never_stop(snd_pcm_t *pcm)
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
	snd_pcm_sw_params_set_silence_size(pcm, params, endless);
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
				 STREAM_RATE, 1, STREAM_BUFFER_US);
	if (ret >= 0)
		ret = never_stop(*pcm);
	if (ret < 0) {
		snd_pcm_close(*pcm);
		*pcm = NULL;
	}
	return ret;
}

static void render(struct stream *stream, int16_t *samples, size_t frames)
{
	stream->synth.hz = stream->stopping ? 0 : stream->hz;
	stream->synth.volume = stream->volume;
	synth_render(&stream->synth, samples, frames, CHANNELS);
}

/* A tone that an underrun has cut fades in again, rather than starting with a click. */
static void restart_synth(struct stream *stream)
{
	stream->synth = (struct synth){ .rate = STREAM_RATE };
}

static int fill(struct stream *stream)
{
	snd_pcm_sframes_t size = (snd_pcm_sframes_t)stream->buffer_frames;
	snd_pcm_sframes_t room = snd_pcm_avail_update(stream->pcm);
	int16_t samples[CHUNK_FRAMES * CHANNELS];

	/* The card has overtaken us: skip the frames that it played as silence. */
	if (room > size) {
		snd_pcm_forward(stream->pcm, room - size);
		restart_synth(stream);
		room = size;
	}
	while (room > 0) {
		snd_pcm_sframes_t frames = min(room, CHUNK_FRAMES);

		render(stream, samples, frames);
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

/* The driver of a Pi's headphone jack stops at an underrun in spite of never_stop(). */
static int play(struct stream *stream)
{
	int64_t recovered_at = 0;
	int underruns = 0;

	while (!stream->stopping) {
		int ret = wait_and_fill(stream);

		if (!ret || stream->stopping)
			continue;
		underruns = stream->frames_written < recovered_at ? underruns + 1 : 1;
		if (underruns > UNDERRUNS_MAX || snd_pcm_recover(stream->pcm, ret, true) < 0)
			return ret;
		recovered_at = heard_at(stream);
		restart_synth(stream);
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
	snd_pcm_uframes_t period_frames;

	stream->frames_written = 0;
	restart_synth(stream);
	stream->error = snd_pcm_get_params(stream->pcm, &stream->buffer_frames, &period_frames) ?:
				play(stream);
	if (!stream->error)
		fade_out(stream);
	snd_pcm_close(stream->pcm);
}

void stream_start(struct stream *stream, struct worker *worker, snd_pcm_t *pcm)
{
	stream->pcm = pcm;
	stream->stopping = false;
	stream->job.run = run;
	worker_submit(worker, &stream->job);
}

void stream_stop(struct stream *stream)
{
	stream->stopping = true;
}
