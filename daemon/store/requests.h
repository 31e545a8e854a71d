/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the store's thread does for each kind of request. */
#ifndef GAMEBOARD_STORE_REQUESTS_H
#define GAMEBOARD_STORE_REQUESTS_H

#include "store/archive.h"
#include "store/database.h"
#include "store/store.h"

/* @answer starts out zeroed. The caller frees its rows, and closes its descriptor if it has one. */
void request_serve(const struct store_request *request, int64_t wall_s, struct database *database,
		   const struct archive *archive, struct store_answer *answer);

#endif
