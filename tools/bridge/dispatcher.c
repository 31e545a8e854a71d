// SPDX-License-Identifier: GPL-2.0-or-later
#include "dispatcher.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "loop/clock.h"
#include "tools/command/request.h"
#include "tools/command/status_json.h"
#include "util/utf8.h"

#define PENDING_MAX 128
#define COMMAND_COST_US (US_PER_S / COMMANDS_PER_S)
#define FLOOD_TEXT "too many commands"
#define NO_CABINET_TEXT "the cabinet does not answer"

struct pending {
	TAILQ_ENTRY(pending) entry;
	struct dispatcher *dispatcher;
	union address from;
	sd_bus_slot *call;
	const char *field; /* that a query asks for */
	bool json;
	char *answer; /* once it is known */
};

static void remove_pending(struct dispatcher *dispatcher, struct pending *pending)
{
	TAILQ_REMOVE(&dispatcher->queue, pending, entry);
	dispatcher->pending_count--;
	sd_bus_slot_unref(pending->call);
}

static void free_pending(struct pending *pending)
{
	free(pending->answer);
	free(pending);
}

/* Send every answer that no earlier command holds up. */
static void flush(struct dispatcher *dispatcher)
{
	struct pending *next;

	for (struct pending *first = TAILQ_FIRST(&dispatcher->queue); first && first->answer;
	     first = next) {
		next = TAILQ_NEXT(first, entry);
		remove_pending(dispatcher, first);
		dispatcher->answer(dispatcher, &first->from, first->answer);
		free_pending(first);
	}
}

static void finish(struct pending *pending, const char *verdict, const char *text)
{
	char short_text[ANSWER_BYTES_MAX + 1 - sizeof("ERR")];

	if (!pending->json) {
		copy_printable(short_text, sizeof(short_text), text);
		text = short_text;
	}
	if (asprintf(&pending->answer, "%s%s%s", verdict, *text ? " " : "", text) < 0)
		abort();
	flush(pending->dispatcher);
}

static void refuse(struct pending *pending, const char *cause)
{
	pending->json = false;
	finish(pending, "ERR", cause);
}

/* A token bucket, kept as the time at which it will be full again. */
static bool take_token(struct dispatcher *dispatcher, int64_t now_us)
{
	int64_t full_at_us = max(dispatcher->full_at_us, now_us) + COMMAND_COST_US;

	if (full_at_us - now_us > COMMANDS_BURST * COMMAND_COST_US)
		return false;
	dispatcher->full_at_us = full_at_us;
	return true;
}

/* Queue a command. Returns NULL if it is over the rate limit, and was refused or dropped. */
static struct pending *admit(struct dispatcher *dispatcher, const union address *from)
{
	static const union address no_address;
	int64_t now_us = clock_now_us();
	bool has_room = dispatcher->pending_count < PENDING_MAX;
	bool admitted = has_room && take_token(dispatcher, now_us);
	struct pending *pending;

	if (!admitted && !dispatcher->answers_floods) {
		if (now_us < dispatcher->next_refusal_us)
			return NULL;
		dispatcher->next_refusal_us = now_us + US_PER_S;
	}
	pending = has_room ? malloc(sizeof(*pending)) : NULL;
	if (!pending) {
		dispatcher->answer(dispatcher, from ?: &no_address, "ERR " FLOOD_TEXT);
		return NULL;
	}
	*pending = (struct pending){ .dispatcher = dispatcher, .from = from ? *from : no_address };
	if (!dispatcher->pending_count++)
		TAILQ_INIT(&dispatcher->queue);
	TAILQ_INSERT_TAIL(&dispatcher->queue, pending, entry);
	if (admitted)
		return pending;
	refuse(pending, FLOOD_TEXT);
	return NULL;
}

static void answer_query(struct pending *pending, sd_bus_message *reply)
{
	json_object *properties = bus_json_read(reply);
	json_object *status = status_json(properties, STATUS_REQUIRED);

	finish(pending, "OK",
	       pending->json ? json_format(status) : json_text_of(status, pending->field));
	json_object_put(status);
	json_object_put(properties);
}

static const char *explain(const sd_bus_error *refusal)
{
	if (sd_bus_error_has_names(refusal, SD_BUS_ERROR_SERVICE_UNKNOWN,
				   SD_BUS_ERROR_NAME_HAS_NO_OWNER, SD_BUS_ERROR_NO_REPLY,
				   SD_BUS_ERROR_TIMEOUT))
		return NO_CABINET_TEXT;
	if (sd_bus_error_has_name(refusal, SD_BUS_ERROR_ACCESS_DENIED))
		return "the bus's policy does not let the bridge do that";
	return refusal->message ?: refusal->name;
}

static int on_reply(sd_bus_message *reply, void *context, sd_bus_error *error)
{
	const sd_bus_error *refusal = sd_bus_message_get_error(reply);
	struct pending *pending = context;

	if (refusal)
		refuse(pending, explain(refusal));
	else if (pending->field)
		answer_query(pending, reply);
	else
		finish(pending, "OK", "");
	return 0;
}

static int send_call(struct pending *pending, const struct request *request)
{
	sd_bus *bus = pending->dispatcher->link->bus;
	sd_bus_message *call;
	int ret = bus ? request_new_call(request, bus, &call) : -ENOTCONN;

	if (ret < 0)
		return ret;
	pending->field = request->is_query ? request->type->field : NULL;
	pending->json = request->json;
	ret = sd_bus_call_async(bus, &pending->call, call, on_reply, pending, 0);
	sd_bus_message_unref(call);
	return ret;
}

/* A call to a stalled bus waits in memory even after its timeout, and would run much too late. */
static bool bus_is_stalled(sd_bus *bus)
{
	uint64_t queued;

	return bus && sd_bus_get_n_queued_write(bus, &queued) >= 0 && queued >= COMMANDS_BURST;
}

void dispatcher_run(struct dispatcher *dispatcher, const union address *from, const char *line,
		    size_t length)
{
	struct pending *pending = admit(dispatcher, from);
	struct request request;
	struct error err;

	if (!pending)
		return;
	if (request_parse_line(line, length, &request, &err) < 0)
		refuse(pending, err.text);
	else if (request.json && dispatcher->short_answers)
		refuse(pending, "that answer is too long for UDP");
	else if (bus_is_stalled(dispatcher->link->bus) || send_call(pending, &request) < 0)
		refuse(pending, NO_CABINET_TEXT);
}

void dispatcher_answer(struct dispatcher *dispatcher, const union address *from,
		       const char *refusal)
{
	struct pending *pending = admit(dispatcher, from);

	if (pending)
		finish(pending, refusal ? "ERR" : "OK", refusal ?: "");
}

void dispatcher_cancel(struct dispatcher *dispatcher)
{
	struct pending *next;

	for (struct pending *first = TAILQ_FIRST(&dispatcher->queue); first; first = next) {
		next = TAILQ_NEXT(first, entry);
		remove_pending(dispatcher, first);
		free_pending(first);
	}
}
