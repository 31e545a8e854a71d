/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The colour of each RGB LED, from a panel and the time. Pure. */
#ifndef GAMEBOARD_OUTPUT_LIGHT_EFFECTS_H
#define GAMEBOARD_OUTPUT_LIGHT_EFFECTS_H

#include "board/output_config.h"
#include "core/input.h"
#include "core/panel.h"
#include "util/time.h"

#define LIGHTS_FRAME_US (40 * US_PER_MS)

/* The strip ends one fade before it begins the next, so no pressing can make it flash. */
#define LIGHTS_FADE_US (480 * US_PER_MS)

/* A WS2812B's draw for each colour at full, and for the chip itself. */
#define LED_COLOUR_MILLIAMPS 20
#define LED_IDLE_MILLIAMPS 1

/* As 0xRRGGBB in the order of the wire: each button's lamp, and then the strip. */
struct light_frame {
	int count;
	uint32_t leds[LIGHTS_LEDS_MAX];
};

/* All of a panel that the strip shows. */
struct strip_look {
	struct panel_mood mood;
	int tally;
};

/* It starts out zeroed. */
struct light_effects {
	struct strip_look from, to;
	int64_t fade_end_us;
};

/*
 * Fills the frame->count LEDs with the colours that a person should see. Returns when they next
 * change by themselves, or TIME_NEVER.
 */
int64_t light_effects_draw(struct light_effects *effects, const struct lights_config *config,
			   const struct panel *panel, int64_t now_us, struct light_frame *frame);

/* Turns those into the LEDs' duty cycles, within the brightness and the cap on current. */
void light_frame_limit(struct light_frame *frame, const struct lights_config *config);

#endif
