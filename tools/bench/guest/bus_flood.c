// SPDX-License-Identifier: GPL-2.0-or-later
/* A client that keeps the cabinet's queue full of requests for all its properties. */
#include <err.h>
#include <stdlib.h>
#include <systemd/sd-bus.h>

#include "dbus/names.h"
#include "tools/bench/guest/measures.h"

#define CALLS_IN_FLIGHT 64

static int call_again(sd_bus_message *reply, void *bus, sd_bus_error *error)
{
	if (reply && sd_bus_message_is_method_error(reply, NULL))
		errx(EXIT_FAILURE, "%s", sd_bus_message_get_error(reply)->message);
	if (sd_bus_call_method_async(bus, NULL, BUS_NAME, BUS_PATH,
				     "org.freedesktop.DBus.Properties", "GetAll", call_again, bus,
				     "s", BUS_INTERFACE) < 0)
		errx(EXIT_FAILURE, "cannot call the cabinet");
	return 1;
}

void run_bus_flood(void)
{
	sd_bus *bus;
	int ret;

	if (sd_bus_default_system(&bus) < 0)
		errx(EXIT_FAILURE, "there is no system bus");
	for (int i = 0; i < CALLS_IN_FLIGHT; i++)
		call_again(NULL, bus, NULL);
	while ((ret = sd_bus_process(bus, NULL)) >= 0)
		if (!ret)
			sd_bus_wait(bus, UINT64_MAX);
	errx(EXIT_FAILURE, "the bus has gone");
}
