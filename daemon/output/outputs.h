/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Keeps the sinks in step with a panel. A sink that may block has a thread of its own, and skips
 * the panels that came while it was busy. The loop waits for that thread only to close the sink.
 */
#ifndef GAMEBOARD_OUTPUT_OUTPUTS_H
#define GAMEBOARD_OUTPUT_OUTPUTS_H

#include "output/chain.h"
#include "output/sink.h"

enum {
#define SINK(name) name##_index,
#include "output/sinks.def"
#undef SINK
	SINK_TYPE_COUNT
};

struct outputs {
	struct board *board;
	struct panel wanted;
	struct chain chain;
	struct sink *sinks[SINK_TYPE_COUNT]; /* NULL where the back end has no use for the type */
};

void outputs_start(struct outputs *outputs, struct board *board);
void outputs_probe(struct outputs *outputs, unsigned int devices);

/* What @panel points to must last until the next call. */
void outputs_show(struct outputs *outputs, const struct panel *panel);
void outputs_notify(struct outputs *outputs, const struct cabinet_event *event);

/* Switch off and close the sinks of the board's back end, or @all. The panel is kept. */
void outputs_close(struct outputs *outputs, bool all);

#endif
