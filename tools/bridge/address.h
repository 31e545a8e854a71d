/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Hosts, ports and lists of networks, as people write them. */
#ifndef GAMEBOARD_BRIDGE_ADDRESS_H
#define GAMEBOARD_BRIDGE_ADDRESS_H

#include <arpa/inet.h>
#include <stdbool.h>
#include <stdio.h>

#include "util/error.h"

#define HOST_SIZE 254
#define ALLOW_MAX 32

/* Zeroed, it is no address. */
union address {
	struct sockaddr any;
	struct sockaddr_in v4;
	struct sockaddr_in6 v6;
};

/* An empty host means that none was given. */
struct endpoint {
	char host[HOST_SIZE];
	int port;
};

/* Who may send. An empty list allows loopback alone. */
struct allow_list {
	int count;
	struct network {
		union address address;
		int bits;
	} networks[ALLOW_MAX];
};

/* Whether @host is an IPv4 or IPv6 address, or "localhost". No resolver is asked. */
bool address_parse(const char *host, int port, union address *address);

socklen_t address_size(const union address *address);
bool address_is_loopback(const union address *address);

/* Without the port. Returns @text. */
const char *address_format(const union address *address, char text[INET6_ADDRSTRLEN]);

/* The parsers may cut up @text, and return 0 or -EINVAL. A failure leaves the result alone. */
int host_check(const char *host, struct error *err);
int endpoint_parse(char *text, struct endpoint *endpoint, struct error *err);
void endpoint_write(const struct endpoint *endpoint, FILE *file);

int allow_list_parse(char *text, struct allow_list *list, struct error *err);
void allow_list_write(const struct allow_list *list, FILE *file);
bool allow_list_has(const struct allow_list *list, const union address *address);

#endif
