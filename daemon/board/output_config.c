// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/output_config.h"

#include "render/palette.h"

const char *const colour_order_names[ORDER_COUNT] = { "grb", "rgb", "brg", "bgr", "gbr", "rbg" };

const char *const relay_choices[1 + RELAY_COUNT] = { "none",   "relay0", "relay1",
						     "relay2", "relay3", "relay4",
						     "relay5", "relay6", "relay7" };

void lights_config_set_theme(struct lights_config *config, const struct theme *theme)
{
	for (int role = 0; role < COLOUR_COUNT; role++)
		config->palette[role] = theme_colour(theme, role) & RGB_MASK;
}
