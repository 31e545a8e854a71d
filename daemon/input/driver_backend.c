// SPDX-License-Identifier: GPL-2.0-or-later
/* The board behind a kernel driver. gpio-keys and gpio-leds offer a part of what the module does. */
#include <errno.h>
#include <stdlib.h>

#include "board/evdev.h"
#include "input/buttons.h"
#include "loop/errno_health.h"
#include "output/driver_outputs.h"

#define PRESS_FILE "press_debounce_us"
#define RELEASE_FILE "release_debounce_us"

struct driver_way {
	struct backend backend;
	struct evdev evdev;
	struct evdev_node node;
	unsigned int input_lines;
	unsigned int own_press, own_release; /* buttons whose time in sysfs is the settings' */
	struct driver_outputs outputs;
};

static struct driver_way *to_driver_way(struct backend *backend)
{
	return container_of(backend, struct driver_way, backend);
}

/* Empty for the stock drivers. */
static struct path button_folder(const struct way_host *host, enum button button)
{
	const struct wiring *wiring = host->wiring;

	if (wiring->binding != BINDING_GAMEBOARD || !wiring_find(wiring, WIRE_INPUT, button))
		return (struct path){ "" };
	return path_of("%s/button%d", wiring->device.text, wiring->input_lines[button].number);
}

static void on_event(struct evdev *evdev, const struct input_event *event, int64_t time_us)
{
	struct driver_way *driver = container_of(evdev, struct driver_way, evdev);
	int input_line = event->type == EV_KEY ? input_line_of_code(event->code) : -1;

	if (input_line >= 0)
		buttons_changed(driver->backend.host->buttons, input_line, event->value, time_us);
}

static void on_gone(struct evdev *evdev)
{
	struct driver_way *driver = container_of(evdev, struct driver_way, evdev);

	buttons_lost(driver->backend.host->buttons);
	way_scan_within(driver->backend.host, 0);
}

static int open_inputs(struct driver_way *driver)
{
	const struct way_host *host = driver->backend.host;
	int ret;

	driver->input_lines = 0;
	if (!evdev_find(host->wiring->device.text, BOARD_INPUT_NAME, &driver->node)) {
		driver->node.file = path_of("the input device");
		return -ENODEV;
	}
	ret = evdev_open(&driver->evdev, host->loop, &driver->node, false);
	if (ret < 0)
		return ret;
	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++) {
		int on;

		if (!libevdev_fetch_event_value(driver->evdev.device, EV_KEY,
						input_line_code(input_line), &on))
			continue;
		driver->input_lines |= BIT(input_line);
		buttons_found(host->buttons, input_line, on);
	}
	return 0;
}

/* A time that the settings never named is left alone: somebody may have set it by hand. */
static int set_time(const struct way_host *host, enum button button, const char *file,
		    unsigned int *own, int configured_us, int tree_us)
{
	struct path folder = button_folder(host, button);
	int ret;

	if (!*folder.text || (!configured_us && !(*own & BIT(button))))
		return 0;
	ret = sysfs_write_number(folder.text, file, configured_us ?: tree_us);
	if (ret == 0)
		*own = configured_us ? *own | BIT(button) : *own & ~BIT(button);
	return ret;
}

static int set_debounce(struct driver_way *driver, const struct board_config *config)
{
	const struct way_host *host = driver->backend.host;
	int ret = 0;

	for (int button = 0; button < BUTTON_COUNT && ret == 0; button++) {
		const struct input_line_settings *tree = &host->wiring->input_lines[button];

		ret = set_time(host, button, PRESS_FILE, &driver->own_press,
			       config->press_us[button], tree->press_us);
		if (ret == 0)
			ret = set_time(host, button, RELEASE_FILE, &driver->own_release,
				       config->release_us[button], tree->release_us);
	}
	return ret;
}

static void connect_inputs(struct driver_way *driver)
{
	const struct way_host *host = driver->backend.host;
	int ret = driver->evdev.device ? 0 : open_inputs(driver);

	if (ret < 0) {
		health_report_errno(&host->health, COMPONENT_BUTTONS, ret, driver->node.file.text);
		health_report(&host->health, COMPONENT_SWITCHES, HEALTH_MISSING, "",
			      "read with the buttons");
		return;
	}
	ret = set_debounce(driver, host->config);
	if (ret < 0)
		health_report_errno(&host->health, COMPONENT_BUTTONS, ret,
				    "setting the debounce times");
	else
		way_report_buttons(host, driver->input_lines, driver->node.file.text);
	way_report_switches(host, driver->input_lines);
}

static void driver_connect(struct backend *backend)
{
	struct driver_way *driver = to_driver_way(backend);

	connect_inputs(driver);
	driver_outputs_connect(&driver->outputs, backend->host);
	backend->components = driver->outputs.components;
	backend->quick_components = BIT(COMPONENT_SPEAKER);
	if (wiring_has_nonblocking_lamps(backend->host->wiring))
		backend->quick_components |= BIT(COMPONENT_LAMPS);
}

static int driver_write(struct backend *backend, enum component component,
			const struct panel *panel)
{
	return driver_outputs_write(&to_driver_way(backend)->outputs, component, panel);
}

static void driver_read_wear(struct backend *backend, enum button button, struct button_wear *wear)
{
	struct path folder = button_folder(backend->host, button);

	wear->measured = sysfs_has(folder.text, "presses");
	wear->presses = sysfs_number(folder.text, "presses");
	wear->glitches = sysfs_number(folder.text, "glitches");
	wear->dropouts = sysfs_number(folder.text, "dropouts");
	wear->last_bounce_us = sysfs_number(folder.text, "last_bounce_us");
	wear->worst_bounce_us = sysfs_number(folder.text, "worst_bounce_us");
	wear->held_ms = sysfs_number(folder.text, "total_held_ms");
	wear->press_us = sysfs_number(folder.text, PRESS_FILE);
	wear->release_us = sysfs_number(folder.text, RELEASE_FILE);
}

static void driver_free(struct backend *backend)
{
	struct driver_way *driver = to_driver_way(backend);

	set_debounce(driver, &(struct board_config){});
	evdev_close(&driver->evdev);
	driver_outputs_close(&driver->outputs);
	free(driver);
}

struct backend *driver_way_new(const struct way_host *host)
{
	static const struct way_ops ops = {
		.connect = driver_connect,
		.write = driver_write,
		.read_wear = driver_read_wear,
		.free = driver_free,
	};
	struct driver_way *driver = malloc(sizeof(*driver));

	if (!driver)
		return NULL;
	*driver = (struct driver_way){
		.backend = { .ops = &ops, .host = host },
		.evdev = { .event = on_event, .gone = on_gone },
	};
	return &driver->backend;
}
