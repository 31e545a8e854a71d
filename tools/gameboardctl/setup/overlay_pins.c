// SPDX-License-Identifier: GPL-2.0-or-later
#include "overlay_pins.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pattern.h"

#define GPIO_CELLS 2
#define GPIO_CELLS_MAX 8

struct pin header_pin(uint32_t line)
{
	return (struct pin){ .chip = { .header = true, .cells = GPIO_CELLS }, .line = line };
}

uint32_t pin_bit(const struct pin *pin)
{
	return pin_on_header(pin) ? BIT(pin->line) : 0;
}

struct gpio_chip overlay_chip(const void *overlay, uint32_t phandle)
{
	const char *label = overlay_base_label(overlay, phandle);
	int node = fdt_node_offset_by_phandle(overlay, phandle);
	struct gpio_chip chip = { .phandle = phandle, .cells = GPIO_CELLS };

	if (matches("?(rp1_)gpio", label))
		return header_pin(0).chip;
	if (!label) {
		chip.cells = min(overlay_cell(overlay, node, "#gpio-cells", 0), GPIO_CELLS_MAX);
		label = fdt_get_name(overlay, node, NULL);
	}
	snprintf(chip.name, sizeof(chip.name), "%s", label ?: "");
	return chip;
}

static unsigned int count_cells(const void *overlay, int node, const char *property)
{
	int size;

	return fdt_getprop(overlay, node, property, &size) ? size / sizeof(fdt32_t) : 0;
}

static void add(struct overlay_pins *pins, struct pin pin, int node, const char *property,
		unsigned int cell)
{
	if (pins->count < OVERLAY_PINS_MAX)
		pins->uses[pins->count++] =
			(struct pin_use){ pin, node, property, cell * sizeof(fdt32_t) };
}

static void add_numbers(struct overlay_pins *pins, const void *overlay, int node,
			const char *property, unsigned int step)
{
	for (unsigned int i = 0; i < count_cells(overlay, node, property); i += step)
		add(pins, header_pin(overlay_cell(overlay, node, property, i)), node, property, i);
}

static void add_gpios(struct overlay_pins *pins, const void *overlay, int node,
		      const char *property)
{
	struct pin pin;

	for (unsigned int i = 0; i + 1 < count_cells(overlay, node, property);
	     i += 1 + pin.chip.cells) {
		pin.chip = overlay_chip(overlay, overlay_cell(overlay, node, property, i));
		pin.line = overlay_cell(overlay, node, property, i + 1);
		pin.flags = overlay_cell(overlay, node, property, i + 2);
		if (pin.chip.cells)
			add(pins, pin, node, property, i + 1);
	}
}

/* Whether @node is a fragment's body, or a child of one, on the header's own controller. */
static bool is_on_header(const void *overlay, int node)
{
	int fragment = fdt_supernode_atdepth_offset(overlay, node, 1, NULL);

	return overlay_chip(overlay, overlay_cell(overlay, fragment, "target", 0)).header;
}

/* A pin group has numbers or names, and may have subgroups. An expander's has names too. */
static void add_group(struct overlay_pins *pins, const void *overlay, int group)
{
	for (int node = group, depth = 0; node >= 0 && (node == group || depth > 0);
	     node = fdt_next_node(overlay, node, &depth)) {
		const char *name;

		add_numbers(pins, overlay, node, "brcm,pins", 1);
		for (int i = 0; (name = fdt_stringlist_get(overlay, node, "pins", i, NULL)); i++)
			if (matches("gpio[0-9]*", name) && is_on_header(overlay, group))
				add(pins, header_pin(strtoul(name + strlen("gpio"), NULL, 10)),
				    node, "pins", i);
	}
}

static void add_node(struct overlay_pins *pins, const void *overlay, int node)
{
	const char *name;
	int property;

	if (fdt_getprop(overlay, node, "gpio-hog", NULL)) {
		if (is_on_header(overlay, node))
			add_numbers(pins, overlay, node, "gpios", GPIO_CELLS);
		return;
	}
	fdt_for_each_property_offset(property, overlay, node)
		if (fdt_getprop_by_offset(overlay, property, &name, NULL) &&
		    matches("?(*[-,])gpio?(s)", name))
			add_gpios(pins, overlay, node, name);
	if (overlay_chip(overlay, overlay_cell(overlay, node, "interrupt-parent", 0)).header)
		add_numbers(pins, overlay, node, "interrupts", GPIO_CELLS);

	for (unsigned int i = 0; i < count_cells(overlay, node, "pinctrl-0"); i++)
		add_group(pins, overlay,
			  fdt_node_offset_by_phandle(overlay,
						     overlay_cell(overlay, node, "pinctrl-0", i)));
	/* Pins in the body of a fragment itself replace those of a group in the base tree. */
	if (strcmp(fdt_get_name(overlay, node, NULL), "__overlay__") == 0)
		add_numbers(pins, overlay, node, "brcm,pins", 1);
}

void overlay_pins_read(struct overlay_pins *pins, const void *overlay)
{
	pins->count = 0;
	for (int node = 0; node >= 0; node = fdt_next_node(overlay, node, NULL))
		if (overlay_is_enabled(overlay, node))
			add_node(pins, overlay, node);
}

bool pin_use_is_active_low(const struct pin_use *use, const void *overlay)
{
	return overlay_has_property(overlay, use->node, "active-low") !=
	       !!(use->pin.flags & PIN_ACTIVE_LOW);
}

const char *pin_use_name(const struct pin_use *use, const void *overlay)
{
	const char *parameter;
	int property;

	fdt_for_each_property_offset(property, overlay,
				     fdt_path_offset(overlay, "/__overrides__")) {
		fdt_getprop_by_offset(overlay, property, &parameter, NULL);
		for_each_target(target, overlay, parameter)
			if (target.kind == TARGET_CELL && target.node == use->node &&
			    target.offset == use->offset &&
			    strcmp(target.property, use->property) == 0)
				return parameter;
	}
	return fdt_get_name(overlay, use->node, NULL);
}
