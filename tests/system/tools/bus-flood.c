// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A careless client of the cabinet: it subscribes to every signal, asks COUNT questions as fast
 * as it can, says "sent", and never reads a thing. It has no default bus.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#include "dbus/names.h"
#include "util/util.h"

static void check(int result)
{
	if (result >= 0)
		return;
	fprintf(stderr, "bus-flood: %s\n", strerror(-result));
	exit(EXIT_FAILURE);
}

static void ask(sd_bus *bus, long number)
{
	static const char *const questions[][2] = {
		{ "org.freedesktop.DBus.Introspectable", "Introspect" },
		{ BUS_INTERFACE, "GetButtons" },
		{ BUS_INTERFACE, "GetScores" },
	};
	const char *const *question = questions[number % ARRAY_SIZE(questions)];
	struct pollfd room = { .fd = sd_bus_get_fd(bus), .events = POLLOUT };
	sd_bus_message *call;
	uint64_t cookie; /* without one, no answer would be asked for */

	check(sd_bus_message_new_method_call(bus, &call, BUS_NAME, BUS_PATH, question[0],
					     question[1]));
	poll(&room, 1, -1);
	check(sd_bus_send(bus, call, &cookie));
	check(sd_bus_flush(bus));
	sd_bus_message_unref(call);
}

int main(int argc, char **argv)
{
	sd_bus *bus;

	if (argc != 3) {
		fputs("Usage: bus-flood ADDRESS COUNT\n", stderr);
		return EXIT_USAGE;
	}
	check(sd_bus_new(&bus));
	check(sd_bus_set_address(bus, argv[1]));
	check(sd_bus_set_bus_client(bus, 1));
	check(sd_bus_start(bus));
	check(sd_bus_match_signal(bus, NULL, NULL, BUS_PATH, NULL, NULL, NULL, NULL));
	/* sd-bus asks for megabytes, and "sent" would mean only that they had been filled. */
	setsockopt(sd_bus_get_fd(bus), SOL_SOCKET, SO_SNDBUF, &(int){ 16384 }, sizeof(int));

	for (long number = strtol(argv[2], NULL, 10); number > 0; number--)
		ask(bus, number);
	puts("sent");
	fflush(stdout);
	return pause();
}
