// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/gpiod_outputs.h"

#include <errno.h>
#include <string.h>

#include "input/backend.h"

/* The speaker and spare LEDs are held too, though only to keep them off. */
static bool is_driven(const struct wire *wire)
{
	return wire->role != WIRE_INPUT && wire->role != WIRE_LCD &&
	       wire->role != WIRE_SHARED_SEGMENT && wire->role != WIRE_DIGIT_SELECT;
}

static int pulse(struct line *line)
{
	return line_set(line, true) ?: line_set(line, false);
}

/* The output that is farthest from us goes first. After an error nothing is latched. */
static int send_chain(struct gpiod_outputs *outputs)
{
	const struct wiring *wiring = outputs->wiring;
	bool levels[CHAIN_REGISTERS_MAX * 8] = {};
	int data = -1, ret = 0;

	for (int i = 0; i < wiring->count; i++) {
		const struct pin *pin = &wiring->wires[i].pin;

		if (wiring->wires[i].on_chain && pin->line < ARRAY_SIZE(levels))
			levels[pin->line] = outputs->active[i] != !!(pin->flags & PIN_ACTIVE_LOW);
	}
	for (int output = wiring->registers * 8 - 1; output >= 0 && ret == 0; output--) {
		if (levels[output] != data)
			ret = line_set(outputs->chain[CHAIN_DATA], levels[output]);
		data = levels[output];
		ret = ret ?: pulse(outputs->chain[CHAIN_CLOCK]);
	}
	return ret ?: pulse(outputs->chain[CHAIN_LATCH]);
}

/* The registers wake up with any contents, so they are enabled only once those are ours. */
static void start_chain(struct gpiod_outputs *outputs)
{
	struct line **chain = outputs->chain;
	const struct wire *culprit;

	if (outputs->chain_ready || !chain[CHAIN_DATA] || !chain[CHAIN_CLOCK] ||
	    !chain[CHAIN_LATCH] || gpiod_outputs_check(outputs, WIRE_CHAIN, &culprit) < 0)
		return;
	outputs->chain_ready = send_chain(outputs) == 0 &&
			       (!chain[CHAIN_ENABLE] || line_set(chain[CHAIN_ENABLE], true) == 0);
}

void gpiod_outputs_connect(struct gpiod_outputs *outputs)
{
	for (int i = 0; i < outputs->wiring->count; i++) {
		const struct wire *wire = &outputs->wiring->wires[i];

		if (outputs->lines[i] || wire->on_chain || !is_driven(wire))
			continue;
		outputs->errors[i] = line_request(&wire->pin, LINE_OUTPUT, &outputs->lines[i]);
		if (wire->role == WIRE_CHAIN)
			outputs->chain[wire->index] = outputs->lines[i];
	}
	start_chain(outputs);
}

int gpiod_outputs_check(const struct gpiod_outputs *outputs, enum wire_role role,
			const struct wire **culprit)
{
	const struct wiring *wiring = outputs->wiring;

	for (int i = 0; i < wiring->count; i++) {
		const struct wire *wire = &wiring->wires[i];

		if (wire->role != role)
			continue;
		*culprit = wire;
		if (outputs->errors[i])
			return outputs->errors[i];
		if (wire->on_chain && wire->pin.line >= wiring->registers * 8U)
			return -ERANGE;
		if (wire->on_chain && !outputs->chain_ready)
			return gpiod_outputs_check(outputs, WIRE_CHAIN, culprit) ?: -EIO;
	}
	return 0;
}

/* A bit for each index of the role's wires. */
static uint64_t wanted_bits(const struct wiring *wiring, enum wire_role role,
			    const struct panel *panel)
{
	char ascii[SEGMENTS_DIGITS_MAX + 1];
	uint8_t shapes[SEGMENTS_DIGITS_MAX];
	struct segments_text text = {};
	uint64_t bits = 0;

	if (role == WIRE_LAMP)
		return panel->lamps;
	if (role == WIRE_TALLY)
		return BIT(clamp(panel->tally, 0, PANEL_TALLY_MAX)) - 1;

	way_digits_text(panel, wiring->digits, ascii);
	segments_parse(&text, ascii, strlen(ascii));
	segments_window(&text, 0, shapes, wiring->digits);
	for (int digit = 0; digit < wiring->digits; digit++)
		bits |= (uint64_t)shapes[digit] << digit * SEGMENTS_PER_DIGIT;
	return bits;
}

int gpiod_outputs_write(struct gpiod_outputs *outputs, enum wire_role role,
			const struct panel *panel)
{
	const struct wiring *wiring = outputs->wiring;
	uint64_t bits = wanted_bits(wiring, role, panel);
	bool uses_chain = false;
	int error = 0;

	for (int i = 0; i < wiring->count; i++) {
		const struct wire *wire = &wiring->wires[i];
		bool active = wire->index < 64 && bits >> wire->index & 1;
		int ret = 0;

		if (wire->role != role)
			continue;
		uses_chain |= wire->on_chain;
		if (outputs->lines[i] && active != outputs->active[i])
			ret = line_set(outputs->lines[i], active);
		if (ret < 0)
			error = ret;
		else if (outputs->lines[i] || wire->on_chain)
			outputs->active[i] = active;
	}
	return uses_chain && outputs->chain_ready ? send_chain(outputs) ?: error : error;
}

void gpiod_outputs_close(struct gpiod_outputs *outputs)
{
	if (outputs->chain[CHAIN_ENABLE])
		line_set(outputs->chain[CHAIN_ENABLE], false);
	for (int i = 0; i < outputs->wiring->count; i++)
		line_release(outputs->lines[i]);
}
