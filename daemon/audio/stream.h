/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Feeds an open ALSA device from a thread of its own, so that a slow frame cannot starve it. */
#ifndef GAMEBOARD_AUDIO_STREAM_H
#define GAMEBOARD_AUDIO_STREAM_H

#include <alsa/asoundlib.h>
#include <stdatomic.h>

#include "audio/mixer.h"
#include "loop/worker.h"

#define STREAM_BUFFER_US 40000

struct stream {
	/* It runs until the stream is stopped or fails, and closes the device. Set its done(). */
	struct job job;
	struct mixer *mixer; /* set it once */
	atomic_bool stopping; /* the loop may set it at any time */

	/* The thread's, while the job is busy. */
	snd_pcm_t *pcm;
	snd_pcm_uframes_t buffer_frames, period_frames;
	bool may_rest;
	int64_t frames_written;
	int error; /* why it ended; 0 if it was stopped */
};

/* This blocks, as closing does. A failure leaves @pcm NULL. */
int stream_open_pcm(const char *device, snd_pcm_t **pcm);

/*
 * Takes over @pcm. @worker can run nothing else until the stream ends. With @may_rest the
 * thread sleeps while the mixer is idle, and the card is left to repeat its silent buffer.
 */
void stream_start(struct stream *stream, struct worker *worker, snd_pcm_t *pcm, bool may_rest);

/* Returns at once. The sound fades out, and then the job ends. */
void stream_stop(struct stream *stream);

#endif
