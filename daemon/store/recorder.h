/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The flight recorder. A game is written out while it is played, so the recording of one
 * that ended in a crash is there too. Its memory is fixed, however slow the disk.
 */
#ifndef GAMEBOARD_STORE_RECORDER_H
#define GAMEBOARD_STORE_RECORDER_H

#include "cabinet/cabinet.h"
#include "loop/worker.h"
#include "store/archive.h"

struct recorder;

struct recorder_listener {
	/* After each write, made or given up: 0, or why the latest recording is not whole. */
	void (*wrote)(void *context, int error);
	void *context;
};

/* @archive is used only on @worker, which must be drained before the recorder is freed. */
int recorder_new(sd_event *loop, struct worker *worker, struct archive *archive,
		 const struct recorder_listener *listener, struct recorder **result);
void recorder_free(struct recorder *recorder);

void recorder_begin(struct recorder *recorder, const struct game *game,
		    const struct game_setup *setup);
void recorder_input(struct recorder *recorder, const struct input *input);
void recorder_end(struct recorder *recorder, int64_t time_us);

/* Hand to the worker now what would otherwise wait a moment for more. */
void recorder_flush(struct recorder *recorder);

#endif
