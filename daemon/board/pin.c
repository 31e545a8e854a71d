// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/pin.h"

#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/tree.h"

#define USUAL_CELLS 2

static const uint8_t header_pins[HEADER_LINES] = {
	27, 28, 3,  5,	7,  29, 31, 26, 24, 21, 19, 23, 32, 33,
	8,  10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
};

/* Every Raspberry Pi's tree gives this label to the header's controller. */
struct path gpio_header_node(void)
{
	struct path root = tree_root();
	char node[SYSFS_PATH_MAX];

	sysfs_text(root.text, "__symbols__/gpio", node, sizeof(node));
	return *node ? path_of("%s%s", root.text, node) : (struct path){ "" };
}

static bool is_behind_a_bus(const char *folder)
{
	struct path real = path_find(folder);

	return strstr(real.text, "/i2c-") || strstr(real.text, "/spi_master/");
}

void gpio_chips_read(struct gpio_chips *chips)
{
	uint32_t header = tree_cell(gpio_header_node().text, "phandle", 0);
	glob_t found = {};

	memset(chips, 0, sizeof(*chips));
	glob(SYSFS_ROOT "/bus/gpio/devices/gpiochip*", 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc && chips->count < GPIO_CHIPS_MAX; i++) {
		struct gpio_chip *chip = &chips->all[chips->count];
		const char *folder = found.gl_pathv[i];
		struct path node = tree_node_of(folder);

		chip->phandle = tree_cell(node.text, "phandle", 0);
		if (!chip->phandle)
			continue;
		chip->cells = tree_cell(node.text, "#gpio-cells", USUAL_CELLS);
		chip->number = strtol(basename(folder) + strlen("gpiochip"), NULL, 10);
		chip->header = chip->phandle == header;
		chip->slow = is_behind_a_bus(folder);
		snprintf(chip->name, sizeof(chip->name), "%s", basename(node.text));
		chips->count++;
	}
	globfree(&found);
}

const struct gpio_chip *gpio_chips_header(const struct gpio_chips *chips)
{
	for (int i = 0; i < chips->count; i++)
		if (chips->all[i].header)
			return &chips->all[i];
	return NULL;
}

static struct gpio_chip find_chip(const struct gpio_chips *chips, uint32_t phandle)
{
	for (int i = 0; i < chips->count; i++)
		if (chips->all[i].phandle == phandle)
			return chips->all[i];
	return (struct gpio_chip){
		.phandle = phandle,
		.cells = USUAL_CELLS,
		.number = -1,
		.slow = true,
		.name = "an absent chip",
	};
}

int pins_read(const struct gpio_chips *chips, const char *node, const char *property,
	      struct pin pins[PINS_PER_PROPERTY_MAX])
{
	uint32_t cells[PINS_PER_PROPERTY_MAX * (1 + USUAL_CELLS)];
	uint32_t length = tree_cells(node, property, cells, ARRAY_SIZE(cells));
	int count = 0;

	for (uint32_t at = 0; at < length && count < PINS_PER_PROPERTY_MAX; at++) {
		struct gpio_chip chip = find_chip(chips, cells[at]);

		if (!cells[at]) /* a gap in the list */
			continue;
		if (!chip.cells || chip.cells >= length - at)
			break;
		pins[count++] = (struct pin){
			.chip = chip,
			.line = cells[at + 1],
			.flags = chip.cells > 1 ? cells[at + 2] : 0,
		};
		at += chip.cells;
	}
	return count;
}

bool pins_are_one(const struct pin *a, const struct pin *b)
{
	return a->chip.phandle == b->chip.phandle && a->line == b->line;
}

int pin_on_header(const struct pin *pin)
{
	return pin->chip.header && pin->line < HEADER_LINES ? header_pins[pin->line] : 0;
}

int gpio_of_header_pin(uint32_t place)
{
	for (int line = 0; line < HEADER_LINES; line++)
		if (header_pins[line] == place)
			return line;
	return -1;
}

struct label label_of(const char *format, ...)
{
	struct label label;
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(label.text, sizeof(label.text), format, arguments);
	va_end(arguments);
	return label;
}

struct label pin_label(const struct pin *pin)
{
	if (pin_on_header(pin))
		return label_of("GPIO%u (header pin %d)", pin->line, pin_on_header(pin));
	return label_of("line %u of %s", pin->line, pin->chip.name);
}
