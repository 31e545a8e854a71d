// SPDX-License-Identifier: GPL-2.0-or-later
#include "mqtt.h"

#include <stdlib.h>
#include <string.h>

#include "discovery.h"
#include "loop/timer.h"
#include "tools/command/status_json.h"

/* A score can change with every frame. */
#define UPDATE_INTERVAL_US (250 * US_PER_MS)

static void publish_retained(struct mqtt *mqtt, enum mqtt_topic topic, const char *payload)
{
	if (mqtt->retained[topic] && strcmp(mqtt->retained[topic], payload) == 0)
		return;
	free(mqtt->retained[topic]);
	mqtt->retained[topic] = strdup(payload);
	broker_publish(&mqtt->broker, mqtt->topics.of[topic], payload, true);
}

/* Releases @value. */
static void publish_retained_json(struct mqtt *mqtt, enum mqtt_topic topic, json_object *value)
{
	publish_retained(mqtt, topic, json_format(value));
	json_object_put(value);
}

/* An empty payload deletes a retained message, so nothing stays under the old name. */
static void set_name(struct mqtt *mqtt, const char *name)
{
	const struct mqtt_config *config = mqtt->broker.config;

	for (int topic = 0; mqtt->topics.name && topic < MQTT_RETAINED_COUNT; topic++)
		if (topic != MQTT_DISCOVERY || config->home_assistant)
			publish_retained(mqtt, topic, "");
	topics_release(&mqtt->topics);
	topics_init(&mqtt->topics, config->prefix, name);
	broker_connect_as(&mqtt->broker, mqtt->topics.id, mqtt->topics.of[MQTT_AVAILABILITY],
			  "offline");
}

static void update(struct mqtt *mqtt)
{
	const struct mqtt_config *config = mqtt->broker.config;
	json_object *properties = mqtt->dispatcher.link->properties;
	const char *name = json_text_of(properties, "name");

	mqtt->next_update_us = clock_now_us() + UPDATE_INTERVAL_US;
	if (properties && !mqtt->topics.name)
		set_name(mqtt, name);
	if (!broker_is_connected(&mqtt->broker))
		return;
	if (properties && strcmp(name, mqtt->topics.name) != 0) {
		set_name(mqtt, name);
		return;
	}
	publish_retained_json(mqtt, MQTT_STATE, status_json(properties, STATUS_REQUIRED));
	if (properties && config->home_assistant)
		publish_retained_json(mqtt, MQTT_DISCOVERY,
				      discovery_json(&mqtt->topics, properties, config->commands));
	publish_retained(mqtt, MQTT_AVAILABILITY, properties ? "online" : "offline");
}

static int on_update_due(sd_event_source *timer, uint64_t due_us, void *mqtt)
{
	update(mqtt);
	return 0;
}

/* It subscribes first, so whoever sees "online" can send a command. */
static void on_connected(struct broker *broker)
{
	struct mqtt *mqtt = container_of(broker, struct mqtt, broker);
	const struct mqtt_config *config = broker->config;
	char topic[PREFIX_SIZE + GROUP_SIZE + sizeof("/group//command")];

	broker_subscribe(broker, mqtt->topics.of[MQTT_COMMAND]);
	for (int i = 0; i < config->groups.count; i++) {
		snprintf(topic, sizeof(topic), "%s/group/%s/command", config->prefix,
			 config->groups.names[i]);
		broker_subscribe(broker, topic);
	}
	for (int i = 0; i < MQTT_RETAINED_COUNT; i++) {
		free(mqtt->retained[i]);
		mqtt->retained[i] = NULL;
	}
	update(mqtt);
}

static void on_received(struct broker *broker, const struct mosquitto_message *message)
{
	struct dispatcher *dispatcher = &container_of(broker, struct mqtt, broker)->dispatcher;

	/* Somebody is deleting a retained command. */
	if (!message->payloadlen)
		return;
	if (!broker->config->commands)
		dispatcher_answer(dispatcher, NULL, "commands are off in bridge.conf");
	else if (message->retain)
		dispatcher_answer(dispatcher, NULL, "a retained command is never run");
	else
		dispatcher_run(dispatcher, NULL, message->payload, message->payloadlen);
}

static void answer(struct dispatcher *dispatcher, const union address *to, const char *line)
{
	struct mqtt *mqtt = container_of(dispatcher, struct mqtt, dispatcher);

	broker_publish(&mqtt->broker, mqtt->topics.of[MQTT_REPLY], line, false);
}

int mqtt_start(struct mqtt *mqtt, const struct mqtt_config *config, struct link *link)
{
	int ret;

	if (!*config->host)
		return 0;
	mqtt->broker = (struct broker){ config, on_connected, on_received };
	mqtt->dispatcher = (struct dispatcher){ link, answer };
	ret = broker_start(&mqtt->broker, link->loop);
	return ret < 0 ? ret : timer_new(link->loop, 0, on_update_due, mqtt, &mqtt->update_timer);
}

void mqtt_notify(struct mqtt *mqtt, const char *name, json_object *fields)
{
	json_object *event = NULL;

	if (!mqtt->update_timer)
		return;
	timer_set(mqtt->update_timer, mqtt->next_update_us);
	if (strcmp(name, "changed") == 0 || json_object_deep_copy(fields, &event, NULL) < 0)
		return;
	bus_json_stamp_event(event, name);
	/* Home Assistant looks for the name under this key. */
	json_add_text(event, "event_type", name);
	broker_publish(&mqtt->broker, mqtt->topics.of[MQTT_EVENT], json_format(event), false);
	json_object_put(event);
}
