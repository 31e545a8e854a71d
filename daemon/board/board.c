// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/board.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "board/backend_select.h"
#include "board/module.h"
#include "loop/timer.h"

/* A device comes as a burst of uevents, and one probe after them is enough. */
#define BURST_US (50 * US_PER_MS)

/* Twice as long as the kernel defers a probe that waits for another driver. */
#define MODULE_TIMEOUT_US (20 * US_PER_S)

const char *const board_backend_names[BOARD_BACKEND_COUNT] = { "auto", "module", "stock",
							       "libgpiod" };

static bool expect_module(struct board *board, const struct probe_state *state)
{
	int64_t now_us = clock_now_us();

	/* The module drove this board before, so it was unloaded on purpose. Wait for it. */
	if (board->module_has_served)
		return true;
	if (!state->module_loaded || state->binding != BINDING_GAMEBOARD) {
		board->module_due_us = 0;
		return !board->config.module_tried && module_is_installed(NULL);
	}
	if (!board->module_due_us)
		board->module_due_us = now_us + MODULE_TIMEOUT_US;
	if (now_us >= board->module_due_us)
		return false;
	if (!state->bound)
		board_probe_within(board, DEVICES_ALL, board->module_due_us - now_us);
	return true;
}

static void select_backend(struct board *board)
{
	struct probe_state state = { .configured = board->config.backend,
				     .in_use = board->backend };
	struct backend_selection selection;
	struct wiring wiring;

	wiring_read(&wiring);
	state.binding = wiring.binding;
	state.bound = sysfs_has(wiring.device.text, "driver");
	state.module_loaded = module_is_loaded();
	state.module_expected = expect_module(board, &state);
	selection = backend_select(&state);

	if (selection.backend != board->backend || !wiring_equal(&wiring, &board->wiring)) {
		board->release(board);
		board->backend = selection.backend;
		board->wiring = wiring;
	}
	if (board->backend == BOARD_AUTO)
		health_report(&board->health, COMPONENT_BUTTONS, HEALTH_MISSING, selection.hint,
			      "%s", selection.reason);
}

void board_probe(struct board *board, unsigned int devices)
{
	if (devices == DEVICES_ALL)
		select_backend(board);
	board->probe(board, devices);
}

void board_probe_within(struct board *board, unsigned int devices, int64_t delay_us)
{
	int64_t wanted_us = clock_now_us() + delay_us;
	uint64_t due_us = 0;

	sd_event_source_get_time(board->probe_timer, &due_us);
	if (!board->pending_devices || (uint64_t)wanted_us < due_us)
		timer_set(board->probe_timer, wanted_us);
	board->pending_devices |= devices;
}

void board_set_connector(struct board *board, const char *connector)
{
	if (!*connector || strcmp(connector, board->connector) == 0)
		return;
	snprintf(board->connector, sizeof(board->connector), "%s", connector);
	board_probe_within(board, DEVICES_CEC, 0);
}

static int on_probe_due(sd_event_source *source, uint64_t time_us, void *data)
{
	struct board *board = data;
	unsigned int devices = board->pending_devices;

	board->pending_devices = 0;
	board_probe(board, devices);
	return 0;
}

/* Which kinds of the board's devices a uevent can have changed; 0 if it is about something else. */
static unsigned int devices_named(const struct board *board, sd_device *device)
{
	const char *subsystem = "", *name = "", *folder = "", *compatible = "";

	sd_device_get_subsystem(device, &subsystem);
	sd_device_get_sysname(device, &name);
	sd_device_get_syspath(device, &folder);
	sd_device_get_property_value(device, "OF_COMPATIBLE_0", &compatible);

	if (strcmp(subsystem, "input") == 0)
		return path_is_below(folder, board->wiring.device.text) ? DEVICES_EVDEV : 0;
	if (strcmp(subsystem, "leds") == 0)
		return g_str_has_prefix(name, LED_PREFIX) ? DEVICES_LEDS : 0;
	if (strcmp(subsystem, "cec") == 0)
		return DEVICES_CEC;
	if (strcmp(subsystem, "spidev") == 0)
		return DEVICES_SPI;
	if (strcmp(subsystem, "gpio") == 0 || strcmp(name, "gameboard") == 0 ||
	    strcmp(name, basename(LCD_DEVICE)) == 0 || strcmp(compatible, LCD_COMPATIBLE) == 0 ||
	    g_str_has_prefix(compatible, "gpio-")) /* gpio-gameboard, gpio-keys, gpio-leds */
		return DEVICES_ALL;
	return 0;
}

static int on_uevent(sd_device_monitor *monitor, sd_device *device, void *board)
{
	unsigned int devices = devices_named(board, device);

	if (devices)
		board_probe_within(board, devices, BURST_US);
	return 0;
}

int board_start(struct board *board)
{
	static const char *const subsystems[] = { "input",  "leds", "gpio",   "misc", "platform",
						  "module", "cec",  "spidev", NULL };
	int ret = timer_new(board->loop, SD_EVENT_PRIORITY_NORMAL, on_probe_due, board,
			    &board->probe_timer);

	if (ret < 0)
		return ret;
	return udev_monitor_new(board->loop, subsystems, on_uevent, board, &board->monitor);
}

void board_stop(struct board *board)
{
	sd_device_monitor_unref(board->monitor);
	sd_event_source_disable_unref(board->probe_timer);
}
