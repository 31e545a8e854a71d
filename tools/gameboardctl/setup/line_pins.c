// SPDX-License-Identifier: GPL-2.0-or-later
#include "line_pins.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "overlay_pins.h"
#include "pattern.h"

#define I2C0_PINS PIN_RANGE(0, 1)
#define SPI0_SELECT_PINS PIN_RANGE(7, 8)
#define SPI0_DATA_PINS PIN_RANGE(9, 11)
#define UART_PINS PIN_RANGE(14, 15)
#define I2S_PINS PIN_RANGE(18, 21)
#define PICADE_PINS (PIN_RANGE(4, 6) | PIN_RANGE(8, 13) | PIN_RANGE(16, 25) | BIT(27))

#define NAMES_A_PIN "@(*pin?([0-9])|*gpio)"

/*
 * The base tree's buses, by the name of their parameter or their label. An overlay that enables
 * one takes these pins, unless it rewrites that pin group.
 */
static const struct {
	const char *names, *group;
	uint32_t pins;
} buses[] = {
	{ "i2c@(0|_vc)", "i2c0_pins", I2C0_PINS },	 { "i2c?(1|_arm)", "i2c1_pins", I2C1_PINS },
	{ "spi?(0)", "spi0_cs_pins", SPI0_SELECT_PINS }, { "spi?(0)", "spi0_pins", SPI0_DATA_PINS },
	{ "i2s?(_clk_*)", "i2s_pins", I2S_PINS },	 { "dpi", "", VGA666_PINS },
};

struct known_overlay {
	const char *names;
	uint32_t pins;
	const char *moved_by; /* the parameters that take it off those pins */
};

/* For when the file is not there to be read, as beside a lone copy of config.txt. */
static const struct known_overlay common_overlays[] = {
	{ "gpio-shutdown", BIT(3), "gpio_pin" },
	{ "gpio-poweroff", BIT(26), "gpiopin" },
	{ "gpio-fan", BIT(12), "gpiopin" },
	{ "gpio-ir", BIT(18), "gpio_pin" },
	{ "w1-gpio", BIT(4), "gpiopin" },
	{ "pwm?(-2chan)", BIT(18), "pin" },
	{ "pwm-2chan", BIT(19), "pin2" },
	{ "i2c-@(rtc|sensor)", I2C1_PINS, "i2c[!1]*" },
	{ "spi0-[12]cs", BIT(8), "cs0_pin" },
	{ "spi0-2cs", BIT(7), "cs1_pin" },
	{ "spi0-[012]cs", SPI0_DATA_PINS, "" },
	{ "hifiberry-*", I2S_PINS, "" },
	{ "?(vc4-kms-)vga666", VGA666_PINS, "" },
	{ "picade", PICADE_PINS, "" },
	{},
};

/* These files only enable a port, whose pins are in the base tree and differ by model. */
static const struct known_overlay serial_overlays[] = {
	{ "uart@(2|1-pi5)", PIN_RANGE(0, 1), "" },
	{ "uart@(3|2-pi5)", PIN_RANGE(4, 5), "" },
	{ "uart@(4|3-pi5)", PIN_RANGE(8, 9), "" },
	{ "uart@(5|4-pi5)", PIN_RANGE(12, 13), "" },
	{ "uart0-pi5", UART_PINS, "" },
	{},
};

static uint32_t pin_named_by(const struct directive *parameter)
{
	uint32_t line;

	if (!matches(NAMES_A_PIN, parameter->name) || !isdigit((unsigned char)parameter->value[0]))
		return 0;
	return overlay_parse_number(parameter->value, &line) && line < HEADER_LINES ? BIT(line) : 0;
}

static uint32_t pins_from_table(const struct known_overlay *known, const struct boot_config *config,
				const struct directive *overlay)
{
	uint32_t pins = 0;

	for (; known->names; known++) {
		bool stays = matches(known->names, overlay->name);

		for_each_parameter(parameter, config, overlay)
			stays = stays && !matches(known->moved_by, parameter->name);
		pins |= stays ? known->pins : 0;
	}
	return pins;
}

/* A bus's alias, which may stand for a path, is the same as its label. */
static const char *target_label(const void *overlay, int fragment)
{
	return fdt_stringlist_get(overlay, fragment, "target-path", 0, NULL) ?:
		       overlay_base_label(overlay, overlay_cell(overlay, fragment, "target", 0));
}

static bool rewrites_group(const void *overlay, const char *group)
{
	int fragment;

	fdt_for_each_subnode(fragment, overlay, 0)
		if (matches(group, target_label(overlay, fragment)) &&
		    fdt_getprop(overlay, overlay_fragment_body(overlay, fragment), "brcm,pins",
				NULL))
			return true;
	return false;
}

static uint32_t pins_of_enabled_bus(const void *overlay, int fragment)
{
	int body = overlay_fragment_body(overlay, fragment);
	uint32_t group = overlay_cell(overlay, body, "pinctrl-0", 0), pins = 0;

	if (!fdt_getprop(overlay, body, "status", NULL) || !overlay_is_enabled(overlay, body))
		return 0;
	/* A pin group of the overlay's own takes the place of the base tree's. */
	if (group && !overlay_base_label(overlay, group))
		return 0;
	for (size_t i = 0; i < ARRAY_SIZE(buses); i++)
		if (matches(buses[i].names, target_label(overlay, fragment)) &&
		    !rewrites_group(overlay, buses[i].group))
			pins |= buses[i].pins;
	return pins;
}

uint32_t overlay_bus_pins(const void *overlay)
{
	uint32_t pins = 0;
	int fragment;

	fdt_for_each_subnode(fragment, overlay, 0)
		pins |= pins_of_enabled_bus(overlay, fragment);
	return pins;
}

static uint32_t pins_in_file(const void *overlay)
{
	uint32_t pins = overlay_bus_pins(overlay);
	struct overlay_pins named;

	overlay_pins_read(&named, overlay);
	for (int i = 0; i < named.count; i++)
		pins |= pin_bit(&named.uses[i].pin);
	return pins;
}

static uint32_t pins_of_overlay(const struct boot_config *config,
				const struct boot_overlays *overlays,
				const struct directive *directive)
{
	void *overlay = boot_overlays_open(overlays, directive->name);
	uint32_t pins = pins_from_table(serial_overlays, config, directive);

	for_each_parameter(parameter, config, directive) {
		if (overlay)
			overlay_apply(overlay, parameter->name, directive_value(parameter));
		else if (!matches("dtparam*_led_gpio*", parameter->line))
			pins |= pin_named_by(parameter);
	}
	pins |= overlay ? pins_in_file(overlay) :
			  pins_from_table(common_overlays, config, directive);
	free(overlay);
	return pins;
}

bool directive_enables(const struct boot_config *config, const struct directive *directive,
		       const char *name)
{
	uint32_t on;

	return matches("dtparam*", directive->line) &&
	       boot_config_sets(config, directive, DIRECTIVE_PARAMETER, name) &&
	       overlay_parse_number(directive_value(directive), &on) && on;
}

static uint32_t pins_of_bus(const char *name)
{
	uint32_t pins = 0;

	for (size_t i = 0; i < ARRAY_SIZE(buses); i++)
		if (matches(buses[i].names, name))
			pins |= buses[i].pins;
	return pins;
}

uint32_t directive_disabled_bus_pins(const struct boot_config *config,
				     const struct directive *directive)
{
	if (!matches("dtparam*", directive->line) ||
	    !boot_config_sets(config, directive, DIRECTIVE_PARAMETER, directive->name) ||
	    directive_enables(config, directive, directive->name))
		return 0;
	return pins_of_bus(directive->name);
}

static uint32_t pins_of_parameter(const struct boot_config *config,
				  const struct directive *parameter)
{
	if (!directive_enables(config, parameter, parameter->name))
		return 0;
	return matches("*_led_gpio", parameter->name) ? pin_named_by(parameter) :
							pins_of_bus(parameter->name);
}

/* @list is like "3-4,6", and ends at anything else. */
static uint32_t pins_in_list(const char *list)
{
	uint32_t pins = 0;
	char *end;

	while (isdigit((unsigned char)*(list += strspn(list, ", ")))) {
		unsigned long first = strtoul(list, &end, 10), last = first;

		if (*end == '-')
			last = strtoul(end + 1, &end, 10);
		for (; first <= last && first < HEADER_LINES; first++)
			pins |= BIT(first);
		list = end;
	}
	return pins;
}

uint32_t directive_high_pins(const struct directive *directive)
{
	if (strcmp(directive->name, "gpio") != 0 || !matches("*=@(op,dh|dh,op)*", directive->value))
		return 0;
	return pins_in_list(directive->value);
}

static uint32_t pins_of_setting(const struct boot_config *config, const struct directive *setting)
{
	if (strcmp(setting->name, "gpio") == 0)
		return pins_in_list(setting->value);
	/* The filter [gpio4=1] reads that pin. */
	if (matches("\\[gpio*", setting->name))
		return pins_in_list(setting->name + strlen("[gpio"));
	if (boot_config_sets(config, setting, DIRECTIVE_SETTING, "enable_uart"))
		return strcmp(setting->value, "0") != 0 ? UART_PINS : 0;
	return 0;
}

uint32_t directive_pins(const struct boot_config *config, const struct boot_overlays *overlays,
			const struct directive *directive)
{
	switch (directive->kind) {
	case DIRECTIVE_OVERLAY:
		return directive->name[0] ? pins_of_overlay(config, overlays, directive) : 0;
	case DIRECTIVE_PARAMETER:
		return pins_of_parameter(config, directive);
	case DIRECTIVE_SETTING:
		break;
	}
	return pins_of_setting(config, directive);
}
