// SPDX-License-Identifier: GPL-2.0-or-later
#include "parameter.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/output_config.h"
#include "kmod/debounce.h"
#include "overlay_pins.h"
#include "pattern.h"
#include "util/fuzzy_match.h"
#include "util/time.h"

#define PARAMETER_BYTES_MAX (BOOT_CONFIG_COLUMNS - sizeof("dtparam="))

/* An entry of a gpios property is a phandle, a line and flags. */
#define GPIO_ENTRY_BYTES 12
#define GPIO_LINE_OFFSET 4

#define MCP23017_LINES 16

/* A chip's three address pins choose among this many. */
#define CHIP_ADDRESSES 8

static const struct i2c_chip {
	const char *property, *compatible; /* NULL for any */
	unsigned int first_address, other_first_address;
} i2c_chips[] = {
	{ "reg", "microchip,mcp23017", 0x20 },
	{ "reg", "nxp,pcf8574", 0x20, 0x38 }, /* the second is the PCF8574A's */
	{ "i2c-address", NULL, 0x70 }, /* the HT16K33 */
};

/* As in the binding, dts/gpio-gameboard.yaml. */
static const struct range {
	const char *property;
	unsigned int least, most;
	const char *unit; /* which may follow the number */
} ranges[] = {
	{ "brightness-percent", 0, 100, "%" },
	{ "led-count", 1, LIGHTS_LEDS_MAX, "" },
	{ "max-pulse-ms", 1, RELAY_PULSE_MS_MAX, "ms" },
};

enum type {
	TYPE_FLAG,
	TYPE_SWITCH,
	TYPE_PIN,
	TYPE_ADDRESS,
	TYPE_US,
	TYPE_MS,
	TYPE_NUMBER,
	TYPE_TEXT
};

static bool is_mcp23017(const void *overlay, int node)
{
	return fdt_node_check_compatible(overlay, node, "microchip,mcp23017") == 0;
}

static const struct i2c_chip *chip_addressed_by(const void *overlay, const struct target *target)
{
	for (const struct i2c_chip *chip = i2c_chips; chip < i2c_chips + ARRAY_SIZE(i2c_chips);
	     chip++)
		if (strcmp(target->property, chip->property) == 0 &&
		    (!chip->compatible ||
		     fdt_node_check_compatible(overlay, target->node, chip->compatible) == 0))
			return chip;
	return NULL;
}

static enum type type_of_target(const void *overlay, const struct target *target)
{
	const char *property = target->property;

	if (target->is_fixed || (target->kind == TARGET_FRAGMENTS && !strpbrk(property, "=!")))
		return TYPE_FLAG;
	if (target->kind == TARGET_STRING || target->kind == TARGET_OTHER)
		return strcmp(property, "status") == 0 ? TYPE_SWITCH : TYPE_TEXT;
	if (target->kind != TARGET_CELL)
		return TYPE_SWITCH;
	if (matches("?(*-)gpios", property))
		return target->offset % GPIO_ENTRY_BYTES == GPIO_LINE_OFFSET ? TYPE_PIN :
									       TYPE_SWITCH;
	if (chip_addressed_by(overlay, target))
		return TYPE_ADDRESS;
	if (strcmp(property, "debounce-interval") == 0)
		return TYPE_MS;
	return matches("*-debounce-us", property) ? TYPE_US : TYPE_NUMBER;
}

/* The first target that takes the parameter's value decides. A flag has none. */
static enum type type_of(const void *overlay, const char *name, struct target *deciding)
{
	enum type type = TYPE_FLAG;

	*deciding = (struct target){};
	while (type == TYPE_FLAG && overlay_next_target(overlay, name, deciding))
		type = type_of_target(overlay, deciding);
	return type;
}

/* Decimal, even with a leading zero, or hexadecimal after 0x. Returns the rest, or NULL. */
static const char *read_number(const char *text, uint64_t *number)
{
	char *end;

	*number = strtoull(text, &end, matches_any_case("0x*", text) ? 16 : 10);
	return isdigit((unsigned char)*text) && *number <= UINT32_MAX ? end : NULL;
}

static bool is_number(const char *text, uint64_t *number)
{
	const char *rest = read_number(text, number);

	return rest && !*rest;
}

static int normalise_switch(char *value, const char *typed, struct error *err)
{
	bool on = matches_any_case("@(on|yes|y|true|1|okay|enable?(d))", typed);

	if (!on && !matches_any_case("@(off|no|n|false|0|disable?(d))", typed))
		return error_set(err, -EINVAL, "write on or off");
	snprintf(value, BOOT_TEXT_SIZE, "%s", on ? "on" : "off");
	return 0;
}

static int refuse_header_pin(uint32_t number, struct error *err)
{
	int meant = gpio_of_header_pin(number);

	if (meant < 0)
		return error_set(err, -EINVAL, "write a GPIO number from 0 to %d",
				 HEADER_LINES - 1);
	return error_set(err, -EINVAL, "write a GPIO number from 0 to %d; header pin %u is GPIO%d",
			 HEADER_LINES - 1, number, meant);
}

static int normalise_pin(char *value, const char *typed, const void *overlay,
			 const struct target *target, struct error *err)
{
	uint32_t phandle = overlay_cell(overlay, target->node, target->property,
					target->offset / sizeof(fdt32_t) - 1);
	struct gpio_chip chip = overlay_chip(overlay, phandle);
	bool on_mcp23017 = is_mcp23017(overlay, fdt_node_offset_by_phandle(overlay, phandle));
	uint64_t line;

	if (chip.header && matches_any_case("@(gpio|bcm)*", typed))
		typed += matches_any_case("gpio*", typed) ? strlen("gpio") : strlen("bcm");
	if (!is_number(typed, &line))
		line = UINT64_MAX;
	if (chip.header && line >= HEADER_LINES)
		return refuse_header_pin(line, err);
	if (on_mcp23017 && line >= MCP23017_LINES)
		return error_set(err, -EINVAL, "write a line of its expander, from 0 to %d",
				 MCP23017_LINES - 1);
	if (line == UINT64_MAX)
		return error_set(err, -EINVAL, "write a line of %s, as a number", chip.name);
	snprintf(value, BOOT_TEXT_SIZE, "%u", (unsigned int)line);
	return 0;
}

static bool has_address(const struct i2c_chip *chip, uint64_t address)
{
	uint64_t first = address - address % CHIP_ADDRESSES;

	return first && (first == chip->first_address || first == chip->other_first_address);
}

/* i2cdetect shows an address in hexadecimal, but without its 0x. */
static int normalise_address(char *value, const char *typed, const struct i2c_chip *chip,
			     struct error *err)
{
	unsigned int first = chip->first_address, other = chip->other_first_address;
	uint64_t address;

	if (matches("[0-9][0-9a-fA-F]", typed) && has_address(chip, strtoul(typed, NULL, 16)))
		return error_set(err, -EINVAL, "%swrite 0x%s",
				 is_number(typed, &address) ? "that is decimal; " : "", typed);
	if (is_number(typed, &address) && has_address(chip, address)) {
		snprintf(value, BOOT_TEXT_SIZE, "%#x", (unsigned int)address);
		return 0;
	}
	if (other)
		return error_set(err, -EINVAL, "write an address from %#x to %#x, or %#x to %#x",
				 first, first + CHIP_ADDRESSES - 1, other,
				 other + CHIP_ADDRESSES - 1);
	return error_set(err, -EINVAL, "write an address from %#x to %#x", first,
			 first + CHIP_ADDRESSES - 1);
}

static int normalise_time(char *value, const char *typed, unsigned int unit_us, struct error *err)
{
	uint64_t time;
	const char *unit = read_number(typed, &time);

	if (unit && matches_any_case("?(ms|us)", unit)) {
		if (!*unit)
			time *= unit_us;
		else if (matches_any_case("ms", unit))
			time *= US_PER_MS;
		if (time <= DEBOUNCE_MAX_US && time % unit_us == 0) {
			snprintf(value, BOOT_TEXT_SIZE, "%u", (unsigned int)time / unit_us);
			return 0;
		}
	}
	return error_set(err, -EINVAL, "write a whole number of %sseconds from 0 to %u",
			 unit_us == 1 ? "micro" : "milli", DEBOUNCE_MAX_US / unit_us);
}

static int normalise_number(char *value, const char *typed, const char *property, struct error *err)
{
	struct range range = { .most = UINT32_MAX, .unit = "" };
	uint64_t number;
	const char *unit = read_number(typed, &number);

	for (size_t i = 0; i < ARRAY_SIZE(ranges); i++)
		if (strcmp(ranges[i].property, property) == 0)
			range = ranges[i];
	if (!unit || (*unit && strcasecmp(unit, range.unit) != 0) || number < range.least ||
	    number > range.most)
		return error_set(err, -EINVAL, "write a whole number from %u to %u", range.least,
				 range.most);
	snprintf(value, BOOT_TEXT_SIZE, "%u", (unsigned int)number);
	return 0;
}

static int normalise_value(char *value, enum type type, const char *typed, const void *overlay,
			   const struct target *target, struct error *err)
{
	switch (type) {
	case TYPE_FLAG:
	case TYPE_SWITCH:
		return normalise_switch(value, typed ?: "on", err);
	case TYPE_PIN:
		return normalise_pin(value, typed ?: "", overlay, target, err);
	case TYPE_ADDRESS:
		return normalise_address(value, typed ?: "", chip_addressed_by(overlay, target),
					 err);
	case TYPE_US:
		return normalise_time(value, typed ?: "", 1, err);
	case TYPE_MS:
		return normalise_time(value, typed ?: "", US_PER_MS, err);
	case TYPE_NUMBER:
		return normalise_number(value, typed ?: "", target->property, err);
	case TYPE_TEXT:
		break;
	}
	snprintf(value, BOOT_TEXT_SIZE, "%s", typed ?: "on");
	return 0;
}

/* The firmware would pass over a mistyped parameter without a word. */
static int refuse_name(const void *overlay, const char *typed, struct error *err)
{
	struct suggestion suggestion = { .typed = typed };
	const char *name;
	int property;

	fdt_for_each_property_offset(property, overlay, fdt_path_offset(overlay, "/__overrides__"))
		if (fdt_getprop_by_offset(overlay, property, &name, NULL))
			suggestion_offer(&suggestion, name);
	return error_set(err, -ENOENT, "this overlay has no parameter '%s'%s", typed,
			 suggestion_clause(&suggestion));
}

int parameter_parse(struct parameter *parameter, const void *overlay, const char *name,
		    const char *typed, struct error *err)
{
	struct target target;
	struct error cause;
	enum type type;

	*parameter = (struct parameter){};
	if (strlen(name) + 1 + strlen(typed ?: "") > PARAMETER_BYTES_MAX)
		return error_set(err, -EINVAL, "'%s' is too long for a line of config.txt", name);
	if (!overlay_has_parameter(overlay, name))
		return refuse_name(overlay, name, err);
	type = type_of(overlay, name, &target);
	if (normalise_value(parameter->value, type, typed, overlay, &target, &cause))
		return error_set(err, -EINVAL, "%s%s%s: %s", name, typed ? "=" : "", typed ?: "",
				 cause.text);

	snprintf(parameter->name, BOOT_TEXT_SIZE, "%s", name);
	/* To the firmware a flag is on whenever it is named, even as "=off". */
	if (type != TYPE_FLAG && typed)
		snprintf(parameter->text, BOOT_TEXT_SIZE, "%s=%.*s", name, (int)PARAMETER_BYTES_MAX,
			 parameter->value);
	else if (strcmp(parameter->value, "on") == 0)
		snprintf(parameter->text, BOOT_TEXT_SIZE, "%s", name);
	return 0;
}
