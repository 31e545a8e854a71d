// SPDX-License-Identifier: GPL-2.0-or-later
#include "dbus/bus.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <systemd/sd-daemon.h>

#include "dbus/object.h"
#include "loop/timer.h"

/* sd-bus would queue 384,000 messages, and the kernel 16 MiB, for a bus that has stopped reading. */
#define BACKLOG_MAX 128
#define SOCKET_BYTES_MAX (128 << 10)
#define RETRY_US (2 * US_PER_S)
#define NAME_GRANTED 1

struct bus {
	struct bus_object object;
	struct bus_state announced;
	sd_bus *connection; /* or NULL */
	sd_event_source *retry;
	bool ready_sent, failing;
};

static void notify_ready(struct bus *bus)
{
	if (!bus->ready_sent)
		sd_notify(false, "READY=1");
	bus->ready_sent = true;
}

static void try_later(struct bus *bus, const char *cause, const char *hint)
{
	struct entry entry = { .priority = LOG_WARNING };

	entry_message(&entry, hint, "Not on the system bus, so it plays without remote control: %s",
		      cause);
	if (!bus->failing)
		journal_write(bus->object.server.journal, TOPIC_BUS, &entry);
	bus->failing = true;
	timer_set(bus->retry, clock_now_us() + RETRY_US);
	notify_ready(bus);
}

static bool backed_up(const struct bus *bus)
{
	uint64_t queued;

	return sd_bus_get_n_queued_write(bus->connection, &queued) < 0 || queued >= BACKLOG_MAX;
}

/* Sees every message first. A positive result drops it. */
static int filter_message(sd_bus_message *message, void *context, sd_bus_error *error)
{
	struct bus *bus = context;

	if (sd_bus_message_is_signal(message, "org.freedesktop.DBus.Local", "Disconnected") > 0)
		try_later(bus, "the connection was lost", "Check dbus.service");
	return sd_bus_message_is_method_call(message, NULL, NULL) > 0 && backed_up(bus);
}

static int on_name_answered(sd_bus_message *reply, void *context, sd_bus_error *error)
{
	const sd_bus_error *refusal = sd_bus_message_get_error(reply);
	struct bus *bus = context;
	uint32_t answer;

	if (refusal) {
		try_later(bus, refusal->message ? refusal->message : refusal->name,
			  "Check dbus.service, and that the policy " BUS_NAME ".conf is installed");
	} else if (sd_bus_message_read(reply, "u", &answer) < 0 || answer != NAME_GRANTED) {
		try_later(bus, "the name is taken", "Stop the other gameboardd");
	} else {
		if (bus->failing)
			journal_message(bus->object.server.journal, TOPIC_BUS, LOG_INFO, "",
					"On the system bus now");
		bus->failing = false;
		notify_ready(bus);
	}
	return 0;
}

static int connect_to_bus(struct bus *bus)
{
	int ret = sd_bus_open_system(&bus->connection);
	sd_bus *connection = bus->connection;

	if (ret >= 0)
		setsockopt(sd_bus_get_fd(connection), SOL_SOCKET, SO_SNDBUF,
			   &(int){ SOCKET_BYTES_MAX }, sizeof(int));
	/* Closing at the loop's end would wait, without limit, for a stalled bus. */
	if (ret >= 0)
		ret = sd_bus_set_close_on_exit(connection, false);
	if (ret >= 0)
		ret = sd_bus_attach_event(connection, bus->object.loop, PRIORITY_BUS);
	if (ret >= 0)
		ret = sd_bus_add_filter(connection, NULL, filter_message, bus);
	if (ret >= 0)
		ret = sd_bus_add_object_vtable(connection, NULL, BUS_PATH, BUS_INTERFACE,
					       bus_state_vtable, (void *)bus->object.server.state);
	if (ret >= 0)
		ret = sd_bus_add_object_vtable(connection, NULL, BUS_PATH, BUS_INTERFACE,
					       bus_methods_vtable, &bus->object);
	if (ret >= 0)
		ret = sd_bus_add_object_vtable(connection, NULL, BUS_PATH, BUS_INTERFACE,
					       bus_store_vtable, bus->object.server.store);
	if (ret >= 0)
		ret = sd_bus_request_name_async(connection, NULL, BUS_NAME, 0, on_name_answered,
						bus);
	return ret;
}

static int on_retry(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct bus *bus = context;
	int ret;

	bus->connection = sd_bus_close_unref(bus->connection);
	ret = connect_to_bus(bus);
	if (ret < 0) {
		bus->connection = sd_bus_close_unref(bus->connection);
		try_later(bus, strerror(-ret), "Check dbus.service");
	}
	return 0;
}

int bus_new(sd_event *loop, const struct bus_server *server, struct bus **result)
{
	struct bus *bus = calloc(1, sizeof(*bus));
	int ret;

	if (!bus)
		return -ENOMEM;
	bus->object = (struct bus_object){ loop, *server };
	ret = bus_object_init(&bus->object);
	if (ret >= 0)
		ret = timer_new(loop, PRIORITY_BUS, on_retry, bus, &bus->retry);
	if (ret < 0) {
		bus_free(bus);
		return ret;
	}
	timer_set(bus->retry, 0);
	*result = bus;
	return 0;
}

void bus_free(struct bus *bus)
{
	if (!bus)
		return;
	bus_object_release(&bus->object);
	sd_event_source_disable_unref(bus->retry);
	sd_bus_close_unref(bus->connection);
	free(bus);
}

void bus_emit(struct bus *bus, const char *signal, const char *types, ...)
{
	sd_bus_message *message = NULL;
	va_list arguments;
	int ret;

	if (!bus || !bus->connection || backed_up(bus))
		return;
	va_start(arguments, types);
	ret = sd_bus_message_new_signal(bus->connection, &message, BUS_PATH, BUS_INTERFACE, signal);
	if (ret >= 0 && sd_bus_message_appendv(message, types, arguments) >= 0)
		sd_bus_send(NULL, message, NULL);
	va_end(arguments);
	sd_bus_message_unref(message);
}

void bus_announce(struct bus *bus)
{
	const char *names[BUS_PROPERTIES_MAX];

	if (!bus || (bus->connection && backed_up(bus)))
		return;
	bus_state_changes(&bus->announced, bus->object.server.state, names);
	if (!*names)
		return;
	bus->announced = *bus->object.server.state;
	if (bus->connection)
		sd_bus_emit_properties_changed_strv(bus->connection, BUS_PATH, BUS_INTERFACE,
						    (char **)names);
}
