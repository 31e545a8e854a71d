/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The MQTT topics of one cabinet. Whatever its name holds, it is one level of them. */
#ifndef GAMEBOARD_BRIDGE_TOPICS_H
#define GAMEBOARD_BRIDGE_TOPICS_H

#include "config.h"

enum mqtt_topic {
	MQTT_STATE,
	MQTT_DISCOVERY,
	MQTT_AVAILABILITY,
	MQTT_EVENT,
	MQTT_COMMAND,
	MQTT_REPLY,
	MQTT_TOPIC_COUNT,
};

/* The retained ones come first, in the order in which they are published. */
#define MQTT_RETAINED_COUNT (MQTT_AVAILABILITY + 1)

struct topics {
	char *name; /* the cabinet's */
	char *id; /* of letters, digits, '-' and '_'; for the broker and for Home Assistant */
	char *of[MQTT_TOPIC_COUNT];
};

void topics_init(struct topics *topics, const char *prefix, const char *name);

/* Zeroed topics may be released too. */
void topics_release(struct topics *topics);

#endif
