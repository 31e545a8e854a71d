// SPDX-License-Identifier: GPL-2.0-or-later
#include "link.h"

#include <string.h>

#include "log.h"
#include "loop/timer.h"

#define RETRY_US US_PER_S

static void notify_without_fields(struct link *link, const char *name)
{
	json_object *fields = json_object_new_object();

	link->notify(link->context, name, fields);
	json_object_put(fields);
}

static void lose_cabinet(struct link *link, const char *cause)
{
	if (!link->failing)
		log_message(LOG_TOPIC_BUS, LOG_WARNING, "the cabinet does not answer: %s", cause);
	link->failing = true;
	if (!link->properties)
		return;
	json_object_put(link->properties);
	link->properties = NULL;
	notify_without_fields(link, "stopped");
}

static void try_later(struct link *link, const char *cause)
{
	lose_cabinet(link, cause);
	timer_set(link->retry_timer, clock_now_us() + RETRY_US);
}

static int on_properties(sd_bus_message *reply, void *context, sd_bus_error *error)
{
	const sd_bus_error *refusal = sd_bus_message_get_error(reply);
	struct link *link = context;
	bool was_away = !link->properties;

	if (sd_bus_error_has_names(refusal, SD_BUS_ERROR_SERVICE_UNKNOWN,
				   SD_BUS_ERROR_NAME_HAS_NO_OWNER)) {
		/* The bus will say when it starts. */
		lose_cabinet(link, "it is not running");
		return 0;
	}
	if (refusal || sd_bus_message_has_signature(reply, "a{sv}") <= 0) {
		try_later(link, refusal ? refusal->name : "its reply is malformed");
		return 0;
	}
	json_object_put(link->properties);
	link->properties = bus_json_read(reply);
	if (link->failing)
		log_message(LOG_TOPIC_BUS, LOG_INFO, "the cabinet answers now");
	link->failing = false;
	if (was_away)
		notify_without_fields(link, "started");
	link->notify(link->context, "changed", link->properties);
	return 0;
}

static void fetch_properties(struct link *link)
{
	int ret = sd_bus_call_method_async(link->bus, NULL, BUS_NAME, BUS_PATH,
					   "org.freedesktop.DBus.Properties", "GetAll",
					   on_properties, link, "s", BUS_INTERFACE);

	if (ret < 0)
		try_later(link, strerror(-ret));
}

static void merge(json_object *properties, json_object *changes)
{
	json_object_object_foreach(changes, key, value)
		json_object_object_add(properties, key, json_object_get(value));
}

static int on_signal(sd_bus_message *signal, void *context, sd_bus_error *error)
{
	struct link *link = context;
	const char *name;
	json_object *fields = bus_json_event(signal, &name);

	if (!fields)
		return 0;
	if (strcmp(name, "started") == 0) {
		fetch_properties(link);
	} else if (strcmp(name, "stopped") == 0) {
		lose_cabinet(link, "it has stopped");
	} else if (link->properties) {
		if (strcmp(name, "changed") == 0)
			merge(link->properties, fields);
		link->notify(link->context, name, fields);
	}
	json_object_put(fields);
	return 0;
}

static int watch_for_hangup(sd_bus_message *message, void *link, sd_bus_error *error)
{
	if (sd_bus_message_is_signal(message, "org.freedesktop.DBus.Local", "Disconnected") > 0)
		try_later(link, "the system bus was lost");
	return 0;
}

static int connect_to_bus(struct link *link)
{
	int ret = sd_bus_open_system(&link->bus);

	/* Closing at the loop's end would wait, without limit, for a stalled bus. */
	if (ret >= 0)
		ret = sd_bus_set_close_on_exit(link->bus, false);
	if (ret >= 0)
		ret = sd_bus_set_method_call_timeout(link->bus, LINK_TIMEOUT_US);
	if (ret >= 0)
		ret = sd_bus_attach_event(link->bus, link->loop, 0);
	if (ret >= 0)
		ret = sd_bus_add_filter(link->bus, NULL, watch_for_hangup, link);
	if (ret >= 0)
		ret = sd_bus_add_match_async(link->bus, NULL, MATCH_OWNER, on_signal, NULL, link);
	if (ret >= 0)
		ret = sd_bus_add_match_async(link->bus, NULL, MATCH_CABINET, on_signal, NULL, link);
	return ret;
}

static int on_retry(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct link *link = context;
	int ret = 0;

	if (!link->bus || sd_bus_is_open(link->bus) <= 0) {
		link->bus = sd_bus_close_unref(link->bus);
		ret = connect_to_bus(link);
	}
	if (ret >= 0) {
		fetch_properties(link);
		return 0;
	}
	link->bus = sd_bus_close_unref(link->bus);
	try_later(link, "the system bus cannot be reached");
	return 0;
}

int link_start(struct link *link)
{
	int ret = timer_new(link->loop, 0, on_retry, link, &link->retry_timer);

	if (ret >= 0)
		timer_set(link->retry_timer, 0);
	return ret;
}
