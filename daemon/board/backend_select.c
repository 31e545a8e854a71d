// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/backend_select.h"

static struct backend_selection take(enum board_backend backend)
{
	return (struct backend_selection){ .backend = backend };
}

static struct backend_selection wait_because(const char *reason, const char *hint)
{
	return (struct backend_selection){ .backend = BOARD_AUTO, .reason = reason, .hint = hint };
}

static struct backend_selection select_for_stock(const struct probe_state *now)
{
	if (now->configured == BOARD_MODULE)
		return wait_because(
			"the settings ask for the module, but the overlay is the stock one",
			"Change the overlay, or the setting [board] way.");
	if (!now->bound)
		return wait_because("gpio-keys has not taken the board",
				    "Run 'gameboardctl doctor'.");
	return take(BOARD_STOCK);
}

/*
 * The module cannot bind while libgpiod holds the four buttons, so libgpiod is the last resort.
 * Once in use it stays: a module that probes later fails to bind.
 */
static struct backend_selection select_for_gameboard(const struct probe_state *now)
{
	bool automatic = now->configured == BOARD_AUTO;

	if (now->configured == BOARD_STOCK)
		return wait_because(
			"the settings ask for the stock drivers, but the overlay is not theirs",
			"Change the overlay, or the setting [board] way.");
	if (now->bound)
		return take(BOARD_MODULE);
	if (automatic && (now->in_use == BOARD_LIBGPIOD || !now->module_expected))
		return take(BOARD_LIBGPIOD);
	if (now->module_loaded)
		return wait_because("the module is loaded, but has not taken the board",
				    "'journalctl -k' or 'gameboardctl doctor' says why.");
	return wait_because("waiting for the module", "Load it with 'modprobe gameboard'.");
}

struct backend_selection backend_select(const struct probe_state *state)
{
	if (state->binding == BINDING_NONE)
		return wait_because("no board in the device tree",
				    "Run 'gameboardctl setup', and restart the computer.");
	if (state->configured == BOARD_LIBGPIOD && state->bound)
		return wait_because("the settings ask for libgpiod, but a driver has the board",
				    "Unload and blacklist the driver, or set [board] way = auto.");
	if (state->configured == BOARD_LIBGPIOD)
		return take(BOARD_LIBGPIOD);
	if (state->binding == BINDING_STOCK)
		return select_for_stock(state);
	return select_for_gameboard(state);
}
