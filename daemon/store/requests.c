// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/requests.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/backup.h"
#include "store/queries.h"
#include "store/tables.h"

struct query {
	const struct store_request *request;
	int64_t wall_s;
	struct store_answer *answer;
};

static int run_query(sqlite3 *db, void *context)
{
	const struct query *query = context;

	free(query->answer->rows);
	query->answer->count = 0;
	return query_rows(db, query->request, query->wall_s, query->answer);
}

static int read_rows(const struct store_request *request, int64_t wall_s, struct database *database,
		     struct store_answer *answer)
{
	int code = database_read(database, run_query, &(struct query){ request, wall_s, answer });

	if (!code)
		return 0;
	return error_set(&answer->err, -EIO, "cannot read the database, as %s",
			 database_cause(code));
}

static int remove_scores(const struct store_request *request, struct database *database,
			 struct error *err)
{
	bool all = request->kind == STORE_RESET_SCORES;
	struct change change = { all ? CHANGE_RESET_SCORES : CHANGE_DELETE_SCORE,
				 .score = request->score, .wall_s = request->score.wall_s };

	memcpy(change.leaderboard.game, request->game, sizeof(request->game));
	memcpy(change.leaderboard.mode, request->mode, sizeof(request->mode));
	leaderboard_set_variant(&change.leaderboard, request->variant);
	return database_replace(database, all ? "before-reset" : "before-delete", tables_change,
				&change, err);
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

static int serve(const struct store_request *request, int64_t wall_s, struct database *database,
		 const struct archive *archive, struct store_answer *answer)
{
	struct error *err = &answer->err;

	switch (request->kind) {
	case STORE_SYNC:
		return 0;
	case STORE_READ_SCORES:
	case STORE_READ_TOTALS:
	case STORE_READ_DAYS:
	case STORE_READ_FIGURE_TOTALS:
	case STORE_READ_FIGURES:
	case STORE_READ_QUESTIONS:
		return read_rows(request, wall_s, database, answer);
	case STORE_RESET_SCORES:
	case STORE_DELETE_SCORE:
		return remove_scores(request, database, err);
	case STORE_LIST_RECORDINGS:
		return list_recordings(archive, answer);
	case STORE_OPEN_RECORDING:
		answer->fd = open_recording(archive, request->number, err);
		return min(answer->fd, 0);
	case STORE_BACK_UP:
		answer->fd = backup_make(database, err);
		return min(answer->fd, 0);
	case STORE_RESTORE:
		return backup_restore(database, request->fd, request->groups, err);
	case STORE_ACKNOWLEDGE:
		return database_acknowledge(database, err);
	}
	return -EINVAL;
}

void request_serve(const struct store_request *request, int64_t wall_s, struct database *database,
		   const struct archive *archive, struct store_answer *answer)
{
	answer->fd = -1;
	answer->error = serve(request, wall_s, database, archive, answer);
}
