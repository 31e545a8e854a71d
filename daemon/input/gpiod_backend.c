// SPDX-License-Identifier: GPL-2.0-or-later
/* Buttons and switches with no kernel driver: the module's wiring and filter, on libgpiod. */
#include <stdlib.h>

#include "board/conflicts.h"
#include "input/gpiod_input.h"

struct gpiod_backend {
	struct input_backend backend;
	struct worker *poller;
	struct gpiod_input *inputs[INPUT_LINE_COUNT];
};

static struct gpiod_backend *to_gpiod_backend(struct input_backend *backend)
{
	return container_of(backend, struct gpiod_backend, backend);
}

static int probe_input(struct gpiod_backend *gpiod, const struct wire *wire)
{
	struct gpiod_input **input = &gpiod->inputs[wire->index];

	if (*input && !gpiod_input_is_lost(*input)) {
		gpiod_input_configure(*input);
		return 0;
	}
	gpiod_input_free(*input);
	*input = NULL;
	return gpiod_input_new(gpiod->backend.buttons, wire, gpiod->poller, input);
}

static void gpiod_probe(struct input_backend *backend)
{
	struct buttons *buttons = backend->buttons;
	unsigned int found = 0, failed_components = 0;

	for (int line = 0; line < INPUT_LINE_COUNT; line++) {
		const struct wire *wire = wiring_find(&buttons->board->wiring, WIRE_INPUT, line);
		enum component component =
			line < BUTTON_COUNT ? COMPONENT_BUTTONS : COMPONENT_SWITCHES;
		int ret = wire ? probe_input(to_gpiod_backend(backend), wire) : 0;

		if (ret < 0 && !(failed_components & BIT(component)))
			board_report_wire(buttons->board, &buttons->health, component, wire, ret);
		if (ret < 0)
			failed_components |= BIT(component);
		else if (wire)
			found |= BIT(line);
	}
	if (!(failed_components & BIT(COMPONENT_BUTTONS)))
		buttons_report_buttons(buttons, found, "through libgpiod");
	if (!(failed_components & BIT(COMPONENT_SWITCHES)))
		buttons_report_switches(buttons, found);
}

static void gpiod_read_wear(struct input_backend *backend, enum button button,
			    struct button_wear *wear)
{
	const struct gpiod_input *input = to_gpiod_backend(backend)->inputs[button];

	wear->missing = !input || gpiod_input_is_lost(input);
	if (input)
		gpiod_input_read_wear(input, wear);
}

static bool gpiod_read_learnt(struct input_backend *backend, enum button button,
			      struct learnt_times *times)
{
	const struct gpiod_input *input = to_gpiod_backend(backend)->inputs[button];

	if (input)
		*times = gpiod_input_learnt(input);
	return input;
}

static void gpiod_free(struct input_backend *backend)
{
	struct gpiod_backend *gpiod = to_gpiod_backend(backend);

	/* The poller goes first: it may report a last sample, whose listener can read any input. */
	worker_free(gpiod->poller);
	for (int line = 0; line < INPUT_LINE_COUNT; line++)
		gpiod_input_free(gpiod->inputs[line]);
	free(gpiod);
}

struct input_backend *gpiod_backend_new(struct buttons *buttons)
{
	struct gpiod_backend *gpiod = calloc(1, sizeof(*gpiod));

	if (!gpiod || worker_new(buttons->board->loop, "board-poll", &gpiod->poller) < 0) {
		free(gpiod);
		return NULL;
	}
	gpiod->backend = (struct input_backend){
		.buttons = buttons,
		.devices = DEVICES_GPIO_LINES,
		.probe = gpiod_probe,
		.read_wear = gpiod_read_wear,
		.read_learnt = gpiod_read_learnt,
		.free = gpiod_free,
	};
	return &gpiod->backend;
}
