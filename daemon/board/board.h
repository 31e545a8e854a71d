/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The hardware around the screen: the game board, its LCD, and whatever is plugged in to play
 * with. Any of it may come and go. Everything here belongs to the event loop's thread.
 */
#ifndef GAMEBOARD_BOARD_BOARD_H
#define GAMEBOARD_BOARD_BOARD_H

#include <stdbool.h>
#include <systemd/sd-event.h>

#include "cabinet/wear.h"
#include "core/input.h"
#include "core/panel.h"
#include "loop/health.h"

enum board_backend {
	BOARD_AUTO, /* as the way in use: none so far */
	BOARD_MODULE,
	BOARD_STOCK, /* gpio-keys and gpio-leds */
	BOARD_LIBGPIOD,
	BOARD_BACKEND_COUNT,
};

/* The words for a setting: auto, module, stock, libgpiod. */
extern const char *const board_backend_names[BOARD_BACKEND_COUNT];

struct board_config {
	enum board_backend backend;
	/* modprobe has had its turn, so a module that is not loaded by now cannot be had. */
	bool module_tried;
	int press_us[BUTTON_COUNT], release_us[BUTTON_COUNT]; /* 0 leaves the device tree's */
	bool controllers; /* whether keyboards, gamepads, mice and spinners play */
	int pointer_percent; /* pixels for 100 counts of a mouse; negative turns it round */
};

/* Every member is needed. The callbacks may call board_show() and board_wear(). */
struct board_listener {
	/*
	 * Stamped on the monotonic clock, never in the future. A button's presses and releases
	 * alternate, also when its device goes. A switch starts in its playing position. A button
	 * that is stuck, or that chatters by itself, is released and not heard until it recovers.
	 */
	void (*input)(void *context, const struct input *input);
	/* The fault or the cure in board_wear() has changed. COMPONENT_BUTTONS is reported as well. */
	void (*fault_changed)(void *context, enum button button);
	void *context;
	struct health_listener health; /* COMPONENT_BUTTONS to COMPONENT_SPEAKER */
};

struct board;

/*
 * Copies @config and @listener, and takes what is there already: health is reported before this
 * returns, but input only from the loop. Missing hardware is no error. Returns 0 or a negative
 * errno value.
 */
int board_new(sd_event *loop, const struct board_config *config,
	      const struct board_listener *listener, struct board **result);

/* Leaves the board dark and silent, and calls no listener. */
void board_free(struct board *board);

void board_reconfigure(struct board *board, const struct board_config *config);

/* Writes only what has changed, and never blocks. A part that comes later catches up. */
void board_show(struct board *board, const struct panel *panel);

/* For the status: module, stock, libgpiod or none. */
const char *board_backend_in_use(const struct board *board);

/* Reads a few sysfs files, so it is for people and not for every frame. */
void board_wear(struct board *board, enum button button, struct button_wear *wear);

/* Clear up after a daemon that was killed. Needs no loop. Returns 0 or a negative errno value. */
int board_outputs_off(const struct board_config *config);

#endif
