// SPDX-License-Identifier: GPL-2.0-or-later
/* LEDs and static digits with no kernel driver: on libgpiod lines, or on the chain behind them. */
#include <errno.h>
#include <string.h>

#include "board/conflicts.h"
#include "output/chain.h"
#include "output/relay_rules.h"
#include "output/sink.h"

struct gpiod_sink {
	struct sink sink;
	struct line *lines[WIRES_MAX]; /* for each of the wiring's wires */
};

static const enum wire_role roles[COMPONENT_COUNT] = {
	[COMPONENT_LAMPS] = WIRE_LAMP,
	[COMPONENT_TALLY] = WIRE_TALLY,
	[COMPONENT_DIGITS] = WIRE_SEGMENT,
};

/* Request each line of @role that is not held yet. Returns the first error, and its wire. */
static int request_lines(struct sink *sink, enum wire_role role, const struct wire **culprit)
{
	struct line **lines = container_of(sink, struct gpiod_sink, sink)->lines;
	const struct wiring *wiring = &sink->board->wiring;
	const struct wire *chain_culprit = NULL;
	int chain_error = chain_open(sink->chain, wiring, &chain_culprit), error = 0;

	for (int i = 0; i < wiring->count; i++) {
		const struct wire *wire = &wiring->wires[i];
		int ret = chain_error;

		if (wire->role != role || lines[i])
			continue;
		if (!wire->on_chain)
			ret = line_request(&wire->pin, LINE_OUTPUT, &lines[i]);
		else if (chain_error)
			wire = chain_culprit ?: wire;
		else if (wire->pin.line >= wiring->registers * 8U)
			ret = -ERANGE;
		if (ret < 0 && !error) {
			*culprit = wire;
			error = ret;
		}
	}
	return error;
}

static bool report_undriven(const struct sink *sink, bool fitted)
{
	if (!fitted)
		return sink_report_absent(sink);
	health_report(&sink->board->health, sink->type->component, HEALTH_MISSING,
		      "Install the module; 'gameboardctl doctor' says how.", "needs the module");
	return false;
}

static bool probe_lines(struct sink *sink)
{
	struct board *board = sink->board;
	enum component component = sink->type->component;
	const struct wire *culprit;
	int ret = request_lines(sink, roles[component], &culprit);

	if (!wiring_find(&board->wiring, roles[component], -1))
		return report_undriven(sink, component == COMPONENT_DIGITS && board->wiring.digits);
	sink->may_block =
		component != COMPONENT_LAMPS || !wiring_has_nonblocking_lamps(&board->wiring);
	if (ret < 0)
		board_report_wire(board, &board->health, component, culprit, ret);
	else
		health_report(&board->health, component, HEALTH_OK, "", "through libgpiod");
	return true;
}

/* A tone needs the module. The lines of the speaker and of spare LEDs are held only to be off. */
static bool probe_speaker(struct sink *sink)
{
	const struct wiring *wiring = &sink->board->wiring;
	const struct wire *ignored;

	request_lines(sink, WIRE_SPEAKER, &ignored);
	request_lines(sink, WIRE_OTHER_LED, &ignored);
	return report_undriven(sink,
			       wiring->speaker_on_pwm || wiring_find(wiring, WIRE_SPEAKER, -1));
}

/* Only the kernel can end a pulse after a crash, so the relays' lines are held only to be off. */
static bool probe_relays(struct sink *sink)
{
	const struct wire *ignored;

	request_lines(sink, WIRE_RELAY, &ignored);
	if (wiring_find(&sink->board->wiring, WIRE_RELAY, -1))
		return report_undriven(sink, true);
	if (!relays_report_unfitted(sink->board))
		sink_report_unused(sink);
	return false;
}

/* A bit for each index of the sink's wires. */
static uint64_t active_bits(const struct sink *sink, const struct panel *panel)
{
	int digits = sink->board->wiring.digits;
	char ascii[SEGMENTS_DIGITS_MAX + 1];
	uint8_t masks[SEGMENTS_DIGITS_MAX];
	struct segments_text text = {};
	uint64_t bits = 0;

	if (sink->type->component != COMPONENT_DIGITS)
		return sink_lit_leds(sink, panel);
	sink_digits_text(panel, digits, ascii);
	segments_parse(&text, ascii, strlen(ascii));
	segments_window(&text, 0, masks, digits);
	for (int digit = 0; digit < digits; digit++)
		bits |= (uint64_t)masks[digit] << digit * SEGMENTS_PER_DIGIT;
	return bits;
}

static int write_lines(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct line **lines = container_of(sink, struct gpiod_sink, sink)->lines;
	const struct wiring *wiring = &sink->board->wiring;
	enum wire_role role = roles[sink->type->component];
	uint64_t bits = active_bits(sink, panel);
	uint64_t changed = shown ? bits ^ active_bits(sink, shown) : UINT64_MAX;
	bool uses_chain = false;
	int error = 0;

	for (int i = 0; i < wiring->count; i++) {
		const struct wire *wire = &wiring->wires[i];

		uses_chain |= wire->role == role && wire->on_chain;
		if (lines[i] && wire_is_in(wire, changed))
			error = line_set(lines[i], wire_is_in(wire, bits)) ?: error;
	}
	return uses_chain ? chain_write(sink->chain, wiring, role, bits) ?: error : error;
}

static void close_lines(struct sink *sink)
{
	for (int i = 0; i < WIRES_MAX; i++)
		line_release(container_of(sink, struct gpiod_sink, sink)->lines[i]);
}

#define GPIOD_SINK(probe_function)                                                          \
	.backends = BIT(BOARD_LIBGPIOD), .devices = DEVICES_GPIO_LINES,                     \
	.size = sizeof(struct gpiod_sink), .probe = (probe_function), .write = write_lines, \
	.close = close_lines

const struct sink_type gpiod_lamps_sink = { COMPONENT_LAMPS, SINK_SHOWS(lamps),
					    GPIOD_SINK(probe_lines) };
const struct sink_type gpiod_tally_sink = { COMPONENT_TALLY, SINK_SHOWS(tally),
					    GPIOD_SINK(probe_lines) };
const struct sink_type gpiod_digits_sink = { COMPONENT_DIGITS, SINK_SHOWS(digits),
					     GPIOD_SINK(probe_lines) };
const struct sink_type gpiod_speaker_sink = { COMPONENT_SPEAKER, GPIOD_SINK(probe_speaker) };
const struct sink_type gpiod_relays_sink = { COMPONENT_RELAYS, GPIOD_SINK(probe_relays) };
