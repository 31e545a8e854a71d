// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/backend_select.h"

static struct choice take(enum board_way way)
{
	return (struct choice){ .way = way };
}

static struct choice wait_because(const char *reason, const char *hint)
{
	return (struct choice){ .way = BOARD_AUTO, .reason = reason, .hint = hint };
}

static struct choice choose_for_stock(const struct circumstances *now)
{
	if (now->configured == BOARD_MODULE)
		return wait_because(
			"the settings ask for the module, but the overlay is the stock one",
			"Change the overlay, or the way in the [board] settings.");
	if (!now->bound)
		return wait_because("gpio-keys has not taken the board",
				    "Run 'gameboardctl doctor'.");
	return take(BOARD_STOCK);
}

/*
 * The module's probe fails for good if one line is taken, so libgpiod comes last. Once it has the
 * lines it keeps them: a module that is loaded after that has failed already.
 */
static struct choice choose_for_gameboard(const struct circumstances *now)
{
	bool automatic = now->configured == BOARD_AUTO;

	if (now->configured == BOARD_STOCK)
		return wait_because(
			"the settings ask for the stock drivers, but the overlay is not theirs",
			"Change the overlay, or the way in the [board] settings.");
	if (now->bound)
		return take(BOARD_MODULE);
	if (automatic && (now->in_use == BOARD_LIBGPIOD || !now->module_expected))
		return take(BOARD_LIBGPIOD);
	if (now->module_loaded)
		return wait_because("the module is loaded, but has not taken the board",
				    "'journalctl -k' or 'gameboardctl doctor' says why.");
	return wait_because("waiting for the module", "Load it with 'modprobe gameboard'.");
}

struct choice choose_way(const struct circumstances *circumstances)
{
	if (circumstances->binding == BINDING_NONE)
		return wait_because("no board in the device tree",
				    "Run 'gameboardctl setup', and restart the computer.");
	if (circumstances->configured == BOARD_LIBGPIOD && circumstances->bound)
		return wait_because("the settings ask for libgpiod, but a driver has the board",
				    "Unload and blacklist the driver, or set [board] way = auto.");
	if (circumstances->configured == BOARD_LIBGPIOD)
		return take(BOARD_LIBGPIOD);
	if (circumstances->binding == BINDING_STOCK)
		return choose_for_stock(circumstances);
	return choose_for_gameboard(circumstances);
}
