/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How the cabinet was used over some days: what `stats` prints, and `report` draws. */
#ifndef GAMEBOARD_GAMEBOARDCTL_REPORT_USAGE_H
#define GAMEBOARD_GAMEBOARDCTL_REPORT_USAGE_H

#include <glib.h>

#include "store/records.h"

struct period {
	const char *since, *until; /* days that it includes; "" where it has no end */
	bool total; /* instead the cabinet's whole life, in records with no day */
};

/* The records are in the order of their days. Starts out zeroed. */
struct usage {
	struct count_record *counts;
	struct figure_record *figures;
	struct question_record *questions; /* of each month that the period touches */
	size_t count_count, figure_count, question_count;
};

/* Each asks the cabinet for one kind of record, and gives an exit status. */
int usage_fetch_counts(struct usage *usage, const struct period *period, bool scripted);
int usage_fetch_figures(struct usage *usage, const struct period *period);
int usage_fetch_questions(struct usage *usage, const struct period *period);
void usage_free(struct usage *usage);

/* The counts and figures of the days that begin with @date, a day or a month. It borrows them. */
struct usage usage_in(const struct usage *usage, const char *date);

/* The sum of the figures of @kind, with @key or, for NULL, with any. */
struct figure_record usage_sum(const struct usage *usage, const char *kind, const char *key);

/* A struct figure_record with the sum for each key of @kind, in the keys' order. */
GArray *usage_by_key(const struct usage *usage, const char *kind);

struct summary {
	int64_t visits, visit_s;
	int64_t median_s; /* 0 with no visits */
	int64_t plays, finished; /* won or lost, and not abandoned */
	int64_t service_s;
	int64_t coins, takings, spent;
};

struct summary usage_summary(const struct usage *usage);

#endif
