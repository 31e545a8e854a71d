// SPDX-License-Identifier: GPL-2.0-or-later
/* Relays and meters. The module queues and times each pulse, so a crash leaves no coil on. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "board/conflicts.h"
#include "output/relay_rules.h"
#include "output/sink.h"

/* As many as the module queues for one relay. */
#define BATCH_MAX 256

struct batch {
	int count;
	struct relay_pulse pulses[BATCH_MAX];
};

struct relays {
	struct sink sink;
	int max_ms[RELAY_COUNT]; /* 0 for one that cannot be pulsed */
	struct batch waiting; /* filled on the loop */
	struct batch sending; /* read on the sink's thread */
};

#define to_relays(sink) container_of(sink, struct relays, sink)

static struct path folder_of(const struct sink *sink, int relay)
{
	return path_of("%s/relay%d", sink->board->wiring.device.text, relay);
}

static bool report_too_long(struct sink *sink)
{
	const struct relay_rule *rules = sink->board->config.outputs.relays;

	for (const struct relay_rule *rule = rules; rule < rules + RELAY_CAUSE_COUNT; rule++) {
		int max_ms = rule->choice ? to_relays(sink)->max_ms[rule->choice - 1] : 0;

		if (!max_ms || rule->pulse_ms <= max_ms)
			continue;
		health_report(&sink->board->health, COMPONENT_RELAYS, HEALTH_FAULTY,
			      "Shorten it in [relays], or raise the relay's max_ms in config.txt.",
			      "a pulse of %d ms is cut to the %d ms that %s allows", rule->pulse_ms,
			      max_ms, relay_choices[rule->choice]);
		return true;
	}
	return false;
}

static bool probe_relays(struct sink *sink)
{
	const struct board *board = sink->board;
	unsigned int available = relays_available(board);
	int count = __builtin_popcount(available), error = 0;

	sink->may_block = true;
	for (int relay = 0; relay < RELAY_COUNT; relay++) {
		struct path folder = folder_of(sink, relay);

		to_relays(sink)->max_ms[relay] = sysfs_number(folder.text, "max_pulse_ms");
		if (available & BIT(relay) &&
		    access(path_of("%s/pulse", folder.text).text, W_OK) < 0)
			error = -errno;
	}
	if (board_report_lost(board, &board->health, COMPONENT_RELAYS) ||
	    relays_report_unfitted(board) || report_too_long(sink))
		return count;
	if (!count)
		return sink_report_unused(sink);
	if (error)
		health_report_errno(&board->health, COMPONENT_RELAYS, error, "their pulse files");
	else
		health_report(&board->health, COMPONENT_RELAYS, HEALTH_OK, "", "%d relay%s", count,
			      count > 1 ? "s" : "");
	return true;
}

static void queue_pulse(struct sink *sink, const struct cabinet_event *event)
{
	struct relay_pulse pulse = relay_pulse_for(sink->board->config.outputs.relays, event);
	struct relays *relays = to_relays(sink);

	if (!pulse.length_ms || !relays->max_ms[pulse.relay] || relays->waiting.count == BATCH_MAX)
		return;
	pulse.length_ms = min(pulse.length_ms, relays->max_ms[pulse.relay]);
	relays->waiting.pulses[relays->waiting.count++] = pulse;
}

static bool compose_batch(struct sink *sink, const struct panel *panel, int64_t now_us,
			  int64_t *next_us)
{
	struct relays *relays = to_relays(sink);

	relays->sending.count = relays->waiting.count;
	memcpy(relays->sending.pulses, relays->waiting.pulses,
	       relays->waiting.count * sizeof(struct relay_pulse));
	relays->waiting.count = 0;
	return relays->sending.count;
}

static int write_batch(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	const struct batch *batch = &to_relays(sink)->sending;
	int error = 0;

	for (int i = 0; i < batch->count; i++)
		error = sysfs_write_number(folder_of(sink, batch->pulses[i].relay).text, "pulse",
					   batch->pulses[i].length_ms) ?:
				error;
	return error;
}

const struct sink_type relays_sink = {
	.component = COMPONENT_RELAYS,
	.backends = DRIVER_BACKENDS,
	.size = sizeof(struct relays),
	.probe = probe_relays,
	.notify = queue_pulse,
	.compose = compose_batch,
	.write = write_batch,
};
