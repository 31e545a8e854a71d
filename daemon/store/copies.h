/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The numbered copies beside the database: gameboard.db.KIND-N, where a higher N is newer. */
#ifndef GAMEBOARD_STORE_COPIES_H
#define GAMEBOARD_STORE_COPIES_H

#include <limits.h>

#define COPIES_KEPT 20
#define COPY_PATH_SIZE (PATH_MAX + 64)

/* The path for the next copy of @kind. Returns 0 or a negative errno value. */
int copies_next(const char *database_path, const char *kind, char path[COPY_PATH_SIZE]);

/* Delete all of @kind but the newest COPIES_KEPT, and link gameboard.db.KIND to the newest. */
void copies_rotate(const char *database_path, const char *kind);

#endif
