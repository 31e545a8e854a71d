/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The hardware around the screen: the game board, its LCD and the controllers. The simulator and
 * the tests put their own table in place of the real one, and feed the same input mux.
 */
#ifndef GAMEBOARD_APP_HARDWARE_H
#define GAMEBOARD_APP_HARDWARE_H

#include "board/board.h"
#include "cabinet/cabinet.h"
#include "input/learnt.h"
#include "input/mux.h"

#define HARDWARE_COMPONENTS                                                                \
	((BIT(COMPONENT_SPEAKER + 1) - 1) | BIT(COMPONENT_STRIP) | BIT(COMPONENT_RELAYS) | \
	 BIT(COMPONENT_CEC) | BIT(COMPONENT_COINS))

struct hardware_listener {
	struct input_mux *mux; /* its callback may call show() and read_wear() */
	struct health_listener health; /* for HARDWARE_COMPONENTS; may be zeroed */
	struct learnt_storage learnt; /* save() is called from the loop, and by free() */
};

/* A back end embeds this in its own state, and its create() sets @ops. */
struct hardware {
	const struct hardware_ops *ops;
};

struct hardware_ops {
	/*
	 * Copies @config and @listener. Health is reported before this returns, but input only from
	 * the loop. Missing devices are no error. Returns 0 or a negative errno value.
	 */
	int (*create)(sd_event *loop, const struct board_config *config,
		      const struct hardware_listener *listener, struct hardware **result);
	void (*configure)(struct hardware *hardware, const struct board_config *config);
	/* Never blocks. An output that appears later gets the latest panel. */
	void (*show)(struct hardware *hardware, const struct panel *panel);
	/* For the relays. Never blocks. */
	void (*notify)(struct hardware *hardware, const struct cabinet_event *event);
	/* For CEC: the connector that shows the game, or "" while there is none. */
	void (*set_screen)(struct hardware *hardware, const char *connector);
	/* A bit for each relay that can be pulsed. */
	void (*read_relays)(struct hardware *hardware, unsigned int *relays);
	/* Reads a few sysfs files, so it is for reports and not for every frame. */
	void (*read_wear)(struct hardware *hardware, enum button button, struct button_wear *wear);
	/* For the status: module, stock, libgpiod or none. */
	const char *(*backend_name)(struct hardware *hardware);
	/* Switches every output off, and reports neither input nor health. */
	void (*free)(struct hardware *hardware);
};

/* The real devices. */
extern const struct hardware_ops board_hardware_ops;

/* Clear up after a daemon that was killed. Returns 0 or a negative errno value. */
int hardware_outputs_off(const struct board_config *config);

#endif
