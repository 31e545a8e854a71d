/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What outlasts the wall switch: scores, counts, credit, recordings and state files. No call
 * here waits for the disk, and no fault of the disk stops the cabinet: COMPONENT_STORAGE is then
 * faulty, and what was missed is tried again on a timer and when the store is freed.
 */
#ifndef GAMEBOARD_STORE_STORE_H
#define GAMEBOARD_STORE_STORE_H

#include <systemd/sd-event.h>

#include "cabinet/cabinet.h"
#include "loop/health.h"
#include "store/records.h"

#define STATE_PATH "/var/lib/gameboard"

struct store;

/* Called from the loop, never from within a call to the store, except by draining it. */
struct store_listener {
	/* Each time that the database has been used: for cabinet_set_scores(). */
	void (*scores_loaded)(void *context, const struct scores *scores);
	/* Once for each EVENT_HIGH_SCORE, in order: for cabinet_score_stored(). */
	void (*score_stored)(void *context, bool saved);
	/* store_plays() has a new answer. */
	void (*plays_counted)(void *context);
	/* Once the database can be read, if it has a volume and no newer one was saved. */
	void (*volume_loaded)(void *context, const struct saved_volume *volume);
	void *context;
	/*
	 * Once, when the database is first read: credit left before the start, to be added, and
	 * the count up to the last pulse that was stored. Or NULL.
	 */
	void (*credit_loaded)(void *context, int credit, const struct pulse_count *counted);
	/* After pulses have been stored: the count up to the last of them. Or NULL. */
	void (*pulses_written)(void *context, const struct pulse_count *counted);
};

/* Games that visitors played; scripted ones are left out. */
struct store_plays {
	int64_t today, total;
};

enum store_request_kind {
	STORE_SYNC, /* answers once everything before it has been tried */
	STORE_READ_SCORES, /* gives scores, of all time or of @today */
	/* These two count visitors' plays, or with a @variant of VARIANT_SCRIPTED the others. */
	STORE_READ_TOTALS, /* gives counts, one for each mode and flash limit, with no day */
	STORE_READ_DAYS, /* gives counts of whole days after @day; repeat until there are none */
	STORE_READ_FIGURE_TOTALS, /* gives figures, with no day */
	STORE_READ_FIGURES, /* gives figures, as STORE_READ_DAYS gives counts */
	STORE_READ_QUESTIONS, /* gives a page of questions from the month @day on, after @number */
	STORE_RESET_SCORES, /* of @game and @mode; "" is every one */
	STORE_DELETE_SCORE, /* the @score of @game, @mode and @variant */
	STORE_LIST_RECORDINGS, /* gives recordings, oldest first */
	STORE_OPEN_RECORDING, /* @number; gives fd */
	STORE_BACK_UP, /* gives fd */
	STORE_RESTORE, /* the tables of @groups from @fd, a regular file or a memfd */
	STORE_ACKNOWLEDGE, /* that lost data will not be restored */
};

/* An answer, with its rows and its descriptor, lasts until answered() returns. */
struct store_answer {
	int error; /* 0, or a negative errno value with @err */
	struct error err;
	size_t count;
	union {
		void *rows;
		struct score_record *scores;
		struct count_record *counts;
		struct figure_record *figures;
		struct question_record *questions;
		struct recording_record *recordings;
	};
	int fd;
};

struct store_request {
	enum store_request_kind kind;
	char game[GAME_NAME_SIZE], mode[MODE_NAME_SIZE];
	char day[RECORD_DAY_SIZE]; /* "" is before the first */
	uint32_t number;
	unsigned int variant;
	bool today;
	struct score score;
	unsigned int groups; /* of enum table_group */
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

/*
 * Call it each minute, and before @in_service changes: the time since the last call counts as in
 * service or not. Returns whether a new day has begun, for cabinet_new_day().
 */
bool store_tick(struct store *store, int64_t wall_s, int64_t now_us, bool in_service,
		const struct button_wear wear[BUTTON_COUNT]);

/* Call it when someone chooses a volume. Quick changes are merged. */
void store_save_volume(struct store *store, const struct saved_volume *volume);

/*
 * Replace the state file @name, a constant, with @text; NULL removes it. A file that already has
 * that text is not written. Quick changes are merged.
 */
void store_save_file(struct store *store, const char *name, const char *text);

struct store_plays store_plays(const struct store *store, int64_t wall_s);

/*
 * Returns 0 and answers later, exactly once. Or returns an error and never answers:
 * -EBUSY while a few requests are waiting already, which bounds a flood.
 */
int store_ask(struct store *store, const struct store_request *request);

#endif
