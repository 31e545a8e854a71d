/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Listening sockets, and who may use them. */
#ifndef GAMEBOARD_BRIDGE_SOCKETS_H
#define GAMEBOARD_BRIDGE_SOCKETS_H

#include "config.h"
#include "log.h"

#define DATAGRAM_BYTES_MAX 2048

/* @type is SOCK_STREAM or SOCK_DGRAM. Returns a descriptor that never blocks, or an error. */
int socket_listen(const struct endpoint *endpoint, int type, struct error *err);

/* Whether "allow" has @peer. One that it lacks is logged. */
bool socket_admits(const struct server_config *config, enum log_topic topic,
		   const union address *peer);

/* Set the first three members. */
struct udp_server {
	const struct server_config *config;
	enum log_topic topic;
	/* Only from those allowed. @data is aligned for any type; NULL if it was too long. */
	void (*received)(struct udp_server *server, const union address *from, char *data,
			 size_t size);
	int fd;
};

/* Returns 0 or a negative errno value. */
int udp_server_start(struct udp_server *server, sd_event *loop, struct error *err);

/* Returns whether the kernel took it. */
bool udp_send(int fd, const union address *to, const void *data, size_t size);

#endif
