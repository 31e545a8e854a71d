// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/scaled_picture.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "render/hash.h"
#include "util/file.h"

struct scaled_picture {
	LIST_ENTRY(scaled_picture) link;
	uint64_t hash;
	int users;
	atomic_bool ready; /* until then, its thread keeps it alive */
	struct bitmap *bitmap;

	struct fit fit;
	const struct theme *owner;
	struct picture_source source;
	char path[];
};

/* Guards the list and each count of users. It is never held for long. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t one_is_ready = PTHREAD_COND_INITIALIZER;
static LIST_HEAD(, scaled_picture) pictures;

/* One picture is decoded at a time, which bounds the memory that decoding takes. */
static pthread_mutex_t decoder = PTHREAD_MUTEX_INITIALIZER;

static void destroy(struct scaled_picture *picture)
{
	bitmap_free(picture->bitmap);
	free(picture);
}

static bool is_wanted(const struct scaled_picture *picture)
{
	bool wanted;

	pthread_mutex_lock(&lock);
	wanted = picture->users;
	pthread_mutex_unlock(&lock);
	return wanted;
}

/* The file was checked when it was loaded. If it has gone bad since, nothing is drawn. */
static void read_source(struct scaled_picture *picture)
{
	struct error err;
	FILE *file = NULL;

	if (picture->source.bytes)
		file = fmemopen(picture->source.bytes, picture->source.size, "r");
	else
		file_open_input(NULL, picture->path, &file, &err);
	if (!file)
		return;
	picture_read(file, &picture->fit, &picture->bitmap, &err);
	fclose(file);
	if (picture->bitmap && picture->fit.kind == FIT_COVER)
		bitmap_tile(picture->bitmap);
}

static void *decode(void *context)
{
	struct scaled_picture *picture = context;
	bool abandoned;

	pthread_mutex_lock(&decoder);
	if (is_wanted(picture))
		read_source(picture);
	pthread_mutex_unlock(&decoder);
	theme_unref(picture->owner);

	pthread_mutex_lock(&lock);
	abandoned = !picture->users;
	picture->ready = true;
	pthread_cond_broadcast(&one_is_ready);
	pthread_mutex_unlock(&lock);
	if (abandoned)
		destroy(picture);
	return NULL;
}

/* The thread blocks every signal, so that they all go to the loop. */
static int start_thread(struct scaled_picture *picture)
{
	pthread_attr_t attributes;
	pthread_t thread;
	sigset_t all;
	int error;

	sigfillset(&all);
	pthread_attr_init(&attributes);
	pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
	error = pthread_attr_setsigmask_np(&attributes, &all) ?:
			pthread_create(&thread, &attributes, decode, picture);
	pthread_attr_destroy(&attributes);
	return -error;
}

static struct scaled_picture *create(const struct picture_source *source, const struct theme *owner,
				     const struct fit *fit, uint64_t hash)
{
	size_t path_size = strlen(source->path) + 1;
	struct scaled_picture *picture = calloc(1, sizeof(*picture) + path_size);

	if (!picture)
		return NULL;
	picture->hash = hash;
	picture->fit = *fit;
	picture->owner = theme_ref(owner);
	picture->source = *source;
	memcpy(picture->path, source->path, path_size);
	if (start_thread(picture) < 0) {
		theme_unref(owner);
		destroy(picture);
		return NULL;
	}
	LIST_INSERT_HEAD(&pictures, picture, link);
	return picture;
}

struct scaled_picture *scaled_picture_get(const struct picture_source *source,
					  const struct theme *owner, const struct fit *fit)
{
	uint64_t hash = hash_add(hash_text(HASH_SEED, source->path), source->version);
	struct scaled_picture *picture;

	hash = hash_pair(hash, fit->frame.x, fit->frame.y);
	hash = hash_pair(hash, fit->kind << 2 | fit->quarter_turns,
			 (uint32_t)(fit->stretch * 1000));

	pthread_mutex_lock(&lock);
	picture = LIST_FIRST(&pictures);
	while (picture && picture->hash != hash)
		picture = LIST_NEXT(picture, link);
	picture = picture ?: create(source, owner, fit, hash);
	if (picture)
		picture->users++;
	pthread_mutex_unlock(&lock);
	return picture;
}

void scaled_picture_put(struct scaled_picture *picture)
{
	bool unused = false;

	if (!picture)
		return;
	pthread_mutex_lock(&lock);
	if (!--picture->users) {
		LIST_REMOVE(picture, link);
		unused = picture->ready;
	}
	pthread_mutex_unlock(&lock);
	if (unused)
		destroy(picture);
}

bool scaled_picture_is_ready(const struct scaled_picture *picture)
{
	return !picture || picture->ready;
}

void scaled_picture_wait(const struct scaled_picture *picture)
{
	pthread_mutex_lock(&lock);
	while (!scaled_picture_is_ready(picture))
		pthread_cond_wait(&one_is_ready, &lock);
	pthread_mutex_unlock(&lock);
}

const struct bitmap *scaled_picture_bitmap(const struct scaled_picture *picture)
{
	return picture && picture->ready ? picture->bitmap : NULL;
}
