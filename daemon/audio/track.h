/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Plays one sound file at a time, of any length, in fixed memory. A thread of its own decodes
 * ahead, so that a slow disk holds up neither the loop nor the other sounds. No call waits for it.
 */
#ifndef GAMEBOARD_AUDIO_TRACK_H
#define GAMEBOARD_AUDIO_TRACK_H

#include <stdbool.h>

#include "audio/frame.h"

struct track;

/* Returns NULL for lack of memory. The thread starts with the first file. */
struct track *track_new(void);
void track_free(struct track *track);

/* Fade out whatever plays, and start @path unless that is NULL. An unreadable file is silent. */
void track_play(struct track *track, const char *path, bool repeat);

/* Add the next frames to @sum. Returns whether there were any. */
bool track_mix(struct track *track, struct float_frame *sum, int count);

#endif
