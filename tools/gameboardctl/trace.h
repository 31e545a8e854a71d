/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A replay as JSON lines. See docs/recordings.md. */
#ifndef GAMEBOARD_GAMEBOARDCTL_TRACE_H
#define GAMEBOARD_GAMEBOARDCTL_TRACE_H

#include "cabinet/replay.h"

/* Starts out zeroed. */
struct trace {
	struct json_object *last; /* without its time and its sounds */
	int64_t last_us;
	struct trace_fields fields;
	struct scene scene;
};

/* Print the present moment, if a sound began or it differs from the last one printed. */
void trace_moment(struct trace *trace, struct replay *replay);

/* Print the last moment, unless that has just been done, and release what the trace holds. */
void trace_end(struct trace *trace, const struct replay *replay);

#endif
