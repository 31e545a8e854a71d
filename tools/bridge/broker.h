/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Keeps a connection to the MQTT broker. Connecting can block, so a worker does it. */
#ifndef GAMEBOARD_BRIDGE_BROKER_H
#define GAMEBOARD_BRIDGE_BROKER_H

#include <mosquitto.h>

#include "config.h"
#include "loop/worker.h"

/* Set the first three members, and zero the rest. */
struct broker {
	const struct mqtt_config *config;
	void (*connected)(struct broker *broker);
	void (*received)(struct broker *broker, const struct mosquitto_message *message);

	const char *client_id, *will_topic, *will;
	char *password;
	struct worker *worker;
	sd_event_source *timer; /* for the next try, or else for the keep-alive */
	sd_event_source *socket; /* while connected */
	int failures;
	int64_t connected_us;

	struct job connect; /* while it runs, only the worker uses the members below */
	struct mosquitto *client;
	int connack; /* the CONNACK's reason code, or -1 */
	char cause[256], logged_cause[256];
};

/* Reads the password. Returns 0 or a negative errno value. */
int broker_start(struct broker *broker, sd_event *loop);

/*
 * Connect from now on as this client, with a retained will. Call it first, or while connected:
 * that connection then ends without its will. The texts must stay as they are until the next call.
 */
void broker_connect_as(struct broker *broker, const char *client_id, const char *will_topic,
		       const char *will);

static inline bool broker_is_connected(const struct broker *broker)
{
	return broker->socket;
}

/* These two do nothing unless it is connected. */
void broker_subscribe(struct broker *broker, const char *topic);
void broker_publish(struct broker *broker, const char *topic, const char *payload, bool retain);

#endif
