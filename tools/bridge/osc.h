/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Open Sound Control over UDP: commands in, and answers and events out. */
#ifndef GAMEBOARD_BRIDGE_OSC_H
#define GAMEBOARD_BRIDGE_OSC_H

#include "destination.h"
#include "dispatcher.h"
#include "sockets.h"

/* Starts out zeroed. */
struct osc_server {
	struct udp_server udp;
	struct dispatcher dispatcher;
	struct destination destination;
	union address sender; /* of the packet that is being parsed */

	struct {
		sd_event_source *timer;
		int64_t next_us;
		int volume;
		union address sender;
	} fader;
};

/* Returns 0, or a negative errno value and perhaps @err. */
int osc_start(struct osc_server *osc, const struct server_config *config, struct link *link,
	      struct error *err);

/* @values is an array of texts, numbers and flags. */
void osc_send_event(struct osc_server *osc, const char *name, json_object *values,
		    bool is_property);

#endif
