// SPDX-License-Identifier: GPL-2.0-or-later
#include "bridge.h"

#include <string.h>

/* Releases @values. */
static void send_to_controllers(struct bridge *bridge, const char *name, json_object *values,
				bool is_property)
{
	osc_send_event(&bridge->osc, name, values, is_property);
	text_send_event(&bridge->text, name, values, is_property);
	json_object_put(values);
}

/* Show controllers match a name and read plain values, so each property is an event of its own. */
static void send_changes(struct bridge *bridge, json_object *changes)
{
	json_object_object_foreach(changes, key, value) {
		json_object *values;

		if (!value || json_object_is_type(value, json_type_array))
			continue;
		values = json_object_new_array();
		json_object_array_add(values, json_object_get(value));
		send_to_controllers(bridge, key, values, true);
	}
}

static json_object *values_of(json_object *fields)
{
	json_object *values = json_object_new_array();

	json_object_object_foreach(fields, key, value) {
		(void)key;
		json_object_array_add(values, json_object_get(value));
	}
	return values;
}

static void on_event(void *context, const char *name, json_object *fields)
{
	struct bridge *bridge = context;

	mqtt_notify(&bridge->mqtt, name, fields);
	if (strcmp(name, "changed") == 0)
		send_changes(bridge, fields);
	else
		send_to_controllers(bridge, name, values_of(fields), false);
}

int bridge_start(struct bridge *bridge, sd_event *loop, struct error *err)
{
	const struct bridge_config *config = &bridge->config;
	struct link *link = &bridge->link;
	int ret = log_start(loop);

	*link = (struct link){ loop, on_event, bridge };
	*err->text = '\0';
	if (ret >= 0)
		ret = link_start(link);
	if (ret >= 0)
		ret = mqtt_start(&bridge->mqtt, &config->mqtt, link);
	if (ret >= 0)
		ret = exporter_start(&bridge->exporter, &config->metrics, link,
				     *config->mqtt.host ? &bridge->mqtt.broker : NULL, err);
	if (ret >= 0)
		ret = osc_start(&bridge->osc, &config->osc, link, err);
	if (ret >= 0)
		ret = text_start(&bridge->text, &config->text, link, err);
	if (ret < 0 && !*err->text)
		error_set(err, ret, "cannot start: %s", strerror(-ret));
	return min(ret, 0);
}
