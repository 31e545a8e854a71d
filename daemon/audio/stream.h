/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Feeds an open ALSA device from a thread of its own, so that a slow frame cannot starve it. */
#ifndef GAMEBOARD_AUDIO_STREAM_H
#define GAMEBOARD_AUDIO_STREAM_H

#include <alsa/asoundlib.h>
#include <stdatomic.h>

#include "audio/synth.h"
#include "loop/worker.h"

#define STREAM_RATE 48000
#define STREAM_BUFFER_US 40000

struct stream {
	/* It runs until the stream is stopped or fails, and closes the device. Set its done(). */
	struct job job;

	/* The loop may change these at any time. */
	atomic_int hz, volume;
	atomic_bool stopping;

	/* The thread's, while the job is busy. */
	snd_pcm_t *pcm;
	snd_pcm_uframes_t buffer_frames;
	struct synth synth;
	int64_t frames_written;
	int error; /* why it ended; 0 if it was stopped */
};

/* This blocks, as closing does. A failure leaves @pcm NULL. */
int stream_open_pcm(const char *device, snd_pcm_t **pcm);

/* Takes over @pcm. @worker can run nothing else until the stream ends. */
void stream_start(struct stream *stream, struct worker *worker, snd_pcm_t *pcm);

/* Returns at once. The sound fades out, and then the job ends. */
void stream_stop(struct stream *stream);

#endif
