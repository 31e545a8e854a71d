// SPDX-License-Identifier: GPL-2.0-or-later
/* Linked with the whole bridge, this makes one whose name lookups never end, and ask nobody. */
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *req,
		struct addrinfo **pai)
{
	dprintf(STDERR_FILENO, "Looking up %s for ever\n", name);
	for (;;)
		pause();
}
