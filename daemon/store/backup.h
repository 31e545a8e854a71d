/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A backup is the database, as one SQLite file. It travels as a descriptor, never as a path. */
#ifndef GAMEBOARD_STORE_BACKUP_H
#define GAMEBOARD_STORE_BACKUP_H

#include "store/database.h"

#define BACKUP_BYTES_MAX (16 << 20)

/* Returns a memfd, or a negative errno value with @err. It fails while data is lost. */
int backup_make(struct database *database, struct error *err);

/* Replace the tables of @groups. All of the backup is checked before anything changes. */
int backup_restore(struct database *database, int fd, unsigned int groups, struct error *err);

struct backup_summary {
	int64_t scores, plays;
};

/* Zeros for @bytes that are no backup. */
struct backup_summary backup_summarise(const void *bytes, size_t size);

#endif
