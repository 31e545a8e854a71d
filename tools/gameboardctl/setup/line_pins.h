/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The header pins that a line of config.txt puts to use. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_LINE_PINS_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_LINE_PINS_H

#include <stdint.h>

#include "boot_overlays.h"

/* A set, with a bit for each GPIO. An overlay's includes what its parameters add or move. */
uint32_t directive_pins(const struct boot_config *config, const struct boot_overlays *overlays,
			const struct directive *directive);

/* Those that a gpio= line drives high. */
uint32_t directive_high_pins(const struct directive *directive);

/* Whether it is the parameter @name of the base tree, switched on and left on. */
bool directive_enables(const struct boot_config *config, const struct directive *directive,
		       const char *name);

/* The pins of the base tree's buses that @overlay switches on, or that @directive switches off. */
uint32_t overlay_bus_pins(const void *overlay);
uint32_t directive_disabled_bus_pins(const struct boot_config *config,
				     const struct directive *directive);

#endif
