/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Finds the game board in the device tree, selects the back end that drives it, and follows
 * hotplug. Any part of it may come and go. Everything here runs on the event loop's thread.
 */
#ifndef GAMEBOARD_BOARD_BOARD_H
#define GAMEBOARD_BOARD_BOARD_H

#include "board/output_config.h"
#include "board/wiring.h"
#include "loop/health.h"
#include "loop/udev_monitor.h"

enum board_backend {
	BOARD_AUTO, /* in the settings; a board that has no back end has this value too */
	BOARD_MODULE,
	BOARD_STOCK, /* the in-tree drivers gpio-keys and gpio-leds */
	BOARD_LIBGPIOD,
	BOARD_BACKEND_COUNT,
};

/* The values of the setting [board] way. */
extern const char *const board_backend_names[BOARD_BACKEND_COUNT];

struct key_settings;

struct board_config {
	enum board_backend backend;
	/* modprobe has run already, so a module that is not loaded by now is not coming. */
	bool module_tried;
	int press_us[BUTTON_COUNT], release_us[BUTTON_COUNT]; /* 0 leaves the device tree's */
	bool self_tuning; /* whether debounce times that nobody has set follow a button's wear */
	bool controllers; /* whether keyboards, gamepads, mice and spinners play */
	int pointer_percent; /* pixels for 100 counts of a mouse; negative turns it round */
	const struct key_settings *keys; /* copied when it is applied; NULL for the defaults */
	bool has_price; /* games cost credits, so a missing coin acceptor is reported */
	struct output_config outputs;
};

/* The kinds of device that a probe looks at. Only DEVICES_ALL reads the device tree again. */
#define DEVICES_EVDEV BIT(0)
#define DEVICES_LEDS BIT(1)
#define DEVICES_GPIO_LINES BIT(2)
#define DEVICES_CEC BIT(3)
#define DEVICES_SPI BIT(4)
#define DEVICES_ALL (~0U)

#define BOARD_CONNECTOR_SIZE 64

struct board {
	/* Set these, zero the rest, and call board_start(). */
	sd_event *loop;
	struct board_config config;
	struct health_listener health;
	/* Open those of @devices that have come, forget those that have gone, and report health. */
	void (*probe)(struct board *board, unsigned int devices);
	/* The back end or the wiring is about to change: close all that depends on them. */
	void (*release)(struct board *board);

	enum board_backend backend;
	struct wiring wiring; /* constant from one release() to the next, so threads may read it */
	bool module_has_served; /* set by whoever opens the module's input device */
	char connector[BOARD_CONNECTOR_SIZE]; /* where the screen is, or last was; or empty */

	sd_device_monitor *monitor;
	sd_event_source *probe_timer;
	unsigned int pending_devices;
	int64_t module_due_us; /* by when a loaded module must have bound, or 0 */
};

/* Returns 0 or a negative errno value; stop it either way. Call board_probe() next. */
int board_start(struct board *board);
void board_stop(struct board *board);

void board_probe(struct board *board, unsigned int devices);
void board_probe_within(struct board *board, unsigned int devices, int64_t delay_us);

/* An empty @connector changes nothing, because a television may vanish while in standby. */
void board_set_connector(struct board *board, const char *connector);

#endif
