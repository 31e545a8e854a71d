// SPDX-License-Identifier: GPL-2.0-or-later
/* The bridge's commands, as a stream of lines and as one MQTT payload. */
#include <string.h>
#include <sys/socket.h>

#include "cabinet/cabinet.h"
#include "tests/fuzz/targets.h"
#include "tools/bridge/line_splitter.h"

/* sd-bus makes messages only for a bus that has been started. Nothing is sent on this one. */
static sd_bus *idle_bus(void)
{
	static sd_bus *bus;
	int fds[2], ret;

	if (bus)
		return bus;
	ret = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, fds);
	ret = ret < 0 ? ret : sd_bus_new(&bus);
	ret = ret < 0 ? ret : sd_bus_set_fd(bus, fds[0], fds[0]);
	ret = ret < 0 ? ret : sd_bus_start(bus);
	assert(ret >= 0);
	return bus;
}

void expect_call_or_refusal(const char *line, size_t length)
{
	struct error err = { "" };
	struct request request;
	sd_bus_message *call;
	int ret;

	if (request_parse_line(line, length, &request, &err) < 0) {
		assert(*err.text && !strpbrk(err.text, "\r\n"));
		return;
	}
	assert(length <= REQUEST_LINE_MAX);
	if (request.type->operands == OPERANDS_VOLUME)
		assert(request.number <= VOLUME_MAX);
	if (request.type->operands == OPERANDS_TEXT || request.type->operands == OPERANDS_MESSAGE)
		assert(strlen(request.text) <= MESSAGE_BYTES_MAX);
	ret = request_new_call(&request, idle_bus(), &call);
	assert(ret == 0);
	sd_bus_message_unref(call);
}

static void on_line(struct line_splitter *splitter, const char *line, size_t length)
{
	assert(length && strcspn(line, "\r\n") == length);
	expect_call_or_refusal(line, length);
}

void fuzz_command(FILE *file)
{
	struct line_splitter splitter = { on_line };
	char bytes[2 * REQUEST_LINE_MAX];
	size_t size;

	while ((size = fread(bytes, 1, sizeof(bytes), file))) {
		expect_call_or_refusal(bytes, size);
		line_splitter_feed(&splitter, bytes, size);
	}
	line_splitter_end(&splitter);
}
