/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Decodes a sound file of any format, rate and number of channels into frames. Every call blocks. */
#ifndef GAMEBOARD_AUDIO_SOUND_FILE_H
#define GAMEBOARD_AUDIO_SOUND_FILE_H

#include <limits.h>
#include <stdbool.h>

#include "audio/frame.h"
#include "util/error.h"

struct sound_file;

/* @path is under @root, as for file_locate(). Returns 0, or a negative errno value with @err. */
int sound_file_open(const char *root, const char *path, struct sound_file **result,
		    struct error *err);
void sound_file_close(struct sound_file *file);

/* Returns fewer than @count only at the end. With @repeat, the end leads on to the beginning. */
int sound_file_read(struct sound_file *file, struct frame *frames, int count, bool repeat);

/* Check that @path holds a sound, and say where it is. @found has PATH_MAX bytes. */
int sound_file_find(const char *root, const char *path, char *found, struct error *err);

#endif
