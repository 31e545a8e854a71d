/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Figures on their way to the database: visits, money, time in service and the buttons' use. They
 * add up here and go in batches, so that an idle cabinet seldom writes, and a disk that hangs
 * costs no coin.
 */
#ifndef GAMEBOARD_STORE_METERS_H
#define GAMEBOARD_STORE_METERS_H

#include "cabinet/cabinet.h"
#include "store/records.h"

#define BATCH_FIGURES_MAX 48

/* Time in service alone is written this often. */
#define SERVICE_WRITE_US (3600 * US_PER_S)

/* What one transaction adds. */
struct batch {
	struct figure_record coins, spent; /* not in @figures, which can fill up */
	int64_t credit_change;
	struct pulse_count counted; /* up to its last pulse; zeroed if it has none */
	int count;
	struct figure_record figures[BATCH_FIGURES_MAX];
};

/* Starts out zeroed. */
struct meters {
	struct batch batch;
	bool due; /* the batch should be written now */

	int64_t credit; /* what the database holds once every batch is written */
	int64_t credit_written; /* and what it holds now, as far as is known */

	bool ticking;
	int64_t tick_us, service_us; /* the last tick, and the time that no batch has taken */
	struct button_wear wear[BUTTON_COUNT]; /* at that tick */
};

/* Takes what it counts from any event of the cabinet. */
void meters_note(struct meters *meters, const struct cabinet_event *event, int64_t wall_s);

/* Count the time since the last tick, and the buttons' use in it, towards @day. */
void meters_tick(struct meters *meters, const char *day, int64_t now_us, bool in_service,
		 const struct button_wear wear[BUTTON_COUNT]);

/* Make the batch due unless it holds nothing that is worth a write. */
void meters_finish(struct meters *meters);

/* Hand over the batch, and start the next. */
void meters_take(struct meters *meters, struct batch *batch);

/*
 * The database was found to hold the credit @stored. Returns how much of that came
 * from no batch of ours: the first time, the credit that was left before the start.
 */
int64_t meters_check_credit(struct meters *meters, int64_t stored);

#endif
