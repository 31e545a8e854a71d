// SPDX-License-Identifier: GPL-2.0-or-later
#include "address.h"

#include <errno.h>
#include <string.h>

#include "util/lines.h"

#define V4_BITS 32
#define V6_BITS 128
#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._"

bool address_parse(const char *host, int port, union address *address)
{
	if (strcasecmp(host, "localhost") == 0)
		host = "127.0.0.1";
	*address = (union address){ .v6 = { AF_INET6, htons(port) } };
	if (inet_pton(AF_INET6, host, &address->v6.sin6_addr) > 0)
		return true;
	address->v4 = (struct sockaddr_in){ AF_INET, htons(port) };
	return inet_pton(AF_INET, host, &address->v4.sin_addr) > 0;
}

socklen_t address_size(const union address *address)
{
	return address->any.sa_family == AF_INET ? sizeof(address->v4) : sizeof(address->v6);
}

static int bits_of(const union address *address)
{
	return address->any.sa_family == AF_INET ? V4_BITS : V6_BITS;
}

/* An IPv6 socket sees an IPv4 sender as ::ffff:A.B.C.D, so all are compared in that form. */
static struct in6_addr as_v6(const union address *address)
{
	struct in6_addr mapped = { .s6_addr = { [10] = 0xff, [11] = 0xff } };

	if (address->any.sa_family == AF_INET6)
		return address->v6.sin6_addr;
	mapped.s6_addr32[3] = address->v4.sin_addr.s_addr;
	return mapped;
}

bool address_is_loopback(const union address *address)
{
	struct in6_addr v6 = as_v6(address);

	return IN6_IS_ADDR_LOOPBACK(&v6) ||
	       (IN6_IS_ADDR_V4MAPPED(&v6) && v6.s6_addr[12] == IN_LOOPBACKNET);
}

const char *address_format(const union address *address, char text[INET6_ADDRSTRLEN])
{
	if (address->any.sa_family == AF_INET)
		return inet_ntop(AF_INET, &address->v4.sin_addr, text, INET6_ADDRSTRLEN);
	return inet_ntop(AF_INET6, &address->v6.sin6_addr, text, INET6_ADDRSTRLEN);
}

int host_check(const char *host, struct error *err)
{
	size_t length = strlen(host);
	union address address;

	if (address_parse(host, 0, &address))
		return 0;
	/* The resolver would read 192.168.001.010 as octal, and 10.1 as 10.0.0.1. */
	if (strspn(host, "0123456789.") == length)
		return error_set(err, -EINVAL,
				 "'%.40s' is not four numbers up to 255, with no leading zeros",
				 host);
	if (length >= HOST_SIZE || strspn(host, HOST_CHARACTERS) < length)
		return error_set(err, -EINVAL, "'%.40s' is not just a host's name or address",
				 host);
	return 0;
}

int endpoint_parse(char *text, struct endpoint *endpoint, struct error *err)
{
	char *colon = strrchr(text, ':');
	bool bracketed = *text == '[' && colon && colon[-1] == ']';
	int64_t port;

	if (!colon || colon == text || (!bracketed && strchr(text, ':') != colon))
		return error_set(err, -EINVAL,
				 "'%.40s' is not HOST:PORT, such as 127.0.0.1:9000 or [::1]:9000",
				 text);
	if (!parse_integer(colon + 1, 1, UINT16_MAX, &port))
		return error_set(err, -EINVAL, "'%.40s' is not a port from 1 to %d", colon + 1,
				 UINT16_MAX);
	colon[-bracketed] = '\0';
	text += bracketed;
	if (host_check(text, err) < 0)
		return -EINVAL;
	snprintf(endpoint->host, sizeof(endpoint->host), "%s", text);
	endpoint->port = (int)port;
	return 0;
}

void endpoint_write(const struct endpoint *endpoint, FILE *file)
{
	if (*endpoint->host)
		fprintf(file, strchr(endpoint->host, ':') ? "[%s]:%d" : "%s:%d", endpoint->host,
			endpoint->port);
}

static int parse_network(char *text, struct network *network, struct error *err)
{
	const char *host = strsep(&text, "/");
	int64_t bits;

	if (!address_parse(host, 0, &network->address))
		return error_set(err, -EINVAL,
				 "'%.40s' is not an address such as 10.0.0.5 or 10.0.0.0/24", host);
	bits = bits_of(&network->address);
	if (text && !parse_integer(text, 0, bits, &bits))
		return error_set(err, -EINVAL, "'/%.40s' is not a length from 0 to %d", text,
				 bits_of(&network->address));
	network->bits = (int)bits;
	return 0;
}

int allow_list_parse(char *text, struct allow_list *list, struct error *err)
{
	struct allow_list parsed = { 0 };
	char *word;

	while ((word = strsep(&text, ",; "))) {
		if (!*word)
			continue;
		if (parsed.count == ALLOW_MAX)
			return error_set(err, -EINVAL, "there are more than %d", ALLOW_MAX);
		if (parse_network(word, &parsed.networks[parsed.count++], err) < 0)
			return -EINVAL;
	}
	*list = parsed;
	return 0;
}

void allow_list_write(const struct allow_list *list, FILE *file)
{
	char text[INET6_ADDRSTRLEN];

	for (int i = 0; i < list->count; i++)
		fprintf(file, "%s%s/%d", i ? ", " : "",
			address_format(&list->networks[i].address, text), list->networks[i].bits);
}

static bool network_has(const struct network *network, const union address *address)
{
	struct in6_addr ours = as_v6(&network->address), theirs = as_v6(address);
	int bits = V6_BITS - bits_of(&network->address) + network->bits;

	for (int bit = 0; bit < bits; bit++)
		if ((ours.s6_addr[bit / 8] ^ theirs.s6_addr[bit / 8]) & 0x80 >> bit % 8)
			return false;
	return true;
}

bool allow_list_has(const struct allow_list *list, const union address *address)
{
	for (int i = 0; i < list->count; i++)
		if (network_has(&list->networks[i], address))
			return true;
	return !list->count && address_is_loopback(address);
}
