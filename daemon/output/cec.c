// SPDX-License-Identifier: GPL-2.0-or-later
/* The television follows sleep and wake, over HDMI-CEC. */
#include <errno.h>
#include <string.h>

#include "loop/clock.h"
#include "output/cec_adapter.h"
#include "output/sink.h"

/* A television can take this long to come out of standby, or to start after a power cut. */
#define GRACE_US (20 * US_PER_S)
#define RETRY_US (2 * US_PER_S)
#define POLL_US (30 * US_PER_S)

#define HINT_TELEVISION \
	"Check its power and cable, and turn CEC on in its menu (Anynet+, SimpLink, Bravia Sync)."

struct cec {
	struct sink sink;
	char connector[BOARD_CONNECTOR_SIZE];
	struct path file;
	enum cec_request wanted;
	bool acknowledged; /* the television has answered that request, and every poll since */
	bool lost; /* the last poll was the first to go unanswered */
	bool has_answered; /* at any time; if so, a slow start in the morning is not reported */
	bool due; /* whether write() has anything to send */
	int64_t due_us, grace_end_us;
};

#define to_cec(sink) container_of(sink, struct cec, sink)

static void restart_request(struct cec *cec, int64_t now_us)
{
	cec->acknowledged = false;
	cec->due_us = now_us;
	cec->grace_end_us = now_us + GRACE_US;
}

static bool probe_cec(struct sink *sink)
{
	struct cec *cec = to_cec(sink);

	sink->may_block = true;
	if (!sink->board->config.outputs.cec)
		return sink_report_unused(sink);
	if (!sink->writable)
		health_report(&sink->board->health, COMPONENT_CEC, HEALTH_MISSING, "",
			      "waiting for the television");
	if (!sink->writable || strcmp(cec->connector, sink->board->connector) != 0)
		restart_request(cec, clock_now_us());
	memcpy(cec->connector, sink->board->connector, sizeof(cec->connector));
	cec->due_us = 0;
	return true;
}

/* A service that stops or restarts leaves the television as it is. */
static bool compose_cec(struct sink *sink, const struct panel *panel, int64_t now_us,
			int64_t *next_us)
{
	enum cec_request wanted =
		panel->mood.kind == MOOD_ASLEEP ? CEC_REQUEST_STANDBY : CEC_REQUEST_WAKE;
	struct cec *cec = to_cec(sink);

	cec->due = false;
	if (panel->mood.kind == MOOD_NONE)
		return false;
	if (wanted != cec->wanted)
		restart_request(cec, now_us);
	cec->wanted = wanted;
	cec->due = now_us >= cec->due_us;
	if (!cec->due)
		*next_us = cec->due_us;
	return cec->due;
}

static bool is_unanswered(int error)
{
	return error == -ENONET || error == -EHOSTDOWN;
}

static int write_cec(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct cec *cec = to_cec(sink);
	int ret;

	if (!cec->due)
		return 0;
	ret = cec_send(cec->connector, cec->acknowledged ? CEC_REQUEST_POLL : cec->wanted,
		       &cec->file);
	cec->lost = cec->acknowledged && ret < 0;
	cec->acknowledged = ret == 0;
	/* A television that is off may drop its hotplug signal, or answer nothing. */
	return is_unanswered(ret) && cec->wanted == CEC_REQUEST_STANDBY ? 0 : ret;
}

static void report_failure(struct cec *cec, enum health_state state)
{
	const struct health_listener *health = &cec->sink.board->health;
	int error = cec->sink.error;

	if (error == -ENODEV)
		health_report(health, COMPONENT_CEC, state, HINT_CEC_ADAPTER, "no adapter%s%s",
			      *cec->connector ? " on " : "", cec->connector);
	else if (is_unanswered(error))
		health_report(health, COMPONENT_CEC, state, HINT_TELEVISION,
			      "no television answers on %s", cec->file.text);
	else
		health_report_errno(health, COMPONENT_CEC, error, cec->file.text);
}

static bool report_cec(struct sink *sink)
{
	struct cec *cec = to_cec(sink);
	int64_t now_us = clock_now_us();
	bool in_grace;

	if (!cec->due)
		return true;
	if (cec->lost)
		restart_request(cec, now_us);
	in_grace = now_us < cec->grace_end_us;
	cec->due_us = now_us + (sink->error && in_grace ? RETRY_US : POLL_US);
	if (!sink->error)
		health_report(&sink->board->health, COMPONENT_CEC, HEALTH_OK, "", "%s",
			      cec->file.text);
	else if (!in_grace || !cec->has_answered)
		report_failure(cec, in_grace ? HEALTH_MISSING : HEALTH_FAULTY);
	cec->has_answered |= !sink->error;
	return true;
}

const struct sink_type cec_sink = {
	.component = COMPONENT_CEC,
	.devices = DEVICES_CEC,
	.size = sizeof(struct cec),
	.probe = probe_cec,
	.compose = compose_cec,
	.write = write_cec,
	.report = report_cec,
};
