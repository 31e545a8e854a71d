// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/command/bus_json.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#include "util/util.h"

static const struct event_kind {
	const char *signal, *name;
	const char *keys[6];
} kinds[] = {
	{ "GameStarted", "game_started", { "game", "mode" } },
	{ "GameScripted", "game_scripted", { "game", "mode" } },
	{ "GameEnded", "game_ended", { "game", "mode", "outcome", "score" } },
	{ "HighScore", "high_score", { "game", "mode", "rank", "score", "initials" } },
	{ "Fault", "fault", { "part", "state", "detail", "remedy" } },
};

static json_object *read_basic(sd_bus_message *message, char type)
{
	union {
		const char *s;
		int32_t i;
		uint32_t u;
		int64_t x;
		uint64_t t;
		double d;
	} value;

	if (sd_bus_message_read_basic(message, type, &value) <= 0)
		return NULL;
	switch (type) {
	case SD_BUS_TYPE_STRING:
		return json_object_new_string(value.s);
	case SD_BUS_TYPE_BOOLEAN:
		return json_object_new_boolean(value.i);
	case SD_BUS_TYPE_INT32:
		return json_object_new_int64(value.i);
	case SD_BUS_TYPE_UINT32:
		return json_object_new_int64(value.u);
	case SD_BUS_TYPE_INT64:
		return json_object_new_int64(value.x);
	case SD_BUS_TYPE_UINT64:
		return json_object_new_uint64(value.t);
	case SD_BUS_TYPE_DOUBLE:
		return json_object_new_double(value.d);
	default:
		return NULL;
	}
}

static json_object *read_array(sd_bus_message *message)
{
	json_object *array = json_object_new_array(), *item;

	while ((item = bus_json_read(message)))
		json_object_array_add(array, item);
	return array;
}

static json_object *read_dictionary(sd_bus_message *message)
{
	json_object *object = json_object_new_object();
	const char *name;

	while (sd_bus_message_enter_container(message, SD_BUS_TYPE_DICT_ENTRY, "sv") > 0 &&
	       sd_bus_message_read(message, "s", &name) > 0) {
		char key[64];
		size_t length = 0;

		for (; *name && length < sizeof(key) - 2; name++) {
			if (length && isupper((unsigned char)*name))
				key[length++] = '_';
			key[length++] = (char)tolower((unsigned char)*name);
		}
		key[length] = '\0';
		json_object_object_add(object, key, bus_json_read(message));
		sd_bus_message_exit_container(message);
	}
	return object;
}

json_object *bus_json_read(sd_bus_message *message)
{
	const char *contents;
	json_object *value;
	char type;

	if (sd_bus_message_peek_type(message, &type, &contents) <= 0)
		return NULL;
	if (!contents)
		return read_basic(message, type);
	if (sd_bus_message_enter_container(message, type, contents) <= 0)
		return NULL;
	if (type == SD_BUS_TYPE_VARIANT)
		value = bus_json_read(message);
	else if (strcmp(contents, "{sv}") == 0)
		value = read_dictionary(message);
	else
		value = read_array(message);
	sd_bus_message_exit_container(message);
	return value;
}

static json_object *read_owner_change(sd_bus_message *signal, const char **name)
{
	const char *owner;

	if (strcmp(sd_bus_message_get_sender(signal) ?: "", "org.freedesktop.DBus") != 0 ||
	    sd_bus_message_read(signal, "sss", NULL, NULL, &owner) <= 0)
		return NULL;
	*name = *owner ? "started" : "stopped";
	return json_object_new_object();
}

json_object *bus_json_event(sd_bus_message *signal, const char **name)
{
	if (sd_bus_message_is_signal(signal, NULL, "NameOwnerChanged") > 0)
		return read_owner_change(signal, name);
	/* The cabinet broadcasts its signals, so one that is addressed to us is forged. */
	if (sd_bus_message_get_destination(signal))
		return NULL;
	if (sd_bus_message_is_signal(signal, NULL, "PropertiesChanged") > 0 &&
	    sd_bus_message_has_signature(signal, "sa{sv}as") > 0) {
		*name = "changed";
		return sd_bus_message_skip(signal, "s") > 0 ? bus_json_read(signal) : NULL;
	}
	for (const struct event_kind *kind = kinds; kind < kinds + ARRAY_SIZE(kinds); kind++) {
		json_object *fields;

		if (sd_bus_message_is_signal(signal, BUS_INTERFACE, kind->signal) <= 0)
			continue;
		fields = json_object_new_object();
		for (const char *const *key = kind->keys; *key; key++)
			json_object_object_add(fields, *key, bus_json_read(signal));
		*name = kind->name;
		return fields;
	}
	return NULL;
}

json_object *bus_json_event_names(void)
{
	json_object *names = json_tokener_parse("[\"started\", \"stopped\"]");

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		json_object_array_add(names, json_object_new_string(kinds[i].name));
	return names;
}

void bus_json_stamp_event(json_object *fields, const char *name)
{
	json_add_text(fields, "event", name);
	json_object_object_add(fields, "time", json_object_new_int64(time(NULL)));
}

size_t json_count(json_object *array)
{
	return json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
}

const char *json_text_at(json_object *array, size_t index)
{
	if (index >= json_count(array))
		return "";
	return json_object_get_string(json_object_array_get_idx(array, index)) ?: "";
}

const char *json_text_of(json_object *object, const char *key)
{
	return json_object_get_string(json_object_object_get(object, key)) ?: "";
}

bool json_flag_of(json_object *object, const char *key)
{
	return json_object_get_boolean(json_object_object_get(object, key));
}

void json_add_text(json_object *object, const char *key, const char *text)
{
	json_object_object_add(object, key, json_object_new_string(text));
}

const char *json_format(json_object *value)
{
	return json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE);
}
