/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Keeps an open ALSA device fed from the event loop. */
#ifndef GAMEBOARD_AUDIO_STREAM_H
#define GAMEBOARD_AUDIO_STREAM_H

#include <alsa/asoundlib.h>
#include <systemd/sd-event.h>

#include "audio/synth.h"

#define STREAM_RATE 48000
#define STREAM_BUFFER_US 40000
#define STREAM_FDS_MAX 4

/* Set the first two members, and zero the rest. */
struct stream {
	struct synth synth;
	/* The device has failed or gone, and is no longer fed. */
	void (*broke)(struct stream *stream, int error);

	snd_pcm_t *pcm; /* or NULL */
	snd_pcm_uframes_t buffer_frames;
	int fd_count;
	struct pollfd fds[STREAM_FDS_MAX];
	sd_event_source *sources[STREAM_FDS_MAX];
};

/* This blocks, as closing does. A failure leaves @pcm NULL. */
int stream_open_pcm(const char *device, snd_pcm_t **pcm);

/* The stream has @pcm even if this fails. */
int stream_start(struct stream *stream, sd_event *loop, snd_pcm_t *pcm);

/* Gives back the device to be closed, or NULL if there is none. */
snd_pcm_t *stream_stop(struct stream *stream);

#endif
