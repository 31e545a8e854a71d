// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Any number of simulated cabinets, in one process. To each bridge that connects to the socket it
 * is both the system bus and a cabinet with a name of its own, which knows SetVolume.
 */
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <systemd/sd-bus.h>

#include "dbus/names.h"
#include "loop/health.h"

struct simulated_cabinet {
	char name[32];
	uint32_t volume;
};

static void check(int ret, const char *what)
{
	if (ret < 0)
		errx(EXIT_FAILURE, "%s failed", what);
}

static int get_name(sd_bus *bus, const char *path, const char *interface, const char *property,
		    sd_bus_message *reply, void *value, sd_bus_error *error)
{
	return sd_bus_message_append(reply, "s", value);
}

static int get_state(sd_bus *bus, const char *path, const char *interface, const char *property,
		     sd_bus_message *reply, void *value, sd_bus_error *error)
{
	return sd_bus_message_append(reply, "s", "attract");
}

/* This is most of a real cabinet's state, so the messages have about the real size. */
static int get_health(sd_bus *bus, const char *path, const char *interface, const char *property,
		      sd_bus_message *reply, void *value, sd_bus_error *error)
{
	int ret = sd_bus_message_open_container(reply, 'a', "(ssss)");

	for (int i = 0; ret >= 0 && i < COMPONENT_COUNT; i++)
		ret = sd_bus_message_append(reply, "(ssss)", component_names[i], "ok",
					    "simulated, with a detail as long as a device's path",
					    "");
	return ret < 0 ? ret : sd_bus_message_close_container(reply);
}

static int set_volume(sd_bus_message *call, void *context, sd_bus_error *error)
{
	struct simulated_cabinet *cabinet = context;
	int ret = sd_bus_message_read(call, "u", &cabinet->volume);

	if (ret >= 0)
		ret = sd_bus_emit_properties_changed(sd_bus_message_get_bus(call), BUS_PATH,
						     BUS_INTERFACE, "Volume", NULL);
	return ret < 0 ? ret : sd_bus_reply_method_return(call, NULL);
}

static const sd_bus_vtable vtable[] = {
	SD_BUS_VTABLE_START(0),
	SD_BUS_PROPERTY("State", "s", get_state, 0, 0),
	SD_BUS_PROPERTY("Name", "s", get_name, offsetof(struct simulated_cabinet, name), 0),
	SD_BUS_PROPERTY("Volume", "u", NULL, offsetof(struct simulated_cabinet, volume),
			SD_BUS_VTABLE_PROPERTY_EMITS_CHANGE),
	SD_BUS_PROPERTY("Health", "a(ssss)", get_health, 0, 0),
	SD_BUS_METHOD("SetVolume", "u", "", set_volume, SD_BUS_VTABLE_UNPRIVILEGED),
	SD_BUS_VTABLE_END,
};

static int answer_for_the_bus(sd_bus_message *call, void *context, sd_bus_error *error)
{
	if (sd_bus_message_is_method_call(call, NULL, "Hello") > 0)
		return sd_bus_reply_method_return(call, "s", ":1.2");
	return sd_bus_reply_method_return(call, NULL);
}

static void process_all(sd_bus *bus)
{
	while (sd_bus_process(bus, NULL) > 0)
		;
}

static void add_cabinet(int listener, int epoll_fd)
{
	static int count;
	struct simulated_cabinet *cabinet = calloc(1, sizeof(*cabinet));
	int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK);
	sd_id128_t id;
	sd_bus *bus;

	if (!cabinet || fd < 0)
		err(EXIT_FAILURE, "accept");
	snprintf(cabinet->name, sizeof(cabinet->name), "cabinet-%d", ++count);
	check(sd_id128_randomize(&id), "an id");
	check(sd_bus_new(&bus), "a bus");
	check(sd_bus_set_fd(bus, fd, fd), "its socket");
	check(sd_bus_set_server(bus, true, id), "serving");
	check(sd_bus_set_sender(bus, ":1.1"), "its name");
	check(sd_bus_add_object(bus, NULL, "/org/freedesktop/DBus", answer_for_the_bus, NULL),
	      "the bus's object");
	check(sd_bus_add_object_vtable(bus, NULL, BUS_PATH, BUS_INTERFACE, vtable, cabinet),
	      "the cabinet's object");
	check(sd_bus_start(bus), "starting");
	check(epoll_ctl(epoll_fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){ EPOLLIN, { bus } }),
	      "watching");
	/* Starting may have read the first calls already. */
	process_all(bus);
}

/* sd-event would visit every bus for each message, and so be the slowest part of the fleet. */
static void serve(int listener, int epoll_fd)
{
	struct epoll_event event;

	while (epoll_wait(epoll_fd, &event, 1, -1) > 0) {
		if (!event.data.ptr)
			add_cabinet(listener, epoll_fd);
		else
			process_all(event.data.ptr);
	}
}

int main(int argc, char **argv)
{
	struct sockaddr_un address = { AF_UNIX };
	int listener = socket(AF_UNIX, SOCK_STREAM, 0);
	int epoll_fd = epoll_create1(0);

	if (argc != 2)
		errx(EXIT_USAGE, "usage: %s SOCKET", argv[0]);
	snprintf(address.sun_path, sizeof(address.sun_path), "%s", argv[1]);
	if (listener < 0 || bind(listener, (struct sockaddr *)&address, sizeof(address)) < 0 ||
	    listen(listener, SOMAXCONN) < 0)
		err(EXIT_FAILURE, "%s", argv[1]);
	check(epoll_ctl(epoll_fd, EPOLL_CTL_ADD, listener, &(struct epoll_event){ EPOLLIN }),
	      "listening");
	serve(listener, epoll_fd);
	err(EXIT_FAILURE, "epoll_wait");
}
