/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The service's place on the system bus. The bus may be late, restart or never be there,
 * and the cabinet plays on. Clients are served one message at a time, after all else.
 */
#ifndef GAMEBOARD_DBUS_BUS_H
#define GAMEBOARD_DBUS_BUS_H

#include "dbus/names.h"

struct bus;
struct service;

/*
 * Tells systemd that the service is ready once it has the name, or has failed to get it.
 * Returns 0 or a negative errno value.
 */
int bus_new(struct service *service, struct bus **result);
void bus_free(struct bus *bus);

/* These two do nothing with a NULL @bus. A signal is dropped if the bus is not reading. */
void bus_emit(struct bus *bus, const char *signal, const char *types, ...);

/* @properties ends with NULL. Changes that could not be sent are made good at a later call. */
void bus_announce(struct bus *bus, const char *const *properties);

#endif
