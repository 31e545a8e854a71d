// SPDX-License-Identifier: GPL-2.0-or-later
/* The board with no driver at all: the module's wiring and filter, on libgpiod. */
#include <errno.h>
#include <stdlib.h>

#include "board/wire_names.h"
#include "input/gpiod_input.h"
#include "loop/errno_health.h"
#include "output/gpiod_outputs.h"
#include "util/time.h"

/* Nothing announces that a busy line has become free. */
#define BUSY_RETRY_US (5 * US_PER_S)

static const enum wire_role roles[COMPONENT_COUNT] = {
	[COMPONENT_LAMPS] = WIRE_LAMP,
	[COMPONENT_TALLY] = WIRE_TALLY,
	[COMPONENT_DIGITS] = WIRE_SEGMENT,
};

struct gpiod_way {
	struct backend backend;
	struct worker *poller;
	struct gpiod_input *input_lines[INPUT_LINE_COUNT];
	struct gpiod_outputs outputs;
};

static struct gpiod_way *to_gpiod_way(struct backend *backend)
{
	return container_of(backend, struct gpiod_way, backend);
}

static void report_wire(const struct way_host *host, enum component component,
			const struct wire *wire, int error)
{
	struct path what = path_of("%s on %s", wire_name(wire).text, wire_place(wire).text);

	if (error == -EBUSY) {
		what = path_of("%s, held by '%s'", what.text, line_owner(&wire->pin).text);
		way_scan_within(host, BUSY_RETRY_US);
	}
	health_report_errno(&host->health, component, error, what.text);
}

static int connect_input(struct gpiod_way *gpiod, const struct wire *wire)
{
	struct gpiod_input **input_line = &gpiod->input_lines[wire->index];

	if (*input_line && !gpiod_input_is_lost(*input_line)) {
		gpiod_input_configure(*input_line);
		return 0;
	}
	gpiod_input_free(*input_line);
	*input_line = NULL;
	return gpiod_input_new(gpiod->backend.host, wire, gpiod->poller, input_line);
}

static void connect_inputs(struct gpiod_way *gpiod)
{
	const struct way_host *host = gpiod->backend.host;
	unsigned int found = 0, failed_components = 0;

	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++) {
		const struct wire *wire = wiring_find(host->wiring, WIRE_INPUT, input_line);
		enum component component =
			input_line < BUTTON_COUNT ? COMPONENT_BUTTONS : COMPONENT_SWITCHES;
		int ret = wire ? connect_input(gpiod, wire) : 0;

		if (ret < 0 && !(failed_components & BIT(component)))
			report_wire(host, component, wire, ret);
		if (ret < 0)
			failed_components |= BIT(component);
		else if (wire)
			found |= BIT(input_line);
	}
	if (!(failed_components & BIT(COMPONENT_BUTTONS)))
		way_report_buttons(host, found, "through libgpiod");
	if (!(failed_components & BIT(COMPONENT_SWITCHES)))
		way_report_switches(host, found);
}

static void report_undriven(const struct way_host *host, enum component component, bool fitted)
{
	health_report(&host->health, component, HEALTH_MISSING,
		      fitted ? "Install the module; 'gameboardctl doctor' says how." : "", "%s",
		      fitted ? "needs the module" : "not fitted");
}

static void connect_output(struct gpiod_way *gpiod, enum component component)
{
	const struct way_host *host = gpiod->backend.host;
	const struct wire *culprit = NULL;
	int ret = gpiod_outputs_check(&gpiod->outputs, roles[component], &culprit);

	if (!wiring_find(host->wiring, roles[component], -1)) {
		report_undriven(host, component,
				component == COMPONENT_DIGITS && host->wiring->digits);
		return;
	}
	gpiod->backend.components |= BIT(component);
	if (ret < 0)
		report_wire(host, component, culprit, ret);
	else
		health_report(&host->health, component, HEALTH_OK, "", "through libgpiod");
}

static void gpiod_connect(struct backend *backend)
{
	struct gpiod_way *gpiod = to_gpiod_way(backend);
	const struct wiring *wiring = backend->host->wiring;

	connect_inputs(gpiod);
	gpiod_outputs_connect(&gpiod->outputs);
	connect_output(gpiod, COMPONENT_LAMPS);
	connect_output(gpiod, COMPONENT_TALLY);
	connect_output(gpiod, COMPONENT_DIGITS);
	report_undriven(backend->host, COMPONENT_SPEAKER,
			wiring->speaker_on_pwm || wiring_find(wiring, WIRE_SPEAKER, -1));
	backend->quick_components = wiring_has_nonblocking_lamps(wiring) ? BIT(COMPONENT_LAMPS) : 0;
}

static int gpiod_write(struct backend *backend, enum component component, const struct panel *panel)
{
	return gpiod_outputs_write(&to_gpiod_way(backend)->outputs, roles[component], panel);
}

static void gpiod_read_wear(struct backend *backend, enum button button, struct button_wear *wear)
{
	const struct gpiod_input *input_line = to_gpiod_way(backend)->input_lines[button];

	if (input_line)
		gpiod_input_read_wear(input_line, wear);
}

static void gpiod_free(struct backend *backend)
{
	struct gpiod_way *gpiod = to_gpiod_way(backend);

	/* A last sample may still be reported, and its listener may ask about any contact. */
	worker_free(gpiod->poller);
	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++)
		gpiod_input_free(gpiod->input_lines[input_line]);
	gpiod_outputs_close(&gpiod->outputs);
	free(gpiod);
}

struct backend *gpiod_way_new(const struct way_host *host)
{
	static const struct way_ops ops = {
		.connect = gpiod_connect,
		.write = gpiod_write,
		.read_wear = gpiod_read_wear,
		.free = gpiod_free,
	};
	struct gpiod_way *gpiod = calloc(1, sizeof(*gpiod));

	if (!gpiod || worker_new(host->loop, "board-poll", &gpiod->poller) < 0) {
		free(gpiod);
		return NULL;
	}
	gpiod->backend = (struct backend){ .ops = &ops, .host = host };
	gpiod->outputs.wiring = host->wiring;
	return &gpiod->backend;
}
