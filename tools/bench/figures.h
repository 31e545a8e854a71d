/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Samples, and the figures that a program hands to the report: a key and a number on each line. */
#ifndef GAMEBOARD_BENCH_FIGURES_H
#define GAMEBOARD_BENCH_FIGURES_H

#include "util/util.h"

/* Starts out zeroed, and lasts as long as the program. */
struct samples {
	double *values;
	size_t count;
};

void samples_add(struct samples *samples, double value);

/* These end the program if there is no sample. A percentile lies between its two neighbours. */
double samples_mean(const struct samples *samples);
double samples_percentile(struct samples *samples, double percent);

static inline double samples_median(struct samples *samples)
{
	return samples_percentile(samples, 50);
}

void figure(double value, const char *key_format, ...) PRINTF_LIKE(2, 3);

#endif
