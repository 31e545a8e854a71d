/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The GPIO lines that an overlay's enabled nodes name. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_OVERLAY_PINS_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_OVERLAY_PINS_H

#include "board/pin.h"
#include "overlay.h"

#define OVERLAY_PINS_MAX 256

/* Sets of header pins have a bit for each. */
#define PIN_RANGE(first, last) (BIT((last) + 1) - BIT(first))
#define I2C1_PINS PIN_RANGE(2, 3)
#define SPI0_PINS PIN_RANGE(7, 11)
#define VGA666_PINS PIN_RANGE(2, 21)

/* The pin's number is in the cell at byte @offset of @node's @property. */
struct pin_use {
	struct pin pin;
	int node;
	const char *property;
	unsigned int offset;
};

/* It points into the overlay, and so lasts until that is changed. */
struct overlay_pins {
	int count;
	struct pin_use uses[OVERLAY_PINS_MAX];
};

void overlay_pins_read(struct overlay_pins *pins, const void *overlay);

/* The GPIO controller that a phandle stands for. Its @cells are 0 if there is none. */
struct gpio_chip overlay_chip(const void *overlay, uint32_t phandle);

/* By the pin's flags, and its node's active-low property. */
bool pin_use_is_active_low(const struct pin_use *use, const void *overlay);

/* The parameter that moves the pin, or else the name of its node. */
const char *pin_use_name(const struct pin_use *use, const void *overlay);

/* The pin's bit in a set of header pins, or 0 if it is not one. */
uint32_t pin_bit(const struct pin *pin);

struct pin header_pin(uint32_t line);

#endif
