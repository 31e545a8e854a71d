// SPDX-License-Identifier: GPL-2.0-or-later
#include "combinations.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "line_pins.h"
#include "pattern.h"

/* Every Raspberry Pi has resistors from these to 3.3 V, for I2C. */
#define PULLED_UP_PINS PIN_RANGE(2, 3)

/* These pull up from power-on, until the firmware has read config.txt. The others pull down. */
#define HIGH_AT_RESET_PINS PIN_RANGE(0, 8)

/* Values of brcm,function above this give a pin to a peripheral. */
#define FUNCTION_OUTPUT 1

/* A pin group that only sets a pull, and an interrupt, go with a GPIO of the same device. */
static bool is_exclusive(const void *overlay, const struct pin_use *use)
{
	return strstr(use->property, "gpio") ||
	       overlay_cell(overlay, use->node, "brcm,function", 0) > FUNCTION_OUTPUT;
}

static bool is_active_high_relay(const void *overlay, const struct pin_use *use)
{
	return matches("relay@*", fdt_get_name(overlay, use->node, NULL)) &&
	       !pin_use_is_active_low(use, overlay);
}

static void check_pins(const struct plan *plan, const void *overlay, FILE *faults)
{
	uint32_t bus_pins = overlay_bus_pins(overlay);
	struct overlay_pins pins;

	overlay_pins_read(&pins, overlay);
	for (const struct pin_use *use = pins.uses; use < pins.uses + pins.count; use++) {
		struct label label = pin_label(&use->pin);

		for (const struct pin_use *other = pins.uses; other < use; other++)
			if (pins_are_one(&other->pin, &use->pin) && is_exclusive(overlay, other) &&
			    is_exclusive(overlay, use))
				fprintf(faults, "%s would be both %s and %s\n", label.text,
					pin_use_name(other, overlay), pin_use_name(use, overlay));
		if (pin_bit(&use->pin) & bus_pins)
			fprintf(faults, "%s would be both %s and a pin of %s\n", label.text,
				pin_use_name(use, overlay),
				pin_bit(&use->pin) & I2C1_PINS ? "I2C" : "SPI0");
		if (is_active_high_relay(overlay, use) && (pin_bit(&use->pin) & HIGH_AT_RESET_PINS))
			fprintf(faults,
				"%s pulls up from power-on, which would close the relay; use GPIO9 to 27\n",
				label.text);
		if (plan_has_vga666(plan) && (pin_bit(&use->pin) & VGA666_PINS))
			fprintf(faults, "%s is one of the VGA666's, GPIO2 to 21\n", label.text);
		if ((use->pin.flags & PIN_PULL_DOWN) && (pin_bit(&use->pin) & PULLED_UP_PINS))
			fprintf(faults, "%s has a fixed pull-up, so %s would always be pressed\n",
				label.text, pin_use_name(use, overlay));
	}
}

static void check_address(const void *overlay, int node, FILE *faults)
{
	uint32_t address = overlay_cell(overlay, node, "reg", 0);

	for (int other = fdt_next_subnode(overlay, node); other >= 0;
	     other = fdt_next_subnode(overlay, other))
		if (overlay_cell(overlay, other, "reg", 0) == address)
			fprintf(faults, "two expanders would have the address %#x\n", address);
}

static bool has_chain(const void *overlay)
{
	int board = fdt_node_offset_by_compatible(overlay, -1, "gpio-gameboard");

	return overlay_is_enabled(overlay, fdt_subnode_offset(overlay, board, "chain"));
}

/* These are the rules of the binding, dts/gpio-gameboard.yaml, that a parameter can break. */
static void check_node(const void *overlay, int node, FILE *faults)
{
	static const char *const not_with_pwm[] = { "gpios", "active-low", "self-oscillating" };

	if (overlay_has_property(overlay, node, "chain-outputs") && !has_chain(overlay))
		fprintf(faults, "'%s' is wired to the chain, which would be off\n",
			fdt_get_name(overlay, node, NULL));
	for (size_t i = 0; i < ARRAY_SIZE(not_with_pwm); i++)
		if (overlay_has_property(overlay, node, not_with_pwm[i]) &&
		    overlay_has_property(overlay, node, "pwms"))
			fputs("hardware PWM drives only a passive, active-high speaker on GPIO12\n",
			      faults);
	if (overlay_has_property(overlay, node, "gpio-controller") &&
	    overlay_has_property(overlay, node, "reg"))
		check_address(overlay, node, faults);
}

/* A line for each fault that the board has without the parameter @omitted. The caller frees it. */
static char *list_faults(const struct plan *plan, int omitted)
{
	void *overlay = plan_overlay(plan, omitted);
	char *text = NULL;
	size_t size;
	FILE *faults = open_memstream(&text, &size);

	if (!faults)
		abort();
	for (int node = 0; node >= 0; node = fdt_next_node(overlay, node, NULL))
		if (overlay_is_enabled(overlay, node))
			check_node(overlay, node, faults);
	check_pins(plan, overlay, faults);
	fclose(faults);
	free(overlay);
	return text;
}

/* A parameter is a cause if the fault goes away without it. */
static int blame(const struct plan *plan, const char *fault, struct error *err)
{
	char causes[256] = "";

	for (int i = 0; i < plan->count; i++) {
		char *faults = list_faults(plan, i);
		size_t length = strlen(causes);

		if (!strstr(faults, fault))
			snprintf(causes + length, sizeof(causes) - length, "%s%s",
				 length ? " with " : "", plan->parameters[i].text);
		free(faults);
	}
	return error_set(err, -EINVAL, "%s: %s", *causes ? causes : plan->name, fault);
}

static bool is_flag(const void *overlay, const struct parameter *parameter)
{
	for_each_target(target, overlay, parameter->name)
		if (!target.is_fixed && target.kind != TARGET_FRAGMENTS)
			return false;
	return true;
}

/*
 * Parameters apply in order. If applying @first again changes all that it sets, it was lost.
 * A flag, such as a choice of chip or size, is lost with any part of it.
 */
static bool undoes(void *overlay, const struct parameter *first, const struct parameter *second)
{
	struct effect again;

	overlay_apply(overlay, second->name, second->value);
	again = overlay_apply(overlay, first->name, first->value);
	return again.changed && (again.changed == again.targets || is_flag(overlay, first));
}

static int check_order(const struct plan *plan, struct error *err)
{
	const struct parameter *end = plan->parameters + plan->count;
	void *overlay = plan_overlay(plan, -1);
	int error = 0;

	for (const struct parameter *first = plan->parameters; !error && first < end; first++) {
		overlay_apply(overlay, first->name, first->value);
		for (const struct parameter *second = first + 1; !error && second < end; second++)
			if (undoes(overlay, first, second))
				error = error_set(err, -EINVAL, "%s is undone by the %s after it",
						  first->text, second->text);
	}
	free(overlay);
	return error;
}

int check_combinations(const struct plan *plan, struct error *err)
{
	char *faults = list_faults(plan, -1);
	int error;

	*strchrnul(faults, '\n') = '\0';
	error = *faults ? blame(plan, faults, err) : check_order(plan, err);
	free(faults);
	return error;
}
