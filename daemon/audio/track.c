// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/track.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/sound_file.h"
#include "loop/worker.h"
#include "util/util.h"

/* A power of two, so that the counts may wrap. */
#define RING_FRAMES 32768
#define READ_FRAMES 4096
#define FADE_FRAMES (20 * FRAMES_PER_MS)

struct track {
	pthread_t thread;
	bool has_thread;
	pthread_cond_t wake;
	pthread_mutex_t lock; /* guards the members below */
	bool stopping;
	bool changed; /* the path, since the thread last looked */
	bool repeat;
	char path[PATH_MAX];
	unsigned int added, taken;
	struct frame ring[RING_FRAMES];
};

static bool has_room(const struct track *track)
{
	return RING_FRAMES - (track->added - track->taken) >= READ_FRAMES;
}

/* This and the next are called with the lock, and let go of it while they use the disk. */
static void open_next(struct track *track, struct sound_file **file)
{
	char path[PATH_MAX];
	struct error err;

	snprintf(path, sizeof(path), "%s", track->path);
	track->changed = false;
	pthread_mutex_unlock(&track->lock);
	sound_file_close(*file);
	if (!*path || sound_file_open(NULL, path, file, &err) < 0)
		*file = NULL;
	pthread_mutex_lock(&track->lock);
}

static void read_ahead(struct track *track, struct sound_file **file)
{
	struct frame frames[READ_FRAMES];
	bool repeat = track->repeat;
	int count;

	pthread_mutex_unlock(&track->lock);
	count = sound_file_read(*file, frames, READ_FRAMES, repeat);
	if (count < READ_FRAMES) {
		sound_file_close(*file);
		*file = NULL;
	}
	pthread_mutex_lock(&track->lock);
	for (int i = 0; i < count && !track->changed; i++)
		track->ring[track->added++ % RING_FRAMES] = frames[i];
}

static void *decode(void *context)
{
	struct track *track = context;
	struct sound_file *file = NULL;

	pthread_mutex_lock(&track->lock);
	while (!track->stopping) {
		if (track->changed)
			open_next(track, &file);
		else if (file && has_room(track))
			read_ahead(track, &file);
		else
			pthread_cond_wait(&track->wake, &track->lock);
	}
	pthread_mutex_unlock(&track->lock);
	sound_file_close(file);
	return NULL;
}

struct track *track_new(void)
{
	struct track *track = calloc(1, sizeof(*track));

	if (track) {
		pthread_cond_init(&track->wake, NULL);
		pthread_mutex_init(&track->lock, NULL);
	}
	return track;
}

void track_free(struct track *track)
{
	if (!track)
		return;
	pthread_mutex_lock(&track->lock);
	track->stopping = true;
	pthread_cond_signal(&track->wake);
	pthread_mutex_unlock(&track->lock);
	if (track->has_thread)
		pthread_join(track->thread, NULL);
	free(track);
}

static void fade_out(struct track *track)
{
	int length = (int)min(track->added - track->taken, FADE_FRAMES);

	for (int i = 0; i < length; i++) {
		struct frame *frame = &track->ring[(track->taken + i) % RING_FRAMES];

		frame->left = (int16_t)(frame->left * (length - i) / length);
		frame->right = (int16_t)(frame->right * (length - i) / length);
	}
	track->added = track->taken + length;
}

void track_play(struct track *track, const char *path, bool repeat)
{
	if (path && !track->has_thread)
		track->has_thread = thread_start(&track->thread, "sound file", decode, track) == 0;
	pthread_mutex_lock(&track->lock);
	fade_out(track);
	snprintf(track->path, sizeof(track->path), "%s", path ?: "");
	track->repeat = repeat;
	track->changed = true;
	pthread_cond_signal(&track->wake);
	pthread_mutex_unlock(&track->lock);
}

bool track_mix(struct track *track, struct float_frame *sum, int count)
{
	int mixed = 0;

	pthread_mutex_lock(&track->lock);
	while (mixed < count && track->taken != track->added)
		frame_add(&sum[mixed++], track->ring[track->taken++ % RING_FRAMES]);
	if (mixed && has_room(track))
		pthread_cond_signal(&track->wake);
	pthread_mutex_unlock(&track->lock);
	return mixed;
}
