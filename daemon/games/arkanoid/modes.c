// SPDX-License-Identifier: GPL-2.0-or-later
/* Arkanoid's table: its modes and its words. */
#include "games/arkanoid/arkanoid.h"

const struct message arkanoid_messages[ARKANOID_MESSAGE_COUNT] = {
#define MESSAGE(name, key, english) { key, english },
#include "games/arkanoid/messages.def"
#undef MESSAGE
};

#define MESSAGE(name) (&arkanoid_messages[ARKANOID_MSG_##name])
#define MODE(text, id) .name = text, MESSAGE(id), MESSAGE(id##_DESCRIPTION)

#define ONE_BUTTON                                                                          \
	{                                                                                   \
		ONE_BUTTON_GLIDE, PADDLE_SPEED / 2, .fire = LAUNCH_BUTTON, .fire_steps = 30 \
	}

static const struct instructions instructions = {
	.goal = MESSAGE(GOAL),
	.buttons = { MESSAGE(LEFT), MESSAGE(LAUNCH), MESSAGE(RIGHT), NULL },
	.one_button = ONE_BUTTON,
	.leave_chord = BUTTONS_ALL,
	.fire = BIT(BUTTON_UP),
};

static const struct instructions campaign_instructions = {
	.goal = MESSAGE(CAMPAIGN_GOAL),
	.buttons = { MESSAGE(LEFT), MESSAGE(FIRE), MESSAGE(RIGHT), NULL },
	.one_button = ONE_BUTTON,
	.never_waits = true,
	.leave_chord = BUTTONS_ALL,
	.fire = BIT(BUTTON_UP),
};

static const struct instructions duel_instructions = {
	.goal = MESSAGE(DUEL_GOAL),
	.buttons = { MESSAGE(UP), MESSAGE(DOWN), MESSAGE(UP), MESSAGE(DOWN) },
	.leave_chord = BUTTONS_ALL,
	.up_and_down = true,
	.never_waits = true,
};

static const struct game_mode modes[] = {
	[ARKANOID_CLASSIC] = { MODE("classic", CLASSIC), &instructions, &arkanoid_ops },
	[ARKANOID_ARCADE] = { MODE("arcade", ARCADE), &instructions, &arkanoid_ops },
	[ARKANOID_CAMPAIGN] = { MODE("campaign", CAMPAIGN), &campaign_instructions,
				&arkanoid_campaign_ops, .featured = true },
	[ARKANOID_DUEL] = { MODE("duel", DUEL), &duel_instructions, &arkanoid_duel_ops,
			    .two_players = true },
};

const struct game arkanoid_game = {
	.name = "arkanoid",
	.rules = 1,
	.modes = modes,
	.mode_count = ARRAY_SIZE(modes),

	.messages = { arkanoid_messages, ARKANOID_MESSAGE_COUNT },
	.title = MESSAGE(TITLE),
	.thumbnail = PICTURE_ARKANOID_THUMBNAIL,
	.colour = COLOUR_ORANGE,
	.music = true,
};
