// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/ws2812.h"

#include <assert.h>
#include <string.h>

#define SPIDEV_BUFFER_BYTES 4096

static_assert(WS2812_BYTES_MAX <= SPIDEV_BUFFER_BYTES, "a frame must be one transfer");

static uint8_t channel_of(uint32_t rgb, char name)
{
	if (name == 'r')
		return rgb >> 16;
	return name == 'g' ? rgb >> 8 : rgb;
}

/* Each byte ends low, so a controller that pauses between bytes stretches no pulse. */
static uint8_t *encode_channel(uint8_t *end, uint8_t value)
{
	static const uint8_t two_bits[] = { 0x88, 0x8e, 0xe8, 0xee };

	for (int shift = 6; shift >= 0; shift -= 2)
		*end++ = two_bits[value >> shift & 3];
	return end;
}

/* A latch comes first too, because the line may have been high while the bus was idle. */
size_t ws2812_encode(const struct light_frame *frame, enum colour_order order,
		     uint8_t bytes[WS2812_BYTES_MAX])
{
	uint8_t *end = bytes + WS2812_LATCH_BYTES;

	memset(bytes, 0, WS2812_BYTES_MAX);
	for (int led = 0; led < frame->count; led++)
		for (const char *channel = colour_order_names[order]; *channel; channel++)
			end = encode_channel(end, channel_of(frame->leds[led], *channel));
	return end + WS2812_LATCH_BYTES - bytes;
}
