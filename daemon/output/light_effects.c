// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/light_effects.h"

#include <string.h>

#include "render/palette.h"

#define CHANNEL_MAX 255
#define FULL 1024 /* a whole, for fractions */

#define ATTRACT_PERIOD_US (16 * US_PER_S)
#define ATTRACT_SPAN 60 /* LEDs that the four colours spread over, on a long strip */
#define WIN_PERIOD_US US_PER_S
#define WIN_SPAN 12

/* Perceived brightness: of the background of an effect, and after a lost game. */
#define DIM_PERCENT 50
#define LOSS_PERCENT 35

static uint32_t dimmed(uint32_t rgb, int percent)
{
	return rgb_mix(0, rgb, percent);
}

/* From 0 to 100, gently at both ends, as @fraction goes from 0 to FULL. */
static int eased_percent(int64_t fraction)
{
	return fraction * fraction * (3 * (int64_t)FULL - 2 * fraction) * 100 / FULL / FULL / FULL;
}

/* The colour of @led when a ring of @count @colours, @span LEDs long, travels along the strip. */
static uint32_t travelling(const uint32_t *colours, int count, int span, int64_t period_us, int led,
			   int64_t now_us)
{
	int ring = count * FULL;
	int place = (led * ring / span + ring - now_us % period_us * ring / period_us) % ring;

	return rgb_mix(colours[place / FULL], colours[(place / FULL + 1) % count],
		       eased_percent(place % FULL));
}

static int leds_per_lamp(const struct lights_config *config, const struct light_frame *frame)
{
	return min(config->lamp_leds, frame->count / BUTTON_COUNT);
}

static uint32_t strip_colour(const uint32_t *palette, const struct strip_look *look, int led,
			     int length, int64_t now_us)
{
	uint32_t colour = palette[look->mood.colour];
	uint32_t win[] = { palette[COLOUR_ACCENT], dimmed(colour, DIM_PERCENT) };

	switch (look->mood.kind) {
	case MOOD_NONE:
	case MOOD_ASLEEP:
		break;
	case MOOD_ATTRACT:
		return travelling(palette + COLOUR_BUTTON_0, BUTTON_COUNT,
				  clamp(length, WIN_SPAN, ATTRACT_SPAN), ATTRACT_PERIOD_US, led,
				  now_us);
	case MOOD_STEADY:
		return colour;
	case MOOD_PLAY:
		return dimmed(colour,
			      led * PANEL_TALLY_MAX < look->tally * length ? 100 : DIM_PERCENT);
	case MOOD_WIN:
		return travelling(win, ARRAY_SIZE(win), WIN_SPAN, WIN_PERIOD_US, led, now_us);
	case MOOD_LOSS:
		return dimmed(palette[COLOUR_FAILURE], LOSS_PERCENT);
	}
	return 0;
}

static void update_fade(struct light_effects *effects, const struct panel *panel, int64_t now_us)
{
	struct strip_look wanted = { panel->mood,
				     panel->mood.kind == MOOD_PLAY ? panel->tally : 0 };

	if (wanted.mood.kind == MOOD_NONE || wanted.mood.kind == MOOD_ASLEEP) {
		effects->from = effects->to = wanted;
	} else if (now_us >= effects->fade_end_us &&
		   memcmp(&wanted, &effects->to, sizeof(wanted)) != 0) {
		effects->from = effects->to;
		effects->to = wanted;
		effects->fade_end_us = now_us + LIGHTS_FADE_US;
	}
}

int64_t light_effects_draw(struct light_effects *effects, const struct lights_config *config,
			   const struct panel *panel, int64_t now_us, struct light_frame *frame)
{
	int64_t frame_us = now_us - now_us % LIGHTS_FRAME_US, fade_left_us;
	int per_lamp = leds_per_lamp(config, frame), lamp_leds = BUTTON_COUNT * per_lamp;
	int length = frame->count - lamp_leds, faded;
	const uint32_t *palette = config->palette;
	enum mood mood;

	update_fade(effects, panel, frame_us);
	mood = effects->to.mood.kind;
	fade_left_us = max(effects->fade_end_us - frame_us, 0);
	faded = eased_percent(FULL - fade_left_us * FULL / LIGHTS_FADE_US);

	for (int led = 0; led < lamp_leds; led++)
		frame->leds[led] = panel->lamps & BIT(led / per_lamp) ?
					   palette[button_colour(led / per_lamp)] :
					   0;
	for (int led = 0; led < length; led++)
		frame->leds[lamp_leds + led] =
			rgb_mix(strip_colour(palette, &effects->from, led, length, frame_us),
				strip_colour(palette, &effects->to, led, length, frame_us), faded);

	if (length && (fade_left_us || mood == MOOD_ATTRACT || mood == MOOD_WIN))
		return frame_us + LIGHTS_FRAME_US;
	return TIME_NEVER;
}

/* An LED's light is linear in its value and a screen's is not, so a theme's colours are squared. */
static uint32_t duty_cycles(uint32_t rgb, int scale)
{
	uint32_t duty = 0;

	for (int shift = 0; shift < 24; shift += 8) {
		uint32_t channel = rgb >> shift & CHANNEL_MAX;

		duty |= channel * channel / CHANNEL_MAX * scale / FULL << shift;
	}
	return duty;
}

static int load_of(uint32_t rgb)
{
	uint32_t duty = duty_cycles(rgb, FULL);

	return (duty >> 16) + (duty >> 8 & CHANNEL_MAX) + (duty & CHANNEL_MAX);
}

/* Every lamp counts as lit, or the strip would dip as each came on. */
void light_frame_limit(struct light_frame *frame, const struct lights_config *config)
{
	int64_t spare_ma = max(config->max_milliamps - frame->count * LED_IDLE_MILLIAMPS, 0);
	int64_t load = 0, scale = config->brightness * FULL / 100;
	int per_lamp = leds_per_lamp(config, frame);

	for (int button = 0; button < BUTTON_COUNT; button++)
		load += (int64_t)per_lamp * load_of(config->palette[button_colour(button)]);
	for (int led = BUTTON_COUNT * per_lamp; led < frame->count; led++)
		load += load_of(frame->leds[led]);
	if (load)
		scale = min(scale, spare_ma * CHANNEL_MAX * FULL / (load * LED_COLOUR_MILLIAMPS));
	for (int led = 0; led < frame->count; led++)
		frame->leds[led] = duty_cycles(frame->leds[led], scale);
}
