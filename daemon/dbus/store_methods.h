/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The bus methods for stored data. Each is answered later, once the store's thread has done it. */
#ifndef GAMEBOARD_DBUS_STORE_METHODS_H
#define GAMEBOARD_DBUS_STORE_METHODS_H

#include <systemd/sd-bus.h>

#include "store/store.h"

/* Once for each connection. The bus must not be processed after @store is freed. */
int bus_store_add(sd_bus *bus, const char *path, const char *interface, struct store *store);

#endif
