/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One GPIO line through libgpiod, the same with its versions 1.6 and 2.x. */
#ifndef GAMEBOARD_BOARD_LINE_H
#define GAMEBOARD_BOARD_LINE_H

#include "board/pin.h"

/* Each program holds lines under its own name. */
#define DAEMON_LINE_OWNER "gameboardd"

/* Version 1.6 queues no more edges than this, and drops the newest. */
#define LINE_EDGES_MAX 16

enum line_use {
	LINE_OUTPUT, /* inactive to begin with */
	LINE_INPUT,
	LINE_EDGES, /* an input whose edges are queued; not every line can do it */
};

/* Levels are logical: true is active, whatever the pin's polarity. */
struct line_edge {
	int64_t time_ns; /* on the monotonic clock */
	bool active;
};

struct line;

/* Each function that returns an int gives a negative errno value on failure. */
int line_request(const struct pin *pin, enum line_use use, struct line **result);
void line_release(struct line *line);

int line_get(struct line *line);
int line_set(struct line *line, bool active);

/* For LINE_EDGES. Reading never waits, and returns how many there were. */
int line_fd(struct line *line);
int line_read_edges(struct line *line, struct line_edge edges[LINE_EDGES_MAX]);

/* The name under which someone holds the line, or an empty one. */
struct label line_owner(const struct pin *pin);

#endif
