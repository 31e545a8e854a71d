// SPDX-License-Identifier: GPL-2.0-or-later
#include "sockets.h"

#include <errno.h>
#include <stdalign.h>
#include <string.h>
#include <unistd.h>

#define BACKLOG 16

static int bind_socket(int fd, const union address *address, int type)
{
	const int on = 1;

	/* At boot the address may not have been given to an interface yet. */
	setsockopt(fd, IPPROTO_IP, IP_FREEBIND, &on, sizeof(on));
	if (type == SOCK_STREAM)
		setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
	if (bind(fd, &address->any, address_size(address)) < 0 ||
	    (type == SOCK_STREAM && listen(fd, BACKLOG) < 0))
		return -errno;
	return 0;
}

int socket_listen(const struct endpoint *endpoint, int type, struct error *err)
{
	union address address;
	int fd, ret;

	address_parse(endpoint->host, endpoint->port, &address);
	fd = socket(address.any.sa_family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
	ret = fd < 0 ? -errno : bind_socket(fd, &address, type);
	if (ret == 0)
		return fd;
	if (fd >= 0)
		close(fd);
	return error_set(err, ret, "cannot listen on %s, %s port %d: %s", endpoint->host,
			 type == SOCK_STREAM ? "TCP" : "UDP", endpoint->port, strerror(-ret));
}

bool socket_admits(const struct server_config *config, enum log_topic topic,
		   const union address *peer)
{
	char text[INET6_ADDRSTRLEN];

	if (allow_list_has(&config->allow, peer))
		return true;
	log_message(topic, LOG_NOTICE, "refused %s, which 'allow' does not name",
		    address_format(peer, text));
	return false;
}

/* One datagram a turn, so that a flood leaves the other sockets their share of the loop. */
static int on_datagram(sd_event_source *source, int fd, uint32_t events, void *context)
{
	alignas(max_align_t) char data[DATAGRAM_BYTES_MAX];
	struct udp_server *server = context;
	union address from;
	socklen_t from_size = sizeof(from);
	ssize_t size = recvfrom(fd, data, sizeof(data), MSG_TRUNC, &from.any, &from_size);

	if (size >= 0 && socket_admits(server->config, server->topic, &from))
		server->received(server, &from, size > DATAGRAM_BYTES_MAX ? NULL : data, size);
	return 0;
}

int udp_server_start(struct udp_server *server, sd_event *loop, struct error *err)
{
	server->fd = socket_listen(&server->config->listen, SOCK_DGRAM, err);
	if (server->fd < 0)
		return server->fd;
	return sd_event_add_io(loop, NULL, server->fd, EPOLLIN, on_datagram, server);
}

bool udp_send(int fd, const union address *to, const void *data, size_t size)
{
	return sendto(fd, data, size, MSG_DONTWAIT, &to->any, address_size(to)) >= 0;
}
