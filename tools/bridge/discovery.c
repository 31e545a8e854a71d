// SPDX-License-Identifier: GPL-2.0-or-later
#include "discovery.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_MAX 3

static void add_games(json_object *entity, json_object *properties);
static void add_languages(json_object *entity, json_object *properties);
static void add_event_types(json_object *entity, json_object *properties);

/*
 * An offline cabinet's state lacks most fields, so the templates use get(). No template has text
 * from outside in it.
 */
static const struct entity {
	const char *key, *platform, *name;
	bool is_control;
	const char *value_template; /* or NULL, if it does not follow the state */
	const char *settings[SETTINGS_MAX][2];
	void (*complete)(json_object *entity, json_object *properties);
} entities[] = {
	{ "state", "sensor", "State", false, "{{ value_json.state }}" },
	{ "game", "sensor", "Game", false, "{{ value_json.get('game') or 'no game' }}" },
	{ "score", "sensor", "Score", false, "{{ value_json.get('score') }}" },
	{ "open", "binary_sensor", "Opening hours", false,
	  "{{ 'ON' if value_json.get('open') else 'OFF' }}" },
	{ "problem",
	  "binary_sensor",
	  "Needs attention",
	  false,
	  "{{ 'ON' if value_json.problems else 'OFF' }}",
	  { { "device_class", "problem" } } },
	{ "event", "event", "Event", false, .complete = add_event_types },

	{ "awake",
	  "switch",
	  "Awake",
	  true,
	  "{{ 'sleep' if value_json.state == 'asleep' else 'wake' }}",
	  { { "payload_on", "wake" }, { "payload_off", "sleep" } } },
	{ "out_of_order",
	  "switch",
	  "Out of order",
	  true,
	  "{{ 'out-of-order' if value_json.get('out_of_order') else 'in-service' }}",
	  { { "payload_on", "out-of-order" }, { "payload_off", "in-service" } } },
	{ "attract", "button", "End the game", true, NULL, { { "payload_press", "attract" } } },
	{ "volume",
	  "number",
	  "Volume",
	  true,
	  "{{ value_json.get('volume') }}",
	  { { "command_template", "volume {{ value | int }}" },
	    { "min", "0" },
	    { "max", "100" } } },
	{ "message",
	  "text",
	  "Message",
	  true,
	  "{{ value_json.get('message', '') }}",
	  { { "command_template", "message --seconds 0 \"{{ value }}\"" } } },
	{ "start",
	  "select",
	  "Play",
	  true,
	  "{{ value_json.game ~ ' ' ~ value_json.mode if value_json.get('game') else None }}",
	  { { "command_template", "start {{ value }}" } },
	  add_games },
	{ "language",
	  "select",
	  "Language",
	  true,
	  "{{ value_json.get('language') }}",
	  { { "command_template", "language {{ value }}" } },
	  add_languages },
};

static json_object *add_child(json_object *object, const char *key, json_object *child)
{
	json_object_object_add(object, key, child);
	return child;
}

static void add_games(json_object *entity, json_object *properties)
{
	json_object *games = json_object_object_get(properties, "games");
	json_object *options = add_child(entity, "options", json_object_new_array());
	char option[512];

	for (size_t i = 0; i < json_count(games); i++) {
		json_object *row = json_object_array_get_idx(games, i);

		snprintf(option, sizeof(option), "%s %s", json_text_at(row, 0),
			 json_text_at(row, 1));
		json_object_array_add(options, json_object_new_string(option));
	}
}

static void add_languages(json_object *entity, json_object *properties)
{
	add_child(entity, "options",
		  json_object_get(json_object_object_get(properties, "languages")));
}

static void add_event_types(json_object *entity, json_object *properties)
{
	add_child(entity, "event_types", bus_json_event_names());
}

static json_object *describe(const struct entity *entity, const struct topics *topics,
			     json_object *properties)
{
	json_object *object = json_object_new_object();
	char *unique_id;

	if (asprintf(&unique_id, "%s__%s", topics->id, entity->key) < 0)
		abort();
	json_add_text(object, "platform", entity->platform);
	json_add_text(object, "name", entity->name);
	json_add_text(object, "unique_id", unique_id);
	free(unique_id);

	if (entity->value_template) {
		json_add_text(object, "state_topic", topics->of[MQTT_STATE]);
		json_add_text(object, "value_template", entity->value_template);
	}
	if (entity->is_control)
		json_add_text(object, "command_topic", topics->of[MQTT_COMMAND]);
	else if (!entity->value_template)
		json_add_text(object, "state_topic", topics->of[MQTT_EVENT]);
	for (int i = 0; i < SETTINGS_MAX && entity->settings[i][0]; i++)
		json_add_text(object, entity->settings[i][0], entity->settings[i][1]);
	if (entity->complete)
		entity->complete(object, properties);
	return object;
}

json_object *discovery_json(const struct topics *topics, json_object *properties, bool commands)
{
	json_object *root = json_object_new_object();
	json_object *device = add_child(root, "device", json_object_new_object());
	json_object *origin = add_child(root, "origin", json_object_new_object());
	json_object *components = add_child(root, "components", json_object_new_object());

	json_object_array_add(add_child(device, "identifiers", json_object_new_array()),
			      json_object_new_string(topics->id));
	json_add_text(device, "name", topics->name);
	json_add_text(device, "model", "gameboard");
	json_add_text(device, "sw_version", json_text_of(properties, "version"));
	json_add_text(origin, "name", "gameboard-bridge");
	json_add_text(origin, "sw_version", GAMEBOARD_VERSION);
	json_add_text(root, "availability_topic", topics->of[MQTT_AVAILABILITY]);

	for (const struct entity *entity = entities; entity < entities + ARRAY_SIZE(entities);
	     entity++)
		if (commands || !entity->is_control)
			add_child(components, entity->key, describe(entity, topics, properties));
	return root;
}
