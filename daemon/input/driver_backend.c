// SPDX-License-Identifier: GPL-2.0-or-later
/* Buttons and switches from a kernel driver. gpio-keys offers a part of what the module does. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "board/conflicts.h"
#include "board/evdev.h"
#include "input/buttons.h"
#include "input/evdev_reader.h"

#define PRESS_FILE "press_debounce_us"
#define RELEASE_FILE "release_debounce_us"
#define TUNING_FILE "self_tuning"

struct driver_backend {
	struct input_backend backend;
	struct evdev_reader reader;
	struct evdev_node node;
	unsigned int input_lines;
	unsigned int own_press, own_release; /* buttons whose time in sysfs is the settings' */
	unsigned int seeded; /* buttons whose filter has been given the saved times */
};

static struct driver_backend *to_driver_backend(struct input_backend *backend)
{
	return container_of(backend, struct driver_backend, backend);
}

/* A button's folder in sysfs; empty for gpio-keys. */
static struct path button_folder(const struct board *board, enum button button)
{
	const struct wiring *wiring = &board->wiring;

	if (wiring->binding != BINDING_GAMEBOARD || !wiring_find(wiring, WIRE_INPUT, button))
		return (struct path){ "" };
	return path_of("%s/button%d", wiring->device.text, wiring->input_lines[button].number);
}

static void on_event(struct evdev_reader *reader, const struct input_event *event, int64_t time_us)
{
	struct driver_backend *driver = container_of(reader, struct driver_backend, reader);
	int input_line = event->type == EV_KEY ? input_line_of_code(event->code) : -1;

	if (input_line >= 0)
		buttons_changed(driver->backend.buttons, input_line, event->value, time_us);
}

static void on_gone(struct evdev_reader *reader)
{
	struct driver_backend *driver = container_of(reader, struct driver_backend, reader);

	buttons_lost(driver->backend.buttons);
	board_probe_within(driver->backend.buttons->board, DEVICES_ALL, 0);
}

static int open_inputs(struct driver_backend *driver)
{
	struct board *board = driver->backend.buttons->board;
	int ret;

	driver->input_lines = 0;
	driver->seeded = 0;
	if (!evdev_find(board->wiring.device.text, BOARD_INPUT_NAME, &driver->node)) {
		driver->node.file = path_of("the input device");
		return -ENODEV;
	}
	ret = evdev_reader_open(&driver->reader, board->loop, driver->node.file.text);
	if (ret < 0)
		return ret;
	board->module_has_served |= board->backend == BOARD_MODULE;
	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++) {
		int on;

		if (!libevdev_fetch_event_value(driver->reader.device, EV_KEY,
						input_line_code(input_line), &on))
			continue;
		driver->input_lines |= BIT(input_line);
		buttons_found(driver->backend.buttons, input_line, on);
	}
	return 0;
}

/* A time that the settings never named is left alone: somebody may have set it by hand. */
static int set_time(const struct board *board, enum button button, const char *file,
		    unsigned int *own, int configured_us)
{
	struct path folder = button_folder(board, button);
	int ret;

	if (!sysfs_has(folder.text, file) || (!configured_us && !(*own & BIT(button))))
		return 0;
	if (configured_us)
		ret = sysfs_write_number(folder.text, file, configured_us);
	else
		ret = sysfs_write(folder.text, file, "default");
	if (ret == 0)
		*own = configured_us ? *own | BIT(button) : *own & ~BIT(button);
	return ret;
}

static int set_debounce(struct driver_backend *driver, const struct board_config *config)
{
	struct board *board = driver->backend.buttons->board;
	int ret = 0;

	for (int button = 0; button < BUTTON_COUNT && ret == 0; button++) {
		ret = set_time(board, button, PRESS_FILE, &driver->own_press,
			       config->press_us[button]);
		if (ret == 0)
			ret = set_time(board, button, RELEASE_FILE, &driver->own_release,
				       config->release_us[button]);
	}
	return ret;
}

static int write_if_changed(const char *folder, const char *file, int64_t number)
{
	return sysfs_number(folder, file) == number ? 0 : sysfs_write_number(folder, file, number);
}

/* The module may have learnt more while no daemon ran, so the longer time stands. */
static int seed(const char *folder, const char *file, bool enabled, int saved_us)
{
	int64_t learnt_us = sysfs_number(folder, file);

	return write_if_changed(folder, file, enabled ? max(learnt_us, saved_us) : 0);
}

static int set_tuning(struct driver_backend *driver, enum button button)
{
	const struct buttons *buttons = driver->backend.buttons;
	struct path folder = button_folder(buttons->board, button);
	bool enabled = buttons->board->config.self_tuning;
	struct learnt_times saved = {};
	int ret;

	if (!sysfs_has(folder.text, TUNING_FILE))
		return 0;
	if (!(driver->seeded & BIT(button)))
		saved = buttons->learnt.times[button];
	ret = write_if_changed(folder.text, TUNING_FILE, enabled);
	if (ret == 0)
		ret = seed(folder.text, "learnt_" PRESS_FILE, enabled, saved.press_us);
	if (ret == 0)
		ret = seed(folder.text, "learnt_" RELEASE_FILE, enabled, saved.release_us);
	if (ret == 0)
		driver->seeded |= BIT(button);
	return ret;
}

static void driver_probe(struct input_backend *backend)
{
	struct driver_backend *driver = to_driver_backend(backend);
	struct buttons *buttons = backend->buttons;
	int ret = driver->reader.device ? 0 : open_inputs(driver);

	if (ret < 0) {
		health_report_errno(&buttons->health, COMPONENT_BUTTONS, ret,
				    driver->node.file.text);
		health_report(&buttons->health, COMPONENT_SWITCHES, HEALTH_MISSING, "",
			      "read with the buttons");
		return;
	}
	ret = set_debounce(driver, &buttons->board->config);
	for (int button = 0; button < BUTTON_COUNT && ret == 0; button++)
		ret = set_tuning(driver, button);
	if (ret < 0)
		health_report_errno(&buttons->health, COMPONENT_BUTTONS, ret,
				    "setting the debounce times");
	else if (!board_report_lost(buttons->board, &buttons->health, COMPONENT_BUTTONS))
		buttons_report_buttons(buttons, driver->input_lines, driver->node.file.text);
	if (!board_report_lost(buttons->board, &buttons->health, COMPONENT_SWITCHES))
		buttons_report_switches(buttons, driver->input_lines);
}

static void driver_read_wear(struct input_backend *backend, enum button button,
			     struct button_wear *wear)
{
	const struct driver_backend *driver = to_driver_backend(backend);
	struct path folder = button_folder(backend->buttons->board, button);

	wear->missing = !driver->reader.device || !(driver->input_lines & BIT(button));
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

static int learnt_in_force(const char *folder, const char *mode_file, const char *file)
{
	char mode[8];

	sysfs_text(folder, mode_file, mode, sizeof(mode));
	return strcmp(mode, "auto") == 0 ? sysfs_number(folder, file) : 0;
}

static bool driver_read_learnt(struct input_backend *backend, enum button button,
			       struct learnt_times *times)
{
	const struct driver_backend *driver = to_driver_backend(backend);
	struct path folder = button_folder(backend->buttons->board, button);
	struct learnt_times read = {
		learnt_in_force(folder.text, "press_debounce_mode", "learnt_" PRESS_FILE),
		learnt_in_force(folder.text, "release_debounce_mode", "learnt_" RELEASE_FILE),
	};

	/* Check after reading: a module that was unbound meanwhile gave zeros, not to be saved. */
	if (!(driver->seeded & BIT(button)) || !driver->reader.device ||
	    !sysfs_has(driver->node.folder.text, "name"))
		return false;
	*times = read;
	return true;
}

static void driver_free(struct input_backend *backend)
{
	struct driver_backend *driver = to_driver_backend(backend);

	set_debounce(driver, &(struct board_config){});
	evdev_reader_close(&driver->reader);
	free(driver);
}

struct input_backend *driver_backend_new(struct buttons *buttons)
{
	struct driver_backend *driver = malloc(sizeof(*driver));

	if (!driver)
		return NULL;
	*driver = (struct driver_backend){
		.backend = { buttons, DEVICES_EVDEV, driver_probe, driver_read_wear,
			     driver_read_learnt, driver_free },
		.reader = { .event = on_event, .gone = on_gone },
	};
	return &driver->backend;
}
