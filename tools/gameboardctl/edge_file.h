/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Edge files: a line for each actuation of a contact that was at rest. The word "press",
 * "release" or "noise" is followed by the times of its edges, in nanoseconds from the first.
 */
#ifndef GAMEBOARD_GAMEBOARDCTL_EDGE_FILE_H
#define GAMEBOARD_GAMEBOARDCTL_EDGE_FILE_H

#include "kmod/debounce.h"
#include "util/lines.h"

#define EDGE_FILE_BYTES_MAX (64 << 20)
#define ACTUATION_NS_MAX INT64_C(60000000000)

/* This many edges fit in LINE_BYTES_MAX, even at the longest times. */
#define ACTUATION_EDGES_MAX 1024

/* Noise starts and ends with the contact open. */
enum actuation_kind { ACTUATION_PRESS, ACTUATION_RELEASE, ACTUATION_NOISE };

struct actuation {
	enum actuation_kind kind;
	int count;
	int64_t edges_ns[ACTUATION_EDGES_MAX]; /* from 0 */
};

/* Returns 1, 0 at the end, or an error with @lines->err filled. */
int actuation_read(struct lines *lines, struct actuation *actuation);
void actuation_write(const struct actuation *actuation, FILE *file);

struct filtered {
	int events;
	int64_t first_event_ns;
};

/* Play it through @filter after a rest, and after a clean edge if the contact must move first. */
struct filtered actuation_filter(const struct actuation *actuation, struct debounce *filter);

#endif
