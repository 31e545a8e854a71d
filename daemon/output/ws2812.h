/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The pulses that WS2812 LEDs read, as bytes for the data line of an SPI bus. Pure. */
#ifndef GAMEBOARD_OUTPUT_WS2812_H
#define GAMEBOARD_OUTPUT_WS2812_H

#include "output/light_effects.h"

/*
 * Four clocks of 300 ns make a bit, which is high for one of them or for three. The rate is
 * rounded up, because a controller divides its own clock down to no more than it is asked for.
 */
#define WS2812_SPI_HZ 3333334
#define WS2812_LED_BYTES 12
#define WS2812_LATCH_BYTES 125 /* 300 us of low */
#define WS2812_BYTES_MAX (2 * WS2812_LATCH_BYTES + LIGHTS_LEDS_MAX * WS2812_LED_BYTES)

/* Returns how many bytes it wrote. */
size_t ws2812_encode(const struct light_frame *frame, enum colour_order order,
		     uint8_t bytes[WS2812_BYTES_MAX]);

#endif
