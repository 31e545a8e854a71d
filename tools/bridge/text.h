/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Plain text over TCP and UDP: a command a line, and a line for each answer and event. */
#ifndef GAMEBOARD_BRIDGE_TEXT_H
#define GAMEBOARD_BRIDGE_TEXT_H

#include "destination.h"
#include "dispatcher.h"
#include "line_splitter.h"
#include "sockets.h"

#define TEXT_CLIENTS_MAX 16

struct text_client {
	sd_event_source *source; /* NULL while this slot is free */
	bool watching, closing;
	struct line_splitter splitter;
	struct dispatcher dispatcher; /* kept, so reconnecting does not reset the rate limit */
};

/* Starts out zeroed. */
struct text_server {
	struct udp_server udp;
	struct dispatcher udp_dispatcher;
	struct destination destination;
	struct text_client clients[TEXT_CLIENTS_MAX];
};

/* Returns 0, or a negative errno value and perhaps @err. */
int text_start(struct text_server *text, const struct server_config *config, struct link *link,
	       struct error *err);

/* @values is an array of texts, numbers and flags. */
void text_send_event(struct text_server *text, const char *name, json_object *values,
		     bool is_property);

#endif
