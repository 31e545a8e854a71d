// SPDX-License-Identifier: GPL-2.0-or-later
/* Fills a struct wiring from the device tree. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/evdev.h"
#include "board/output_config.h"
#include "board/tree.h"
#include "board/wiring.h"
#include "kmod/debounce.h"
#include "kmod/segments.h"

#define POLL_MS 10
#define POLL_MS_MAX 1000
#define LCD_FIRST_DATA 4
#define LCD_DATA_LINES 8

static const char *const serial_properties[CHAIN_WIRES] = { "data-gpios", "clock-gpios",
							    "latch-gpios", "enable-gpios" };

struct reader {
	struct wiring *wiring;
	struct gpio_chips chips;
};

/* The wires that one property added. */
struct span {
	struct wire *first;
	int count;
};

static struct span add_pins(struct reader *reader, const char *node, const char *property,
			    const struct pin *pins, int count, struct wire like)
{
	struct wiring *wiring = reader->wiring;
	struct span span = { &wiring->wires[wiring->count], min(count, WIRES_MAX - wiring->count) };

	for (int i = 0; i < span.count; i++) {
		span.first[i] = like;
		span.first[i].pin = pins[i];
		snprintf(span.first[i].origin, sizeof(like.origin), "%s %s %d ", basename(node),
			 property, i);
	}
	wiring->count += span.count;
	return span;
}

static struct span add_gpios(struct reader *reader, const char *node, const char *property,
			     enum wire_role role, int index)
{
	struct pin pins[PINS_PER_PROPERTY_MAX];
	int count = pins_read(&reader->chips, node, property, pins);

	return add_pins(reader, node, property, pins, count,
			(struct wire){ .role = role, .index = index });
}

static struct span add_chain_outputs(struct reader *reader, const char *node, enum wire_role role,
				     int index)
{
	struct pin pins[PINS_PER_PROPERTY_MAX] = {};
	uint32_t outputs[PINS_PER_PROPERTY_MAX];
	int count = tree_cells(node, "chain-outputs", outputs, ARRAY_SIZE(outputs));

	for (int i = 0; i < count; i++)
		pins[i].line = outputs[i];
	return add_pins(reader, node, "chain-outputs", pins, count,
			(struct wire){ .role = role, .index = index, .on_chain = true });
}

static void invert_if(struct span span, const char *node, const char *property)
{
	if (sysfs_has(node, property))
		for (int i = 0; i < span.count; i++)
			span.first[i].pin.flags ^= PIN_ACTIVE_LOW;
}

static void number_from(struct span span, int first)
{
	for (int i = 0; i < span.count; i++)
		span.first[i].index = first + i;
}

static struct span add_outputs(struct reader *reader, const char *node, enum wire_role role,
			       int index)
{
	struct span span = add_gpios(reader, node, "gpios", role, index);

	if (!span.count)
		span = add_chain_outputs(reader, node, role, index);
	invert_if(span, node, "active-low");
	return span;
}

static int bounded_cell(const char *node, const char *property, uint32_t otherwise, uint32_t most)
{
	uint32_t cell = tree_cell(node, property, otherwise);

	return min(cell, most);
}

static int debounce_time(const char *node, const char *property)
{
	return sysfs_has(node, property) ? bounded_cell(node, property, 0, DEBOUNCE_MAX_US) :
					   TUNING_AUTO;
}

static void read_input(void *context, const char *node)
{
	struct reader *reader = context;
	int input_line = input_line_of_code(tree_cell(node, "linux,code", 0));
	struct input_line_settings *settings;

	if (sysfs_has(node, "coin-acceptor")) {
		add_gpios(reader, node, "gpios", WIRE_COIN, 0);
		return;
	}
	if (input_line < 0 || wiring_find(reader->wiring, WIRE_INPUT, input_line))
		return;
	add_gpios(reader, node, "gpios", WIRE_INPUT, input_line);
	settings = &reader->wiring->input_lines[input_line];
	settings->number = tree_cell(node, "reg", input_line);
	settings->press_us = debounce_time(node, "press-debounce-us");
	settings->release_us = debounce_time(node, "release-debounce-us");
	settings->poll_ms = bounded_cell(node, "poll-interval-ms", POLL_MS, POLL_MS_MAX) ?: 1;
}

static enum wire_role role_of_function(const char *function)
{
	if (strcmp(function, "lamp") == 0)
		return WIRE_LAMP;
	return strcmp(function, "tally") == 0 ? WIRE_TALLY : WIRE_OTHER_LED;
}

static void read_led(void *context, const char *node)
{
	char function[16];

	sysfs_text(node, "function", function, sizeof(function));
	add_outputs(context, node, role_of_function(function),
		    bounded_cell(node, "function-enumerator", 0, UINT8_MAX));
}

static void read_relay(void *context, const char *node)
{
	add_outputs(context, node, WIRE_RELAY, bounded_cell(node, "reg", 0, RELAY_COUNT - 1));
}

static void read_digit_chip(void *context, const char *node)
{
	struct reader *reader = context;
	struct modules *modules = &reader->wiring->modules;
	uint32_t map[SEGMENTS_DIGITS_MAX];

	for (int chip = DIGIT_CHIP_TM1637; chip < DIGIT_CHIP_COUNT; chip++)
		if (strcasecmp(basename(node), digit_chip_names[chip]) == 0)
			modules->digit_chip = chip;
	modules->digits_address = bounded_cell(node, "i2c-address", 0, UINT8_MAX);
	reader->wiring->digits = tree_cells(node, "digit-map", map, ARRAY_SIZE(map));
	for (int i = 0; i <= CHAIN_LATCH; i++)
		add_gpios(reader, node, serial_properties[i], WIRE_DIGIT_CHIP, i);
}

static void read_strip(struct modules *modules, const char *node)
{
	modules->strip_leds = bounded_cell(node, "led-count", 0, LIGHTS_LEDS_MAX);
	tree_cells(node, "spi-device", modules->strip_spi, ARRAY_SIZE(modules->strip_spi));
}

static void read_digits(struct reader *reader, const char *node)
{
	int per_digit = SEGMENTS_PER_DIGIT - sysfs_has(node, "no-points");
	struct span span = add_outputs(reader, node, WIRE_SEGMENT, 0);

	for (int i = 0; i < span.count; i++)
		span.first[i].index = i / per_digit * SEGMENTS_PER_DIGIT + i % per_digit;
	invert_if(span, node, "common-anode");
	reader->wiring->digits = span.count / per_digit;
	if (span.count)
		return;

	span = add_gpios(reader, node, "segment-gpios", WIRE_SHARED_SEGMENT, 0);
	number_from(span, 0);
	invert_if(span, node, "common-anode");
	span = add_gpios(reader, node, "digit-gpios", WIRE_DIGIT_SELECT, 0);
	number_from(span, 0);
	reader->wiring->digits = span.count;
	tree_visit_children(node, read_digit_chip, reader);
}

static void read_part(void *context, const char *node)
{
	struct reader *reader = context;
	const char *name = basename(node);

	if (strcmp(name, "buttons") == 0) {
		tree_visit_children(node, read_input, reader);
	} else if (strcmp(name, "leds") == 0) {
		tree_visit_children(node, read_led, reader);
	} else if (strcmp(name, "digits") == 0) {
		read_digits(reader, node);
		reader->wiring->digits = min(reader->wiring->digits, SEGMENTS_DIGITS_MAX);
		reader->wiring->modules.digits_brightness =
			bounded_cell(node, "brightness-percent", 100, 100);
	} else if (strcmp(name, "relays") == 0) {
		tree_visit_children(node, read_relay, reader);
	} else if (strcmp(name, "strip") == 0) {
		read_strip(&reader->wiring->modules, node);
	} else if (strcmp(name, "speaker") == 0) {
		add_outputs(reader, node, WIRE_SPEAKER, 0);
		reader->wiring->speaker_on_pwm = sysfs_has(node, "pwms");
	} else if (strcmp(name, "chain") == 0) {
		for (int i = 0; i < CHAIN_WIRES; i++)
			add_gpios(reader, node, serial_properties[i], WIRE_CHAIN, i);
		reader->wiring->registers =
			bounded_cell(node, "registers-number", 0, CHAIN_REGISTERS_MAX);
	}
}

/* Its label is the name that the module would give it: gameboard:COLOUR:FUNCTION-N. */
static void read_stock_led(void *context, const char *node)
{
	char label[64], *function, *number;

	sysfs_text(node, "label", label, sizeof(label));
	function = strrchr(label, ':');
	number = function ? strchr(function, '-') : NULL;
	if (!number || !g_str_has_prefix(label, LED_PREFIX))
		return;
	*number++ = '\0';
	add_outputs(context, node, role_of_function(function + 1),
		    strtoul(number, NULL, 10) & UINT8_MAX);
}

static void read_stock_device(void *context, const char *device, const char *node)
{
	struct reader *reader = context;
	char label[64];

	if (tree_is_compatible(node, "gpio-leds"))
		tree_visit_children(node, read_stock_led, reader);
	if (strcmp(sysfs_text(node, "label", label, sizeof(label)), BOARD_INPUT_NAME) != 0)
		return;
	reader->wiring->binding = BINDING_STOCK;
	reader->wiring->device = path_find(device);
	tree_visit_children(node, read_input, reader);
}

static void read_lcd(struct reader *reader)
{
	static const char *const controls[LCD_FIRST_DATA] = { "rs-gpios", "enable-gpios",
							      "rw-gpios", "backlight-gpios" };
	struct path node = tree_node_of(tree_find_device(LCD_COMPATIBLE).text);
	struct span data;

	for (int i = 0; i < LCD_FIRST_DATA; i++)
		add_gpios(reader, node.text, controls[i], WIRE_LCD, i);
	data = add_gpios(reader, node.text, "data-gpios", WIRE_LCD, 0);
	number_from(data, LCD_FIRST_DATA + max(LCD_DATA_LINES - data.count, 0));
	reader->wiring->modules.lcd_columns = tree_cell(node.text, "display-width-chars", 0);
	reader->wiring->modules.lcd_rows = tree_cell(node.text, "display-height-chars", 0);
}

static int compare_wires(const void *first, const void *second)
{
	const struct wire *a = first, *b = second;

	if (a->role != b->role)
		return (int)a->role - (int)b->role;
	if (a->index != b->index)
		return a->index - b->index;
	return (a->pin.line > b->pin.line) - (a->pin.line < b->pin.line);
}

void wiring_read(struct wiring *wiring)
{
	struct reader reader = { .wiring = wiring };

	memset(wiring, 0, sizeof(*wiring));
	gpio_chips_read(&reader.chips);
	wiring->device = tree_find_device(BOARD_COMPATIBLE);
	if (*wiring->device.text) {
		wiring->binding = BINDING_GAMEBOARD;
		tree_visit_children(tree_node_of(wiring->device.text).text, read_part, &reader);
	} else {
		tree_visit_devices(read_stock_device, &reader);
	}
	read_lcd(&reader);
	qsort(wiring->wires, wiring->count, sizeof(*wiring->wires), compare_wires);
}

bool wiring_covers(const char *node)
{
	char label[64];

	sysfs_text(node, "label", label, sizeof(label));
	return tree_is_compatible(node, BOARD_COMPATIBLE) ||
	       tree_is_compatible(node, LCD_COMPATIBLE) || strcmp(label, BOARD_INPUT_NAME) == 0 ||
	       g_str_has_prefix(label, LED_PREFIX);
}
