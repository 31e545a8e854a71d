// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>
#include <unistd.h>

#include "loop/timer.h"
#include "tests/support/test.h"
#include "tools/bridge/destination.h"

/* Returns the socket, and sets the port of @endpoint. */
static int receive_on_loopback(struct endpoint *endpoint)
{
	int fd = socket(AF_INET, SOCK_DGRAM, 0);
	socklen_t size = sizeof(union address);
	union address address;

	assert_true(address_parse("127.0.0.1", 0, &address));
	assert_int_equal(bind(fd, &address.any, address_size(&address)), 0);
	assert_int_equal(getsockname(fd, &address.any, &size), 0);
	endpoint->port = ntohs(address.v4.sin_port);
	return fd;
}

static void send_text(struct destination *destination, const char *property, const char *text)
{
	destination_send(destination, property, text, strlen(text) + 1);
}

static void assert_received(int fd, const char *wanted)
{
	char text[32] = "";

	assert_int_equal(recv(fd, text, sizeof(text) - 1, 0), strlen(wanted) + 1);
	assert_string_equal(text, wanted);
}

static void assert_only_properties_follow(const char *host, bool unreachable)
{
	struct endpoint endpoint = {};
	struct destination destination = { &endpoint };
	int fd = receive_on_loopback(&endpoint);
	sd_event *loop;

	snprintf(endpoint.host, sizeof(endpoint.host), "%s", host);
	assert_int_equal(sd_event_new(&loop), 0);
	assert_in_range(destination_start(&destination, loop), 0, 1);
	/* The kernel refuses port 0, as it does any datagram before the network is up. */
	if (unreachable)
		destination.address.v4.sin_port = 0;
	send_text(&destination, "volume", "volume 1");
	send_text(&destination, NULL, "game_started");
	send_text(&destination, "volume", "volume 2");

	if (unreachable) {
		destination.address.v4.sin_port = htons(endpoint.port);
		assert_true(sd_event_source_get_enabled(destination.timer, NULL) > 0);
		timer_set(destination.timer, 0);
	}
	while (destination.unsent)
		sd_event_run(loop, UINT64_MAX);
	send_text(&destination, NULL, "game_ended");
	assert_received(fd, "volume 2");
	assert_received(fd, "game_ended");

	worker_free(destination.worker);
	sd_event_source_unref(destination.timer);
	sd_event_unref(loop);
	close(destination.fd);
	close(fd);
}

/* Only getaddrinfo() reads this short form, and it asks no resolver. */
static void properties_wait_for_the_lookup(void **state)
{
	assert_only_properties_follow("127.1", false);
}

static void properties_wait_for_the_network(void **state)
{
	assert_only_properties_follow("127.0.0.1", true);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(properties_wait_for_the_lookup),
		cmocka_unit_test(properties_wait_for_the_network),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
