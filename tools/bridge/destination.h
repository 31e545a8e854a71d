/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where events go over UDP. A worker looks up a host name, and again each minute. */
#ifndef GAMEBOARD_BRIDGE_DESTINATION_H
#define GAMEBOARD_BRIDGE_DESTINATION_H

#include <json.h>

#include "address.h"
#include "log.h"
#include "loop/worker.h"

/* Set the first two members, and zero the rest. */
struct destination {
	const struct endpoint *endpoint;
	enum log_topic topic;

	union address address;
	int fd; /* for that address */
	struct worker *worker;
	sd_event_source *timer;
	bool failing;
	json_object *unsent; /* the latest datagram of each property that could not go; or NULL */

	struct job lookup; /* while it runs, only the worker uses the members below */
	union address found;
	int lookup_error;
};

/* Does nothing for an empty endpoint. Returns 0 or a negative errno value. */
int destination_start(struct destination *destination, sd_event *loop);

/*
 * With no address or no network yet, an event is dropped, as a late one would be a false cue. The
 * value of a @property, which is NULL for an event, is sent once it can be.
 */
void destination_send(struct destination *destination, const char *property, const void *data,
		      size_t size);

#endif
