/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The board that the next boot is to have: one of our overlays, and its parameters. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_PLAN_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_PLAN_H

#include "overlay_pins.h"
#include "parameter.h"

#define PLAN_PARAMETERS_MAX 128
#define CORE_CLOCK_LINES 4

struct plan {
	const char *name;
	struct blob file;
	int count;
	struct parameter parameters[PLAN_PARAMETERS_MAX];
};

struct needed_line {
	char filter[sizeof("[pi02]")]; /* or "" for every model */
	char text[BOOT_TEXT_SIZE];
};

/* Those with a filter come first. */
struct needed_lines {
	int count;
	struct needed_line lines[CORE_CLOCK_LINES + 1 + HEADER_LINES];
};

/*
 * Start from an overlay that came with this program. Gives an exit status, having said what went
 * wrong. The caller frees the bytes of its @file.
 */
int plan_load(struct plan *plan, const char *name);

/* Check one parameter, and put it in the place of an earlier one of that name. */
int plan_add(struct plan *plan, const char *name, const char *value, struct error *err);

/* Check that the firmware reads a parameter, just as it is written, as it is meant. */
int plan_check_spelling(const struct plan *plan, const struct directive *written,
			struct error *err);

/* The overlay with all parameters applied but the one at index @omitted. The caller frees it. */
void *plan_overlay(const struct plan *plan, int omitted);

bool plan_has_vga666(const struct plan *plan);
bool plan_has_strip(const struct plan *plan);

/* Whether it has the last word on the core clock, and is not one of the lines for a strip. */
bool directive_moves_core_clock(const struct boot_config *config,
				const struct directive *directive);

/* The header pins of lamps, speakers and relays that are off only while their pin is high. */
uint32_t plan_active_low_pins(const struct plan *plan);

/* The other lines that the board needs, and that @config lacks on some model outside the block. */
void plan_needed_lines(const struct plan *plan, const struct boot_config *config,
		       struct needed_lines *needed);

#endif
