// SPDX-License-Identifier: GPL-2.0-or-later
#include "osc.h"

#include <lo/lo.h>
#include <string.h>

#include "loop/timer.h"
#include "osc_packet.h"

#define FADER_INTERVAL_US (200 * US_PER_MS)

/* Frees @message. Returns the packet's size, or 0 if it does not fit. */
static size_t serialise(lo_message message, const char *path, char packet[DATAGRAM_BYTES_MAX])
{
	size_t size = 0;

	if (lo_message_length(message, path) <= DATAGRAM_BYTES_MAX)
		lo_message_serialise(message, path, packet, &size);
	lo_message_free(message);
	return size;
}

static void answer(struct dispatcher *dispatcher, const union address *to, const char *line)
{
	struct osc_server *osc = container_of(dispatcher, struct osc_server, dispatcher);
	lo_message message = lo_message_new();
	char packet[DATAGRAM_BYTES_MAX];

	lo_message_add_string(message, line);
	udp_send(osc->udp.fd, to, packet, serialise(message, OSC_REPLY_PATH, packet));
}

static void run_fader(struct osc_server *osc)
{
	char line[32];
	int length = snprintf(line, sizeof(line), "volume %d", osc->fader.volume);

	sd_event_source_set_enabled(osc->fader.timer, SD_EVENT_OFF);
	osc->fader.next_us = clock_now_us() + FADER_INTERVAL_US;
	dispatcher_run(&osc->dispatcher, &osc->fader.sender, line, length);
}

static void on_command(void *context, const char *line)
{
	struct osc_server *osc = context;

	/* A fader's value that is still waiting came first, and must not undo this command. */
	if (sd_event_source_get_enabled(osc->fader.timer, NULL) > 0)
		run_fader(osc);
	dispatcher_run(&osc->dispatcher, &osc->sender, line, strlen(line));
}

static void on_refused(void *context, const char *cause)
{
	struct osc_server *osc = context;

	dispatcher_answer(&osc->dispatcher, &osc->sender, cause);
}

/* Only a fader's latest value is sent, as the rate limit could otherwise drop its final one. */
static void on_fader(void *context, int volume)
{
	struct osc_server *osc = context;

	osc->fader.volume = volume;
	osc->fader.sender = osc->sender;
	timer_set(osc->fader.timer, osc->fader.next_us);
}

static int on_fader_due(sd_event_source *timer, uint64_t due_us, void *osc)
{
	run_fader(osc);
	return 0;
}

static void on_datagram(struct udp_server *udp, const union address *from, char *data, size_t size)
{
	struct osc_server *osc = container_of(udp, struct osc_server, udp);
	const struct osc_handler handler = { on_command, on_fader, on_refused, osc };

	osc->sender = *from;
	if (data)
		osc_packet_parse(data, size, &handler);
	else
		on_refused(osc, "the datagram is too long");
}

int osc_start(struct osc_server *osc, const struct server_config *config, struct link *link,
	      struct error *err)
{
	int ret;

	osc->udp = (struct udp_server){ config, LOG_TOPIC_OSC, on_datagram };
	osc->dispatcher = (struct dispatcher){ link, answer, .short_answers = true };
	osc->destination = (struct destination){ &config->send_to, LOG_TOPIC_OSC };
	ret = destination_start(&osc->destination, link->loop);
	if (ret < 0 || !*config->listen.host)
		return ret;
	ret = timer_new(link->loop, 0, on_fader_due, osc, &osc->fader.timer);
	return ret < 0 ? ret : udp_server_start(&osc->udp, link->loop, err);
}

/* A flag goes as 0 or 1, because not every receiver knows OSC's optional T and F. */
void osc_send_event(struct osc_server *osc, const char *name, json_object *values, bool is_property)
{
	char path[128], packet[DATAGRAM_BYTES_MAX];
	lo_message message = lo_message_new();
	size_t size;

	for (size_t i = 0; i < json_count(values); i++) {
		json_object *value = json_object_array_get_idx(values, i);

		if (json_object_is_type(value, json_type_string))
			lo_message_add_string(message, json_object_get_string(value));
		else
			lo_message_add_int32(message, json_object_get_int(value));
	}
	snprintf(path, sizeof(path), OSC_EVENT_ROOT "%s", name);
	size = serialise(message, path, packet);
	if (size)
		destination_send(&osc->destination, is_property ? name : NULL, packet, size);
}
