// SPDX-License-Identifier: GPL-2.0-or-later
#include "conflicts.h"

#include <stdlib.h>

#include "line_pins.h"
#include "pattern.h"
#include "tools/gameboardctl/command.h"

bool directive_loads_board(const struct directive *directive)
{
	return directive->kind == DIRECTIVE_OVERLAY && matches("gameboard?(-*)", directive->name);
}

/* Returns whether @directive has any of the board's pins. */
static bool warn_of_pins(const struct directive *directive, uint32_t taken, const void *board)
{
	struct overlay_pins pins;
	bool any = false;

	overlay_pins_read(&pins, board);
	for (const struct pin_use *use = pins.uses; use < pins.uses + pins.count; use++) {
		if (!(pin_bit(&use->pin) & taken))
			continue;
		command_warn("%s:%d: '%s' uses %s, which is the board's %s", directive->file,
			     directive->number, directive->line, pin_label(&use->pin).text,
			     pin_use_name(use, board));
		any = true;
	}
	return any;
}

/* Whatever takes both of I2C's pins is on the bus too. A strip, though, must have SPI0 to itself. */
static bool warn_of_buses(const struct directive *directive, uint32_t taken, const void *board)
{
	uint32_t pins = taken & overlay_bus_pins(board);

	if ((pins & I2C1_PINS) == I2C1_PINS)
		pins &= ~I2C1_PINS;
	if (matches("@(spi|spi0-?cs)", directive->name))
		pins &= ~SPI0_PINS;
	if (pins & I2C1_PINS)
		command_warn("%s:%d: '%s' uses a pin of I2C (GPIO2 and 3), which the board needs",
			     directive->file, directive->number, directive->line);
	if (pins & SPI0_PINS)
		command_warn("%s:%d: '%s' uses SPI0 (GPIO7 to 11), which the strip cannot share",
			     directive->file, directive->number, directive->line);
	return pins;
}

/* Warn of lines after the board's overlay that undo what it needs. The last line wins. */
static void warn_of_undoing(const struct plan *plan, const struct boot_config *config,
			    const void *board)
{
	uint32_t bus_pins = overlay_bus_pins(board);
	bool has_strip = plan_has_strip(plan), later = false;

	for_each_directive(directive, config) {
		later |= directive_loads_board(directive);
		if (directive->in_block)
			continue;
		if (later && (directive_disabled_bus_pins(config, directive) & bus_pins))
			command_warn(
				"%s:%d: '%s' switches off a bus that the board needs; delete it",
				directive->file, directive->number, directive->line);
		if (later && has_strip && directive_moves_core_clock(config, directive))
			command_warn("%s:%d: '%s' upsets the strip's timing; delete it",
				     directive->file, directive->number, directive->line);
	}
}

static bool uses_pwm(const void *board)
{
	for (int node = 0; node >= 0; node = fdt_next_node(board, node, NULL))
		if (fdt_getprop(board, node, "pwms", NULL) && overlay_is_enabled(board, node))
			return true;
	return false;
}

void warn_of_conflicts(const struct plan *plan, const struct boot_config *config,
		       const struct boot_overlays *overlays)
{
	uint32_t active_low = plan_active_low_pins(plan), taken;
	void *board = plan_overlay(plan, -1);
	bool any = false;

	for_each_directive(directive, config) {
		if (directive->in_block || directive_loads_board(directive))
			continue;
		taken = directive_pins(config, overlays, directive);
		/* Holding an active-low load off is what the block does too. */
		taken &= ~(directive_high_pins(directive) & active_low);
		any |= taken && warn_of_pins(directive, taken, board);
		any |= warn_of_buses(directive, taken, board);

		if (directive_enables(config, directive, "audio") && uses_pwm(board))
			command_warn("%s:%d: '%s' enables the headphone jack, which disturbs "
				     "speaker_pwm on a Pi 3 or 4; write dtparam=audio=off",
				     directive->file, directive->number, directive->line);
	}
	if (any)
		command_warn("a pin has only one owner. Before you reboot, remove each such line, "
			     "or give the board's part another pin, or switch that part off");
	warn_of_undoing(plan, config, board);
	free(board);
}
