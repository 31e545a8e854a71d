/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reads the rows out of a damaged database file, whichever of its pages are lost. */
#ifndef GAMEBOARD_STORE_RESCUE_H
#define GAMEBOARD_STORE_RESCUE_H

#include <sqlite3.h>

/*
 * Opens @db in memory, with every row that is on a sound page of @path. The caller closes it in
 * any case. No connection of this process may hold a lock on the file, as closing it drops that.
 */
int rescue_open(const char *path, sqlite3 **db);

#endif
