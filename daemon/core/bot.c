// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/bot.h"

int bot_decide(struct bot *bot, const struct game_instance *instance,
	       struct input inputs[BUTTON_COUNT])
{
	int64_t game_us = instance_game_us(instance);
	unsigned int wanted = instance->ops->autoplay(instance->state, bot, game_us);
	int count = 0;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (bot->held & ~wanted & BIT(button)) {
			inputs[count++] =
				(struct input){ instance->now_us, INPUT_RELEASE, button, 0 };
			bot->released_us = game_us;
		}
	}
	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (wanted & ~bot->held & BIT(button)) {
			inputs[count++] =
				(struct input){ instance->now_us, INPUT_PRESS, button, 0 };
			bot->pressed_us = game_us;
		}
	}
	bot->held = wanted;
	return count;
}
