/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The folder of recordings, each named NUMBER-GAME-MODE.rec. Every call blocks. */
#ifndef GAMEBOARD_STORE_ARCHIVE_H
#define GAMEBOARD_STORE_ARCHIVE_H

#include <limits.h>
#include <sys/types.h>

#include "store/records.h"

#define ARCHIVE_FILES_MAX 100
#define ARCHIVE_BYTES_MAX (32 << 20)
#define ARCHIVE_FILE_BYTES_MAX (8 << 20)

struct archive {
	char directory[PATH_MAX];
	int fd; /* of the recording being written, or -1 */
	off_t length;
};

void archive_init(struct archive *archive, const char *state_directory);

/* Delete old recordings until one of the largest size would fit, and start a new one. */
int archive_begin(struct archive *archive, const struct leaderboard *name);

/* A failure ends the recording after what was appended before. */
int archive_append(struct archive *archive, const char *text, size_t length);
int archive_end(struct archive *archive);

/* Returns how many there are, oldest first, in an array for the caller to free. */
int archive_list(const struct archive *archive, struct recording_record **records);

/* Returns a descriptor to read from. */
int archive_open(const struct archive *archive, uint32_t number);

#endif
