/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the bridge publishes over MQTT, and the commands that it takes. */
#ifndef GAMEBOARD_BRIDGE_MQTT_H
#define GAMEBOARD_BRIDGE_MQTT_H

#include "broker.h"
#include "dispatcher.h"
#include "topics.h"

/* Starts out zeroed. */
struct mqtt {
	struct broker broker;
	struct dispatcher dispatcher;
	struct topics topics; /* once the cabinet has told its name */
	char *retained[MQTT_RETAINED_COUNT]; /* as last published on this connection */
	sd_event_source *update_timer;
	int64_t next_update_us;
};

/* Does nothing without a host. Returns 0 or a negative errno value. */
int mqtt_start(struct mqtt *mqtt, const struct mqtt_config *config, struct link *link);

/* For each of the link's events. */
void mqtt_notify(struct mqtt *mqtt, const char *name, json_object *fields);

#endif
