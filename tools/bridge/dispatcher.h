/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Carries out the commands of one socket or topic: at a limited rate, and answered in order. */
#ifndef GAMEBOARD_BRIDGE_DISPATCHER_H
#define GAMEBOARD_BRIDGE_DISPATCHER_H

#include <sys/queue.h>

#include "address.h"
#include "link.h"

#define COMMANDS_PER_S 20
#define COMMANDS_BURST 40
#define ANSWER_BYTES_MAX 160 /* except that of "status --json" */

/* Set the first four members, and zero the rest. */
struct dispatcher {
	struct link *link;
	/* @line begins "OK" or "ERR", and has no line end. This must not call the dispatcher. */
	void (*answer)(struct dispatcher *dispatcher, const union address *to, const char *line);
	bool short_answers; /* for UDP, whose sender may be forged */
	bool answers_floods; /* refuse every command over the rate limit, not one a second */

	int64_t full_at_us, next_refusal_us;
	TAILQ_HEAD(, pending) queue;
	int pending_count;
};

/* @line needs no terminator. @from may be NULL. */
void dispatcher_run(struct dispatcher *dispatcher, const union address *from, const char *line,
		    size_t length);

/* Answer a command that the caller handled itself, within the rate limit. No @refusal means OK. */
void dispatcher_answer(struct dispatcher *dispatcher, const union address *from,
		       const char *refusal);

/* Forget the answers that are still due. */
void dispatcher_cancel(struct dispatcher *dispatcher);

#endif
