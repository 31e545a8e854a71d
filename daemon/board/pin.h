/* SPDX-License-Identifier: GPL-2.0-or-later */
/* GPIO lines as the device tree names them, and as a person finds them. */
#ifndef GAMEBOARD_BOARD_PIN_H
#define GAMEBOARD_BOARD_PIN_H

#include "board/sysfs.h"

/* The flags of the tree's GPIO binding. */
#define PIN_ACTIVE_LOW BIT(0)
#define PIN_SINGLE_ENDED BIT(1) /* an open source, unless PIN_OPEN_DRAIN is set too */
#define PIN_OPEN_DRAIN BIT(2)
#define PIN_PULL_UP BIT(4)
#define PIN_PULL_DOWN BIT(5)
#define PIN_PULL_DISABLE BIT(6)

#define HEADER_LINES 28
#define GPIO_CHIPS_MAX 32
#define PINS_PER_PROPERTY_MAX 64

struct gpio_chip {
	uint32_t phandle, cells;
	int number; /* of /dev/gpiochipN, which differs from boot to boot; -1 while it is absent */
	bool header; /* the Raspberry Pi's own: its lines have BCM numbers */
	bool slow; /* behind I2C or SPI */
	char name[32]; /* of its node */
};

struct gpio_chips {
	int count;
	struct gpio_chip all[GPIO_CHIPS_MAX];
};

struct pin {
	struct gpio_chip chip;
	uint32_t line, flags;
};

/* The chips that the kernel has now. */
void gpio_chips_read(struct gpio_chips *chips);

/* The node of the header's controller, or an empty path. */
struct path gpio_header_node(void);

/* The header's controller, or NULL. */
const struct gpio_chip *gpio_chips_header(const struct gpio_chips *chips);

/* Read a "gpios" property, and return how many pins it has. */
int pins_read(const struct gpio_chips *chips, const char *node, const char *property,
	      struct pin pins[PINS_PER_PROPERTY_MAX]);

bool pins_are_one(const struct pin *a, const struct pin *b);

/* The number of @pin's place on the 40-pin header, or 0 if it is not on it. */
int pin_on_header(const struct pin *pin);

/* The GPIO at that place on the header, or -1. */
int gpio_of_header_pin(uint32_t place);

struct label {
	char text[80];
};

struct label label_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* "GPIO5 (header pin 29)", or "line 3 of gpio@20". */
struct label pin_label(const struct pin *pin);

#endif
