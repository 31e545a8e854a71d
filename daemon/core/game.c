// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/game.h"

#include <errno.h>
#include <strings.h>

const char *const game_state_names[] = {
	[GAME_READY] = "ready",
	[GAME_PLAYING] = "playing",
	[GAME_WON] = "won",
	[GAME_LOST] = "lost",
};

int game_find_mode(const struct game *game, const char *name)
{
	for (int mode = 0; mode < game->mode_count; mode++)
		if (strcasecmp(game->modes[mode].name, name) == 0)
			return mode;
	return -ENOENT;
}
