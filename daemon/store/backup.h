/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A backup is the database, as one SQLite file. It travels as a descriptor, never as a path. */
#ifndef GAMEBOARD_STORE_BACKUP_H
#define GAMEBOARD_STORE_BACKUP_H

#include "store/database.h"
#include "util/error.h"

#define BACKUP_BYTES_MAX (16 << 20)

/* Returns a memfd, or a negative errno value with a problem. */
int backup_make(struct database *database, struct error *err);

/* All of the backup is checked before anything changes. */
int backup_restore(struct database *database, int fd, struct error *err);

#endif
