// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/recorder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "cabinet/recording.h"
#include "loop/timer.h"

#define CHUNKS 4
/* Only the pages that get used cost memory. */
#define CHUNK_BYTES (64 << 10)
#define CHUNK_FULL_BYTES (CHUNK_BYTES - 256)
#define FLUSH_AFTER_US US_PER_S

struct chunk {
	struct job job;
	struct recorder *recorder;
	FILE *stream; /* writes to the text */
	char *header; /* of any length, in the first chunk of a recording; otherwise NULL */
	size_t header_length;
	bool last; /* of its recording */
	struct leaderboard name;
	size_t length;
	int error;
	char *text;
};

struct recorder {
	struct worker *worker;
	struct archive *archive;
	struct recorder_listener listener;
	sd_event_source *timer;

	bool recording;
	int stopped; /* why the latest game is no longer recorded, or 0 */
	int64_t time_us; /* of the last input taken */
	int64_t bytes; /* handed to the worker */
	int error;
	struct chunk *filling; /* or NULL */
	struct chunk chunks[CHUNKS];
};

static void write_chunk(struct job *job)
{
	struct chunk *chunk = container_of(job, struct chunk, job);
	struct archive *archive = chunk->recorder->archive;

	chunk->error = chunk->header ? archive_begin(archive, &chunk->name) : 0;
	if (chunk->header && archive->fd >= 0)
		chunk->error = archive_append(archive, chunk->header, chunk->header_length);
	if (archive->fd >= 0)
		chunk->error = archive_append(archive, chunk->text, chunk->length);
	if (chunk->last && !chunk->error)
		chunk->error = archive_end(archive);
}

static void report(struct recorder *recorder)
{
	recorder->listener.wrote(recorder->listener.context, recorder->error ?: recorder->stopped);
}

static void stop(struct recorder *recorder, int cause)
{
	recorder->recording = false;
	recorder->stopped = cause;
	report(recorder);
}

static void chunk_written(struct job *job)
{
	struct chunk *chunk = container_of(job, struct chunk, job);
	struct recorder *recorder = chunk->recorder;

	if (chunk->header || chunk->error)
		recorder->error = chunk->error;
	free(chunk->header);
	chunk->header = NULL;
	report(recorder);
}

void recorder_flush(struct recorder *recorder)
{
	struct chunk *chunk = recorder->filling;

	if (!chunk)
		return;
	timer_set(recorder->timer, TIME_NEVER);
	chunk->length = ftell(chunk->stream);
	recorder->bytes += (int64_t)chunk->length;
	recorder->filling = NULL;
	worker_submit(recorder->worker, &chunk->job);
}

static int on_timer(sd_event_source *source, uint64_t now_us, void *recorder)
{
	recorder_flush(recorder);
	return 0;
}

/* With no free chunk the recording stops, because one with a gap would replay wrongly. */
static struct chunk *chunk_to_fill(struct recorder *recorder)
{
	for (int i = 0; recorder->recording && !recorder->filling && i < CHUNKS; i++) {
		struct chunk *chunk = &recorder->chunks[i];

		if (chunk->job.busy)
			continue;
		rewind(chunk->stream);
		chunk->last = false;
		recorder->filling = chunk;
		timer_set(recorder->timer, clock_now_us() + FLUSH_AFTER_US);
	}
	if (recorder->recording && !recorder->filling)
		stop(recorder, -EBUSY);
	return recorder->filling;
}

/* For the caller to free, or NULL for lack of memory. */
static char *format_header(const struct game *game, const struct game_setup *setup, size_t *length)
{
	char *header = NULL;
	FILE *stream = open_memstream(&header, length);

	if (!stream)
		return NULL;
	recording_write_header(stream, game, setup);
	if (ferror(stream) | fclose(stream)) {
		free(header);
		return NULL;
	}
	return header;
}

void recorder_begin(struct recorder *recorder, const struct game *game,
		    const struct game_setup *setup)
{
	struct chunk *chunk;

	recorder_flush(recorder);
	recorder->recording = true;
	recorder->stopped = 0;
	recorder->time_us = 0;
	chunk = chunk_to_fill(recorder);
	if (!chunk)
		return;
	chunk->name = leaderboard_of(game, setup->mode, false);
	chunk->header = format_header(game, setup, &chunk->header_length);
	recorder->bytes = (int64_t)chunk->header_length;
	if (!chunk->header) {
		recorder->filling = NULL;
		stop(recorder, -ENOMEM);
	}
}

static void finish(struct recorder *recorder, struct chunk *chunk, int64_t time_us)
{
	recording_write_end(chunk->stream, time_us);
	chunk->last = true;
	recorder->recording = false;
	recorder_flush(recorder);
}

static void cut_short(struct recorder *recorder, struct chunk *chunk)
{
	fputs("# The game went on, past the longest that a recording may be.\n", chunk->stream);
	finish(recorder, chunk, recorder->time_us);
}

void recorder_input(struct recorder *recorder, const struct input *input)
{
	struct chunk *chunk = chunk_to_fill(recorder);

	if (!chunk)
		return;
	if (input->time_us > RECORDING_US_MAX ||
	    recorder->bytes > ARCHIVE_FILE_BYTES_MAX - 2 * CHUNK_BYTES) {
		cut_short(recorder, chunk);
		return;
	}
	recorder->time_us = input->time_us;
	recording_write_input(chunk->stream, input);
	if (ftell(chunk->stream) >= CHUNK_FULL_BYTES)
		recorder_flush(recorder);
}

void recorder_end(struct recorder *recorder, int64_t time_us)
{
	struct chunk *chunk = chunk_to_fill(recorder);

	if (chunk && time_us > RECORDING_US_MAX)
		cut_short(recorder, chunk);
	else if (chunk)
		finish(recorder, chunk, time_us);
}

static int open_chunk(struct recorder *recorder, struct chunk *chunk)
{
	chunk->job = (struct job){ .run = write_chunk, .done = chunk_written };
	chunk->recorder = recorder;
	chunk->text = malloc(CHUNK_BYTES);
	chunk->stream = chunk->text ? fmemopen(chunk->text, CHUNK_BYTES, "w") : NULL;
	if (!chunk->stream)
		return -ENOMEM;
	setvbuf(chunk->stream, NULL, _IONBF, 0);
	return 0;
}

int recorder_new(sd_event *loop, struct worker *worker, struct archive *archive,
		 const struct recorder_listener *listener, struct recorder **result)
{
	struct recorder *recorder = malloc(sizeof(*recorder));
	int ret;

	if (!recorder)
		return -ENOMEM;
	*recorder =
		(struct recorder){ .worker = worker, .archive = archive, .listener = *listener };

	ret = timer_new(loop, PRIORITY_DEFERRED, on_timer, recorder, &recorder->timer);
	for (int i = 0; ret >= 0 && i < CHUNKS; i++)
		ret = open_chunk(recorder, &recorder->chunks[i]);
	if (ret < 0) {
		recorder_free(recorder);
		return ret;
	}
	*result = recorder;
	return 0;
}

void recorder_free(struct recorder *recorder)
{
	if (!recorder)
		return;
	sd_event_source_disable_unref(recorder->timer);
	for (int i = 0; i < CHUNKS; i++) {
		if (recorder->chunks[i].stream)
			fclose(recorder->chunks[i].stream);
		free(recorder->chunks[i].header);
		free(recorder->chunks[i].text);
	}
	free(recorder);
}
