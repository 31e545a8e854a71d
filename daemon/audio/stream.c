// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/stream.h"

#include "util/util.h"

#define CHANNELS 2
#define CHUNK_FRAMES 512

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

static int fill(struct stream *stream)
{
	snd_pcm_sframes_t size = (snd_pcm_sframes_t)stream->buffer_frames;
	snd_pcm_sframes_t room = snd_pcm_avail_update(stream->pcm);
	int16_t samples[CHUNK_FRAMES * CHANNELS];

	/* After an underrun, skip the frames that the card has played as silence, and fade in. */
	if (room > size) {
		snd_pcm_forward(stream->pcm, room - size);
		stream->synth.level = 0;
		stream->synth.fade_target = 0;
		room = size;
	}
	while (room > 0) {
		snd_pcm_sframes_t frames = min(room, CHUNK_FRAMES);

		synth_render(&stream->synth, samples, frames, CHANNELS);
		frames = snd_pcm_writei(stream->pcm, samples, frames);
		if (frames <= 0)
			return frames == -EAGAIN ? 0 : (int)frames;
		room -= frames;
	}
	return (int)room;
}

static void stop_watching(struct stream *stream)
{
	for (int i = 0; i < STREAM_FDS_MAX; i++)
		stream->sources[i] = sd_event_source_disable_unref(stream->sources[i]);
}

static int on_ready(sd_event_source *source, int fd, uint32_t events, void *data)
{
	struct stream *stream = data;
	unsigned short meaning = 0;
	int ret;

	for (int i = 0; i < stream->fd_count; i++)
		stream->fds[i].revents = (short)(stream->fds[i].fd == fd ? events : 0);
	ret = snd_pcm_poll_descriptors_revents(stream->pcm, stream->fds, stream->fd_count,
					       &meaning);
	if (ret >= 0 && (meaning & (POLLERR | POLLHUP)))
		ret = -ENODEV;
	if (ret >= 0 && (meaning & POLLOUT))
		ret = fill(stream);
	if (ret < 0) {
		stop_watching(stream);
		stream->broke(stream, ret);
	}
	return 0;
}

int stream_start(struct stream *stream, sd_event *loop, snd_pcm_t *pcm)
{
	snd_pcm_uframes_t period_frames;
	int ret = snd_pcm_get_params(pcm, &stream->buffer_frames, &period_frames);

	stream->pcm = pcm;
	stream->synth = (struct synth){ STREAM_RATE, .hz = stream->synth.hz,
					.volume = stream->synth.volume };
	if (ret >= 0)
		ret = snd_pcm_poll_descriptors(pcm, stream->fds, STREAM_FDS_MAX);
	stream->fd_count = ret;
	for (int i = 0; ret >= 0 && i < stream->fd_count; i++)
		ret = sd_event_add_io(loop, &stream->sources[i], stream->fds[i].fd,
				      stream->fds[i].events & (POLLIN | POLLOUT), on_ready, stream);
	return ret;
}

snd_pcm_t *stream_stop(struct stream *stream)
{
	snd_pcm_t *pcm = stream->pcm;

	stop_watching(stream);
	stream->pcm = NULL;
	return pcm;
}
