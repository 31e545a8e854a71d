// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/figures.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void samples_add(struct samples *samples, double value)
{
	double *values = reallocarray(samples->values, samples->count + 1, sizeof(*values));

	if (!values)
		err(EXIT_FAILURE, "samples");
	values[samples->count++] = value;
	samples->values = values;
}

static void require_some(const struct samples *samples)
{
	if (!samples->count)
		errx(EXIT_FAILURE, "nothing was measured");
}

double samples_mean(const struct samples *samples)
{
	double sum = 0;

	require_some(samples);
	for (size_t i = 0; i < samples->count; i++)
		sum += samples->values[i];
	return sum / samples->count;
}

static int compare(const void *first, const void *second)
{
	const double *a = first, *b = second;

	return (*a > *b) - (*a < *b);
}

double samples_percentile(struct samples *samples, double percent)
{
	double place, *values = samples->values;
	size_t below, above;

	require_some(samples);
	qsort(values, samples->count, sizeof(*values), compare);
	place = (samples->count - 1) * percent / 100;
	below = place;
	above = min(below + 1, samples->count - 1);
	return values[below] + (values[above] - values[below]) * (place - below);
}

void figure(double value, const char *key_format, ...)
{
	va_list arguments;

	va_start(arguments, key_format);
	vprintf(key_format, arguments);
	va_end(arguments);
	printf(" %.6g\n", value);
}
