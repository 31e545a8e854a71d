/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The bridge's connection to the cabinet. The bus and the daemon may each come and go. */
#ifndef GAMEBOARD_BRIDGE_LINK_H
#define GAMEBOARD_BRIDGE_LINK_H

#include "tools/command/bus_json.h"
#include "util/time.h"

#define LINK_TIMEOUT_US (3 * US_PER_S)

/* Set the first three members, and zero the rest. */
struct link {
	sd_event *loop;
	/*
	 * The events of 'gameboardctl watch', once @properties agrees with them. "started" is
	 * followed by a "changed" with every property. @fields is only lent.
	 */
	void (*notify)(void *context, const char *name, json_object *fields);
	void *context;

	sd_bus *bus; /* or NULL */
	json_object *properties; /* NULL while the cabinet does not answer */
	sd_event_source *retry_timer;
	bool failing;
};

/* Returns 0 or a negative errno value. */
int link_start(struct link *link);

#endif
