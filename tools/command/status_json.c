// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/command/status_json.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TIME_UNKNOWN_TEXT                                                                \
	"the time is unknown, so the opening hours are ignored. Give it a network or a " \
	"real-time clock, or set trust_clock = on."

#define OFFLINE_JSON \
	"{\"state\":\"offline\",\"health\":{},\"problems\":[\"the cabinet does not answer\"]}"

int status_find_component(const char *name)
{
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (strcasecmp(name, component_names[component]) == 0)
			return component;
	return -1;
}

static bool needs_attention(json_object *row, unsigned int required)
{
	int component = status_find_component(json_text_at(row, HEALTH_FIELD_PART));
	const char *state = json_text_at(row, HEALTH_FIELD_STATE);

	if (strcmp(state, health_state_names[HEALTH_MISSING]) == 0)
		return component >= 0 && required & BIT(component);
	return strcmp(state, health_state_names[HEALTH_OK]) != 0;
}

static PRINTF_LIKE(2, 3) void add_problem(json_object *problems, const char *format, ...)
{
	va_list arguments;
	char *line;

	va_start(arguments, format);
	if (vasprintf(&line, format, arguments) < 0)
		abort();
	va_end(arguments);
	json_object_array_add(problems, json_object_new_string(line));
	free(line);
}

/* A line for each thing that somebody should see to. */
static json_object *list_problems(json_object *properties, unsigned int required)
{
	json_object *health = json_object_object_get(properties, "health");
	json_object *switches = json_object_object_get(properties, "blocking_switches");
	json_object *problems = json_object_new_array();
	const char *out_of_order = json_text_of(properties, "out_of_order");

	for (size_t i = 0; i < json_count(health); i++) {
		json_object *row = json_object_array_get_idx(health, i);
		const char *hint = json_text_at(row, HEALTH_FIELD_HINT);

		if (needs_attention(row, required))
			add_problem(problems, "%s %s: %s%s%s", json_text_at(row, HEALTH_FIELD_PART),
				    json_text_at(row, HEALTH_FIELD_STATE),
				    json_text_at(row, HEALTH_FIELD_DETAIL), *hint ? ". " : "",
				    hint);
	}
	for (size_t i = 0; i < json_count(switches); i++)
		add_problem(problems, "the %s switch keeps visitors from playing",
			    json_text_at(switches, i));
	if (*out_of_order)
		add_problem(problems, "out of order until 'gameboardctl in-service': %s",
			    out_of_order);
	if (json_flag_of(properties, "time_unknown"))
		add_problem(problems, TIME_UNKNOWN_TEXT);
	return problems;
}

static json_object *key_by_part(json_object *health)
{
	static const char *const keys[] = { NULL, "state", "detail", "remedy" };
	json_object *parts = json_object_new_object();

	for (size_t i = 0; i < json_count(health); i++) {
		json_object *row = json_object_array_get_idx(health, i);
		json_object *part = json_object_new_object();

		for (int field = HEALTH_FIELD_STATE; field <= HEALTH_FIELD_HINT; field++)
			json_add_text(part, keys[field], json_text_at(row, field));
		json_object_object_add(parts, json_text_at(row, HEALTH_FIELD_PART), part);
	}
	return parts;
}

static void add_properties(json_object *status, json_object *properties)
{
	json_object_object_foreach(properties, key, value) {
		if (strcmp(key, "health") == 0)
			json_object_object_add(status, key, key_by_part(value));
		else if (strcmp(key, "games") != 0)
			json_object_object_add(status, key, json_object_get(value));
	}
}

json_object *status_json(json_object *properties, unsigned int required)
{
	json_object *status;

	if (!properties)
		return json_tokener_parse(OFFLINE_JSON);
	status = json_object_new_object();
	add_properties(status, properties);
	json_object_object_add(status, "problems", list_problems(properties, required));
	return status;
}
