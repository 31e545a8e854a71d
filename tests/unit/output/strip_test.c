// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "core/random.h"
#include "output/ws2812.h"
#include "tests/support/test.h"

#define FLASH_STEP 0.1 /* WCAG's change of relative luminance */

static struct light_effects effects;
static struct lights_config config;
static struct light_frame frame;
static struct panel panel;

static int set_up(void **state)
{
	effects = (struct light_effects){};
	config =
		(struct lights_config){ .lamp_leds = 2, .brightness = 100, .max_milliamps = 20000 };
	lights_config_set_theme(&config, NULL);
	frame.count = 28;
	panel_clear(&panel);
	return 0;
}

static int64_t draw(int64_t now_us)
{
	return light_effects_draw(&effects, &config, &panel, now_us, &frame);
}

/* Returns when the strip came to rest. */
static int64_t settle(int64_t now_us)
{
	int64_t next_us;

	while ((next_us = draw(now_us)) != TIME_NEVER)
		now_us = next_us;
	return now_us;
}

static void press_anything(struct rng *rng)
{
	static const enum colour_role colours[] = { COLOUR_WHITE, COLOUR_BLACK, COLOUR_PURE_RED };

	panel.mood.kind = MOOD_ATTRACT + rng_below(rng, MOOD_LOSS - MOOD_ATTRACT + 1);
	panel.mood.colour = colours[rng_below(rng, ARRAY_SIZE(colours))];
	panel.tally = rng_below(rng, PANEL_TALLY_MAX + 1);
	panel.lamps = rng_below(rng, BUTTONS_ALL + 1);
}

static void lamps_follow_at_once_in_the_themes_colours(void **state)
{
	config.palette[COLOUR_BUTTON_1] = 0x123456;
	panel.lamps = BIT(1);
	draw(US_PER_S + 1);
	assert_memory_equal(frame.leds, ((uint32_t[]){ 0, 0, 0x123456, 0x123456, 0, 0, 0, 0, 0 }),
			    36);
}

static void play_fills_with_the_tally_and_then_needs_no_timer(void **state)
{
	panel.mood = (struct panel_mood){ MOOD_PLAY, COLOUR_PURE_GREEN };
	panel.tally = 3;
	assert_int_equal(settle(0), LIGHTS_FADE_US);
	assert_int_equal(frame.leds[8 + 5], 0x00ff00);
	assert_int_equal(frame.leds[8 + 6], 0x007f00);
}

static void sleep_is_dark_at_once_even_in_a_fade(void **state)
{
	panel.mood = (struct panel_mood){ MOOD_ATTRACT };
	draw(0);
	draw(LIGHTS_FADE_US / 2);
	assert_int_not_equal(frame.leds[20], 0);
	panel.mood.kind = MOOD_ASLEEP;
	draw(LIGHTS_FADE_US / 2);
	for (int led = 0; led < frame.count; led++)
		assert_int_equal(frame.leds[led], 0);
	settle(LIGHTS_FADE_US / 2);
}

static void the_current_stays_under_the_cap_and_lamps_do_not_dim_the_strip(void **state)
{
	struct rng rng = { 1 };
	int nearest_percent = 0;

	for (int round = 0; round < 1000; round++) {
		uint32_t last;
		int sum = 0, milliamps;

		frame.count = 1 + rng_below(&rng, LIGHTS_LEDS_MAX);
		config.max_milliamps = frame.count + rng_below(&rng, 3000);
		press_anything(&rng);
		draw(round * 300 * US_PER_MS);
		light_frame_limit(&frame, &config);
		for (int led = 0; led < frame.count; led++)
			sum += (frame.leds[led] >> 16) + (frame.leds[led] >> 8 & 255) +
			       (frame.leds[led] & 255);
		milliamps = frame.count + (sum * 20 + 254) / 255;
		assert_in_range(milliamps, 0, config.max_milliamps);
		nearest_percent = max(nearest_percent, milliamps * 100 / config.max_milliamps);

		last = frame.leds[frame.count - 1];
		panel.lamps ^= BUTTONS_ALL;
		draw(round * 300 * US_PER_MS);
		light_frame_limit(&frame, &config);
		assert_true(frame.count <= 8 || frame.leds[frame.count - 1] == last);
	}
	assert_in_range(nearest_percent, 95, 100);
}

/* Counts the turns of one LED's light. A flash is two of them. */
struct flash_count {
	double extreme;
	int direction, turns;
	int64_t turned_us[7];
};

static void meter(struct flash_count *count, uint32_t rgb, int64_t now_us)
{
	double light =
		(0.2126 * (rgb >> 16) + 0.7152 * (rgb >> 8 & 255) + 0.0722 * (rgb & 255)) / 255;
	double onward = (light - count->extreme) * count->direction;
	int kept = ARRAY_SIZE(count->turned_us);

	if (onward > 0 || onward <= -FLASH_STEP)
		count->extreme = light;
	if (onward > -FLASH_STEP)
		return;
	count->direction = -count->direction;
	count->turned_us[count->turns++ % kept] = now_us;
	if (count->turns >= kept)
		assert_true(now_us - count->turned_us[count->turns % kept] >= US_PER_S);
}

static void no_pressing_makes_the_strip_flash_more_than_three_times_a_second(void **state)
{
	struct flash_count counts[20];
	struct rng rng = { 2 };

	for (size_t led = 0; led < ARRAY_SIZE(counts); led++)
		counts[led] = (struct flash_count){ .direction = -1 };
	config.max_milliamps = 900;
	for (int64_t now_us = 0; now_us < 300 * US_PER_S; now_us += 20 * US_PER_MS) {
		if (rng_below(&rng, 4) == 0)
			press_anything(&rng);
		draw(now_us);
		light_frame_limit(&frame, &config);
		for (size_t led = 0; led < ARRAY_SIZE(counts); led++)
			meter(&counts[led], frame.leds[8 + led], now_us);
	}
	assert_true(counts[0].turns > 100);
}

static void the_bytes_are_green_red_blue_between_two_latches(void **state)
{
	static const uint8_t low[WS2812_LATCH_BYTES];
	uint8_t bytes[WS2812_BYTES_MAX];

	frame = (struct light_frame){ 1, { 0x80ff01 } };
	assert_int_equal(ws2812_encode(&frame, ORDER_GRB, bytes), 2 * sizeof(low) + 12);
	assert_memory_equal(bytes, low, sizeof(low));
	assert_memory_equal(bytes + sizeof(low), "\xee\xee\xee\xee\xe8\x88\x88\x88\x88\x88\x88\x8e",
			    12);
	assert_memory_equal(bytes + sizeof(low) + 12, low, sizeof(low));
	ws2812_encode(&frame, ORDER_BRG, bytes);
	assert_memory_equal(bytes + sizeof(low), "\x88\x88\x88\x8e\xe8\x88\x88\x88\xee\xee\xee\xee",
			    12);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup(lamps_follow_at_once_in_the_themes_colours, set_up),
		cmocka_unit_test_setup(play_fills_with_the_tally_and_then_needs_no_timer, set_up),
		cmocka_unit_test_setup(sleep_is_dark_at_once_even_in_a_fade, set_up),
		cmocka_unit_test_setup(
			the_current_stays_under_the_cap_and_lamps_do_not_dim_the_strip, set_up),
		cmocka_unit_test_setup(
			no_pressing_makes_the_strip_flash_more_than_three_times_a_second, set_up),
		cmocka_unit_test(the_bytes_are_green_red_blue_between_two_latches),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
