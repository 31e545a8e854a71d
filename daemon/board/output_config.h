/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The settings of the outputs that are ready-made modules. See docs/parts.md. */
#ifndef GAMEBOARD_BOARD_OUTPUT_CONFIG_H
#define GAMEBOARD_BOARD_OUTPUT_CONFIG_H

#include <stdbool.h>

#include "core/colour.h"

#define LIGHTS_LEDS_MAX 320 /* as many as fit in one of spidev's transfers */
#define RELAY_COUNT 8
#define RELAY_PULSE_MS_MAX 60000

enum colour_order { ORDER_GRB, ORDER_RGB, ORDER_BRG, ORDER_BGR, ORDER_GBR, ORDER_RBG, ORDER_COUNT };

struct lights_config {
	int lamp_leds; /* behind each button; the strip is the LEDs that follow those */
	enum colour_order order;
	int brightness; /* in percent */
	int max_milliamps;
	uint32_t palette[COLOUR_COUNT]; /* the theme's, as 0xRRGGBB */
};

enum relay_cause { RELAY_ON_WIN, RELAY_ON_HIGH_SCORE, RELAY_ON_COIN, RELAY_CAUSE_COUNT };

struct relay_rule {
	int choice; /* of relay_choices: 0 for none, and otherwise the relay's number plus 1 */
	int pulse_ms;
};

struct output_config {
	int digits_brightness; /* in percent; 0 leaves the device tree's */
	bool cec;
	struct lights_config lights;
	struct relay_rule relays[RELAY_CAUSE_COUNT];
};

extern const char *const colour_order_names[ORDER_COUNT];
extern const char *const relay_choices[1 + RELAY_COUNT];

struct theme;

/* @theme may be NULL. */
void lights_config_set_theme(struct lights_config *config, const struct theme *theme);

#endif
