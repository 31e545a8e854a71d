// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/requests.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "store/backup.h"
#include "store/queries.h"
#include "store/tables.h"

static int explain(int code, struct error *err)
{
	if (!code)
		return 0;
	return error_set(err, -EIO, "cannot read the database: %s", sqlite3_errstr(code));
}

static int reset_scores(const struct store_request *request, struct database *database,
			struct error *err)
{
	struct change change = { .kind = CHANGE_RESET_SCORES };

	memcpy(change.leaderboard.game, request->game, sizeof(request->game));
	memcpy(change.leaderboard.mode, request->mode, sizeof(request->mode));
	database->upheaval = true;
	if (database_write(database, tables_change, &change))
		return error_set(err, -EIO, "reset only until the next restart, as %s",
				 database_health(database).detail);
	return 0;
}

static int list_recordings(const struct archive *archive, struct store_answer *answer)
{
	int count = archive_list(archive, &answer->recordings);

	if (count < 0)
		return error_set(&answer->err, count, "cannot read %s: %s", archive->directory,
				 strerror(-count));
	answer->count = count;
	return 0;
}

static int open_recording(const struct archive *archive, uint32_t number, struct error *err)
{
	int fd = archive_open(archive, number);

	if (fd == -ENOENT)
		return error_set(err, fd, "there is no recording %" PRIu32, number);
	if (fd < 0)
		return error_set(err, fd, "cannot open recording %" PRIu32 ": %s", number,
				 strerror(-fd));
	return fd;
}

static int serve(const struct store_request *request, struct database *database,
		 const struct archive *archive, struct store_answer *answer)
{
	struct error *err = &answer->err;

	switch (request->kind) {
	case STORE_READ_SCORES:
		return explain(query_scores(database->db, answer), err);
	case STORE_READ_TOTALS:
		return explain(query_totals(database->db, answer), err);
	case STORE_READ_DAYS:
		return explain(query_days(database->db, request->day, answer), err);
	case STORE_RESET_SCORES:
		return reset_scores(request, database, err);
	case STORE_LIST_RECORDINGS:
		return list_recordings(archive, answer);
	case STORE_OPEN_RECORDING:
		answer->fd = open_recording(archive, request->number, err);
		return min(answer->fd, 0);
	case STORE_BACK_UP:
		answer->fd = backup_make(database, err);
		return min(answer->fd, 0);
	case STORE_RESTORE:
		return backup_restore(database, request->fd, err);
	}
	return -EINVAL;
}

void request_serve(const struct store_request *request, struct database *database,
		   const struct archive *archive, struct store_answer *answer)
{
	answer->fd = -1;
	answer->error = serve(request, database, archive, answer);
}
