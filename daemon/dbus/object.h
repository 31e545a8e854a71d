/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The members of the cabinet's interface. */
#ifndef GAMEBOARD_DBUS_OBJECT_H
#define GAMEBOARD_DBUS_OBJECT_H

#include <systemd/sd-bus.h>

#include "dbus/bus.h"

#define BUS_PROPERTIES_MAX 32

/* The bus's policy decides who may call what. sd-bus's own check knows nothing of groups. */
#define BY_POLICY SD_BUS_VTABLE_UNPRIVILEGED

/* The object outlasts a connection, as do the calls that are answered later. */
struct bus_object {
	sd_event *loop;
	struct bus_server server;

	struct remote_press {
		struct bus_object *object;
		sd_bus_message *call; /* while the button is down */
		sd_event_source *timer;
	} presses[BUTTON_COUNT];

	struct worker *screenshot_worker; /* from the first screenshot on */
	bool screenshot_busy;
};

/* Its context is a struct bus_object. */
extern const sd_bus_vtable bus_methods_vtable[];

/* Its context is the store. Each call is answered once the store's thread has done it. */
extern const sd_bus_vtable bus_store_vtable[];

/* Properties and signals. Its context is a struct bus_state. */
extern const sd_bus_vtable bus_state_vtable[];

/* Fills @names with the properties that differ, and a NULL. */
void bus_state_changes(const struct bus_state *before, const struct bus_state *now,
		       const char *names[BUS_PROPERTIES_MAX]);

/* Set @loop and @server first, and zero the rest. Release it even after a failure. */
int bus_object_init(struct bus_object *object);
void bus_object_release(struct bus_object *object);

int bus_take_screenshot(sd_bus_message *call, void *context, sd_bus_error *error);

#endif
