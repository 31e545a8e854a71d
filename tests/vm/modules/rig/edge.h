/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What user space reads from and writes to /dev/rig. */
#ifndef RIG_EDGE_H
#define RIG_EDGE_H

#include <linux/types.h>

#define RIG_DEVICE "/dev/rig"
#define RIG_LINES 54

/* Port A of the MCP23017 at 0x23 starts at this line, and its INTA is on the other. */
#define RIG_EXPANDER_LINE 32
#define RIG_EXPANDER_INTERRUPT_LINE 40

/* A level for writing only: let go of the line, and leave it to its pull. */
#define RIG_OPEN 2

/*
 * Written, it drives a line at that time, or at once if the time has passed; any
 * order will do. Read, it is a change of any line since the file was opened.
 */
struct rig_edge {
	__u64 time_ns; /* CLOCK_MONOTONIC */
	__u32 line;
	__u32 level;
};

#endif
