// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/hardware.h"

#include <errno.h>
#include <stdlib.h>

#include "input/buttons.h"
#include "input/coin_acceptor.h"
#include "input/controllers.h"
#include "output/outputs.h"
#include "output/relay_rules.h"

struct devices {
	struct hardware hardware;
	struct board board;
	struct buttons buttons;
	struct coin_acceptor acceptor;
	struct controllers controllers;
	struct outputs outputs;
};

#define to_devices(member) container_of(member, struct devices, member)

static void on_probe(struct board *board, unsigned int devices)
{
	buttons_probe(&to_devices(board)->buttons, devices);
	outputs_probe(&to_devices(board)->outputs, devices);
	coin_acceptor_probe(&to_devices(board)->acceptor);
}

static void on_controllers_changed(struct controllers *controllers)
{
	struct devices *devices = to_devices(controllers);
	bool had_coin_key = devices->acceptor.has_coin_key;

	devices->acceptor.has_coin_key = controllers_have_coin_key(controllers);
	if (devices->acceptor.has_coin_key != had_coin_key)
		board_probe_within(&devices->board, DEVICES_EVDEV, 0);
}

static void on_release(struct board *board)
{
	outputs_close(&to_devices(board)->outputs, false);
	buttons_release(&to_devices(board)->buttons);
	coin_acceptor_release(&to_devices(board)->acceptor);
}

static void configure(struct hardware *hardware, const struct board_config *config)
{
	struct devices *devices = to_devices(hardware);

	controllers_configure(&devices->controllers, config);
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (config->release_us[button] != devices->board.config.release_us[button])
			buttons_debounce_changed(&devices->buttons, button);
	devices->board.config = *config;
	board_probe(&devices->board, DEVICES_ALL);
}

static void show(struct hardware *hardware, const struct panel *panel)
{
	outputs_show(&to_devices(hardware)->outputs, panel);
}

static void notify(struct hardware *hardware, const struct cabinet_event *event)
{
	outputs_notify(&to_devices(hardware)->outputs, event);
}

static void set_screen(struct hardware *hardware, const char *connector)
{
	board_set_connector(&to_devices(hardware)->board, connector);
}

static void read_relays(struct hardware *hardware, unsigned int *relays)
{
	*relays = relays_available(&to_devices(hardware)->board);
}

static void read_wear(struct hardware *hardware, enum button button, struct button_wear *wear)
{
	buttons_wear(&to_devices(hardware)->buttons, button, wear);
}

static const char *backend_name(struct hardware *hardware)
{
	enum board_backend backend = to_devices(hardware)->board.backend;

	return backend == BOARD_AUTO ? "none" : board_backend_names[backend];
}

static void free_devices(struct hardware *hardware)
{
	struct devices *devices = to_devices(hardware);
	struct input_mux discard = {};

	devices->board.health = (struct health_listener){};
	devices->buttons.mux = devices->controllers.mux = &discard;
	outputs_close(&devices->outputs, true);
	buttons_stop(&devices->buttons);
	coin_acceptor_stop(&devices->acceptor);
	controllers_stop(&devices->controllers);
	board_stop(&devices->board);
	free(devices);
}

static int create(sd_event *loop, const struct board_config *config,
		  const struct hardware_listener *listener, struct hardware **result)
{
	struct devices *devices = calloc(1, sizeof(*devices));
	int ret;

	if (!devices)
		return -ENOMEM;
	devices->hardware.ops = &board_hardware_ops;
	devices->board = (struct board){ loop, *config, listener->health, on_probe, on_release };
	outputs_start(&devices->outputs, &devices->board);
	ret = board_start(&devices->board);
	if (ret >= 0)
		ret = buttons_start(&devices->buttons, &devices->board, listener->mux,
				    &listener->learnt);
	if (ret >= 0)
		ret = coin_acceptor_start(&devices->acceptor, &devices->board, listener->mux);
	if (ret >= 0)
		ret = controllers_start(&devices->controllers, loop, listener->mux);
	devices->controllers.changed = on_controllers_changed;
	if (ret < 0) {
		free_devices(&devices->hardware);
		return ret;
	}
	/* Set first, because a health report may call back before this returns. */
	*result = &devices->hardware;
	configure(&devices->hardware, config);
	return 0;
}

const struct hardware_ops board_hardware_ops = {
	.create = create,
	.configure = configure,
	.show = show,
	.notify = notify,
	.set_screen = set_screen,
	.read_relays = read_relays,
	.read_wear = read_wear,
	.backend_name = backend_name,
	.free = free_devices,
};

/* Opening a back end switches all its outputs off. */
int hardware_outputs_off(const struct board_config *config)
{
	struct hardware_listener nobody = { .mux = &(struct input_mux){} };
	struct board_config outputs_only = *config;
	struct hardware *hardware = NULL;
	sd_event *loop = NULL;
	int ret = sd_event_new(&loop);

	outputs_only.controllers = false;
	if (ret >= 0)
		ret = create(loop, &outputs_only, &nobody, &hardware);
	if (hardware)
		free_devices(hardware);
	sd_event_unref(loop);
	return ret;
}
