// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "tests/fuzz/targets.h"
#include "tools/bridge/osc_packet.h"
#include "tools/bridge/sockets.h"

static void on_command(void *context, const char *line)
{
	expect_call_or_refusal(line, strlen(line));
}

static void on_fader(void *context, int volume)
{
	assert(volume >= 0 && volume <= VOLUME_MAX);
}

static void on_refused(void *context, const char *cause)
{
	assert(*cause && !strpbrk(cause, "\r\n"));
}

/* The copy has the packet's exact size, so that the sanitizer sees a read past its end. */
void fuzz_osc(FILE *file)
{
	static const struct osc_handler handler = { on_command, on_fader, on_refused };
	char bytes[DATAGRAM_BYTES_MAX];
	size_t size = fread(bytes, 1, sizeof(bytes), file);
	void *packet = malloc(size ?: 1);

	assert(packet);
	osc_packet_parse(memcpy(packet, bytes, size), size, &handler);
	free(packet);
}
