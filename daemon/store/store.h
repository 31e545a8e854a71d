/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What outlasts the wall switch: scores, counts of plays, and recordings of the last
 * games. No call here waits for the disk, and no fault of the disk stops the cabinet:
 * the store then works from memory, and reports COMPONENT_STORAGE as faulty.
 */
#ifndef GAMEBOARD_STORE_STORE_H
#define GAMEBOARD_STORE_STORE_H

#include <systemd/sd-event.h>

#include "cabinet/cabinet.h"
#include "loop/health.h"
#include "store/records.h"

struct store;

/* Called from the loop, never from within a call to the store, except by draining it. */
struct store_listener {
	/* At the start, and after STORE_RESET_SCORES or STORE_RESTORE: for cabinet_set_scores(). */
	void (*scores_loaded)(void *context, const struct scores *scores);
	/* Once for each EVENT_HIGH_SCORE, in order: for cabinet_score_stored(). */
	void (*score_stored)(void *context, bool saved);
	/* store_plays() has a new answer. */
	void (*plays_counted)(void *context);
	/* At the start, if store_save_volume() was ever called. */
	void (*volume_loaded)(void *context, const struct saved_volume *volume);
	void *context;
};

struct store_plays {
	int64_t today, total;
};

enum store_request_kind {
	STORE_READ_SCORES, /* gives scores */
	STORE_READ_TOTALS, /* gives counts, one for each contest, with no day */
	STORE_READ_DAYS, /* gives counts of whole days after @day; ask on until there are none */
	STORE_RESET_SCORES, /* of @game and @mode; "" is every one */
	STORE_LIST_RECORDINGS, /* gives recordings, oldest first */
	STORE_OPEN_RECORDING, /* @number; gives fd */
	STORE_BACK_UP, /* gives fd */
	STORE_RESTORE, /* from @fd, a regular file or a memfd */
};

/* It lasts until answered() returns, the descriptor too. */
struct store_answer {
	int error; /* 0, or a negative errno value with a problem */
	struct error err;
	size_t count;
	union {
		void *rows;
		struct score_record *scores;
		struct count_record *counts;
		struct recording_record *recordings;
	};
	int fd;
};

struct store_request {
	enum store_request_kind kind;
	char game[GAME_NAME_SIZE], mode[MODE_NAME_SIZE];
	char day[RECORD_DAY_SIZE]; /* "" is before the first */
	uint32_t number;
	int fd; /* the store takes a duplicate */
	void (*answered)(void *context, const struct store_answer *answer);
	void *context;
};

/* Fails only for lack of memory or threads. The listeners are copied. */
int store_new(sd_event *loop, const char *directory, const struct store_listener *listener,
	      const struct health_listener *health, struct store **result);

/* Drains first, so free it before whatever its listeners use. */
void store_free(struct store *store);

/* Wait until all that was noted is written, and all requests are answered. */
void store_drain(struct store *store);

/* Give it every event of the cabinet. @wall_s is the time of day, as time() gives it. */
void store_note(struct store *store, const struct cabinet_event *event, int64_t wall_s);

/* Call it when someone chooses a volume. Quick changes are merged. */
void store_save_volume(struct store *store, const struct saved_volume *volume);

struct store_plays store_plays(const struct store *store, int64_t wall_s);

/*
 * Returns 0 and answers later, exactly once. Or returns an error and never answers:
 * -EBUSY while a few requests are waiting already, which bounds a flood.
 */
int store_ask(struct store *store, const struct store_request *request);

#endif
