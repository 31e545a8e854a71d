// SPDX-License-Identifier: GPL-2.0-or-later
#include "destination.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

#include "loop/timer.h"
#include "sockets.h"

#define REFRESH_US (60 * US_PER_S)
#define RETRY_US (10 * US_PER_S)

static int set_address(struct destination *destination, const union address *address)
{
	int fd = socket(address->any.sa_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);

	if (fd < 0)
		return -errno;
	setsockopt(fd, SOL_SOCKET, SO_BROADCAST, &(int){ 1 }, sizeof(int));
	if (destination->address.any.sa_family)
		close(destination->fd);
	destination->fd = fd;
	destination->address = *address;
	return 0;
}

static bool try_send(const struct destination *destination, const void *data, size_t size)
{
	return destination->address.any.sa_family &&
	       udp_send(destination->fd, &destination->address, data, size);
}

static void send_unsent(struct destination *destination)
{
	json_object *unsent = destination->unsent;
	struct json_object_iter each;

	if (!unsent)
		return;
	destination->unsent = NULL;
	json_object_object_foreachC(unsent, each)
		destination_send(destination, each.key, json_object_get_string(each.val),
				 json_object_get_string_len(each.val));
	json_object_put(unsent);
}

/* IPv4 comes first, because few show controllers listen on IPv6 as well. */
static void look_up(struct job *job)
{
	struct destination *destination = container_of(job, struct destination, lookup);
	struct addrinfo hints = { .ai_socktype = SOCK_DGRAM }, *list, *best;
	char port[sizeof("65535")];

	snprintf(port, sizeof(port), "%d", destination->endpoint->port);
	destination->lookup_error = getaddrinfo(destination->endpoint->host, port, &hints, &list);
	if (destination->lookup_error)
		return;
	for (best = list; best->ai_next && best->ai_family != AF_INET;)
		best = best->ai_next;
	memcpy(&destination->found, best->ai_addr, best->ai_addrlen);
	freeaddrinfo(list);
}

/* After a failure the last address stays in use. */
static void on_looked_up(struct job *job)
{
	struct destination *destination = container_of(job, struct destination, lookup);
	int error = destination->lookup_error;
	int ret = error ? 0 : set_address(destination, &destination->found);

	if ((error || ret) && !destination->failing)
		log_message(destination->topic, LOG_WARNING, "cannot send events to %s: %s",
			    destination->endpoint->host,
			    error ? gai_strerror(error) : strerror(-ret));
	destination->failing = error || ret;
	timer_set(destination->timer,
		  clock_now_us() + (destination->failing ? RETRY_US : REFRESH_US));
	send_unsent(destination);
}

static int on_timer(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct destination *destination = context;

	if (destination->worker)
		worker_submit(destination->worker, &destination->lookup);
	else
		send_unsent(destination);
	return 0;
}

int destination_start(struct destination *destination, sd_event *loop)
{
	const struct endpoint *endpoint = destination->endpoint;
	union address address;
	int ret;

	if (!*endpoint->host)
		return 0;
	ret = timer_new(loop, 0, on_timer, destination, &destination->timer);
	if (ret < 0)
		return ret;
	if (address_parse(endpoint->host, endpoint->port, &address))
		return set_address(destination, &address);

	destination->lookup = (struct job){ look_up, on_looked_up };
	ret = worker_new(loop, "lookup", &destination->worker);
	if (ret >= 0)
		timer_set(destination->timer, 0);
	return ret;
}

void destination_send(struct destination *destination, const char *property, const void *data,
		      size_t size)
{
	if (!*destination->endpoint->host)
		return;
	if (property && destination->unsent)
		json_object_object_del(destination->unsent, property);
	if (try_send(destination, data, size) || !property)
		return;
	/* A host name's timer is already running, for the next lookup. */
	if (!destination->unsent && !destination->worker)
		timer_set(destination->timer, clock_now_us() + RETRY_US);
	destination->unsent = destination->unsent ?: json_object_new_object();
	json_object_object_add(destination->unsent, property,
			       json_object_new_string_len(data, (int)size));
}
