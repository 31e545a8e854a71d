// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/controls.h"

#include "cabinet/cabinet.h"

#define STEERING (BIT(BUTTON_LEFT) | BIT(BUTTON_RIGHT))

/* clang-format off */
const char *const control_names[CONTROL_COUNT] = {
	"yellow", "red", "green", "blue",
	"button1", "button2", "button3", "button4",
	"left", "up", "right", "down",
	"confirm", "back",
	"coin", "service", "paddle", "unused",
};
/* clang-format on */

struct button_roles button_roles_of(const struct cabinet_status *status)
{
	struct button_roles roles = {};
	const struct game_mode *mode;

	if (status->testing_buttons)
		return roles;
	if (status->view != VIEW_GAME)
		return (struct button_roles){ .menu = true, .fire = BIT(BUTTON_DOWN) };

	mode = &status->game->modes[status->instance.mode];
	roles.duel = mode->two_players;
	roles.up_and_down = mode->instructions->up_and_down;
	roles.fire = mode->instructions->fire;
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (!mode->instructions->buttons[button])
			roles.unused |= BIT(button);
	return roles;
}

/* Each player has two buttons, and cannot reach the other's. */
static unsigned int duel_button(const struct button_roles *roles, enum control control,
				enum player player)
{
	int first = player == PLAYER_TWO ? 2 : 0;

	if (control == (roles->up_and_down ? CONTROL_UP : CONTROL_LEFT))
		return BIT(first);
	if (control == (roles->up_and_down ? CONTROL_DOWN : CONTROL_RIGHT))
		return BIT(first + 1);
	if (control > CONTROL_BUTTON4)
		return 0;
	if (player == PLAYER_SHARED)
		return BIT(control_place(control));
	return BIT(first + (control_place(control) != BUTTON_LEFT));
}

/* A menu's list may run across or down, so the stick moves through it either way. */
static unsigned int stick_button(const struct button_roles *roles, enum button direction)
{
	if (roles->menu)
		return BIT(direction <= BUTTON_UP ? BUTTON_LEFT : BUTTON_RIGHT);
	return BIT(direction) & (roles->fire ? STEERING : BUTTONS_ALL);
}

unsigned int control_button(const struct button_roles *roles, enum control control,
			    enum player player)
{
	unsigned int own = BIT(control_place(control));

	if (roles->duel)
		return duel_button(roles, control, player);
	if (control <= CONTROL_BLUE)
		return own;
	if (control <= CONTROL_BUTTON4)
		return roles->fire && own & (STEERING | roles->unused) ? roles->fire : own;
	if (control_is_direction(control))
		return stick_button(roles, control_place(control));
	if (control == CONTROL_CONFIRM)
		return roles->fire;
	return control == CONTROL_BACK && roles->menu ? BIT(BUTTON_UP) : 0;
}
