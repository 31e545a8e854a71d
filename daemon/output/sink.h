/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A sink shows a part of the panel, or events, on one kind of device. To add a kind, define
 * its struct sink_type in a file of its own, and name it in sinks.def.
 */
#ifndef GAMEBOARD_OUTPUT_SINK_H
#define GAMEBOARD_OUTPUT_SINK_H

#include "board/board.h"
#include "cabinet/cabinet.h"
#include "kmod/segments.h"
#include "loop/worker.h"

/* The first member of a type's own structure, which starts out zeroed. */
struct sink {
	const struct sink_type *type;
	struct board *board;
	struct chain *chain; /* shared by the sinks that have outputs on it */
	bool writable; /* what probe() last returned */
	bool may_block; /* probe() sets it, and write() then runs on a thread */

	/* For outputs.c. While the job is busy, it owns the members from panel on. */
	const struct panel *wanted;
	bool probe_due, rewrite_due, failed;
	sd_event_source *refresh_timer, *compose_timer;
	struct worker *worker;
	struct job job;
	struct panel panel, previous;
	bool previous_known;
	int error;
};

struct sink_type {
	enum component component; /* its name in health reports */
	unsigned int backends; /* a bit for each that it serves, or 0 if it needs no board */
	unsigned int devices; /* whose uevents concern it, beside DEVICES_ALL */
	size_t size;
	size_t member_offset, member_size; /* set by SINK_SHOWS() */
	int64_t refresh_us; /* if not 0, it is written in full this often until it is blank */

	/* Open what has come, forget what has gone, and report health. Never during a write(). */
	bool (*probe)(struct sink *sink);
	/*
	 * Optional, for a sink whose output also depends on the time or the settings: prepare what
	 * write() is to send, and return whether that is new. It may bring @next_us forward, to be
	 * asked again then. On the loop, and never during a write().
	 */
	bool (*compose)(struct sink *sink, const struct panel *panel, int64_t now_us,
			int64_t *next_us);
	/* Optional: take note of @event, for compose(). On the loop, perhaps during a write(). */
	void (*notify)(struct sink *sink, const struct cabinet_event *event);
	/* @shown is what it shows now, or NULL if unknown. Returns 0 or a negative errno value. */
	int (*write)(struct sink *sink, const struct panel *panel, const struct panel *shown);
	/* Optional, after each write(): returns whether it has reported what sink->error means. */
	bool (*report)(struct sink *sink);
	void (*close)(struct sink *sink); /* optional */
};

/* The members of the panel from @first to @last. */
#define SINK_SHOWS_ALL(first, last)                                                       \
	.member_offset = offsetof(struct panel, first),                                   \
	.member_size = offsetof(struct panel, last) + sizeof(((struct panel *)0)->last) - \
		       offsetof(struct panel, first)
#define SINK_SHOWS(member) SINK_SHOWS_ALL(member, member)

#define DRIVER_BACKENDS (BIT(BOARD_MODULE) | BIT(BOARD_STOCK))

#define SINK(name) extern const struct sink_type name;
#include "output/sinks.def"
#undef SINK

/* For a sink whose kernel driver offers no such device. Returns false. */
bool sink_report_absent(const struct sink *sink);

/* For a part that neither the overlay nor the settings ask for. Returns false. */
bool sink_report_unused(const struct sink *sink);

/*
 * For a part that was asked for, and whose device is not there. Early in a boot its driver may
 * still be on the way, so it is a fault only after that. Returns false.
 */
bool sink_report_awaited(const struct sink *sink, const char *hint, const char *detail);

/* A bit for each LED that is lit, of the lamps or else of the tally. */
unsigned int sink_lit_leds(const struct sink *sink, const struct panel *panel);

/* The panel's digits, right-aligned for a display of @count. Only leading blanks are dropped. */
void sink_digits_text(const struct panel *panel, int count, char text[SEGMENTS_DIGITS_MAX + 1]);

#endif
