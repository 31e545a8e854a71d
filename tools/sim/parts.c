// SPDX-License-Identifier: GPL-2.0-or-later
#include "parts.h"

void parts_notify(struct parts *parts, const struct cabinet_event *event, int64_t now_us)
{
	struct relay_pulse pulse = relay_pulse_for(parts->config.relays, event);

	if (pulse.length_ms && pulse.relay < SIM_RELAYS)
		parts->off_us[pulse.relay] =
			max(parts->off_us[pulse.relay], now_us) + pulse.length_ms * US_PER_MS;
}

void parts_show(struct parts *parts, struct simulator *sim, int64_t now_us)
{
	lcd_layout_fill(&parts->layout, &sim->panel, sim->lcd_shape, now_us, &sim->lcd);
	/* The drawn buttons have lamps of their own. */
	parts->config.lights.lamp_leds = 0;
	sim->strip.count = SIM_STRIP_LEDS;
	light_effects_draw(&parts->effects, &parts->config.lights, &sim->panel, now_us,
			   &sim->strip);
	sim->digits_brightness = parts->config.digits_brightness ?: 100;
	sim->relays = 0;
	for (int relay = 0; relay < SIM_RELAYS; relay++)
		sim->relays |= now_us < parts->off_us[relay] ? BIT(relay) : 0;
}
