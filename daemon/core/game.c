// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/game.h"

#include <errno.h>
#include <string.h>

const char *const game_state_names[] = {
	[GAME_READY] = "ready",
	[GAME_PLAYING] = "playing",
	[GAME_WON] = "won",
	[GAME_LOST] = "lost",
};

bool mode_name_is_valid(const char *name)
{
	size_t length = strlen(name);
	uint32_t c;

	if (!length || length >= MODE_NAME_SIZE || name[0] == ' ' || name[length - 1] == ' ')
		return false;
	while ((c = utf8_next(&name)))
		if (c < ' ' || c == '/' || (c >= 0x7f && c < 0xa0) || c == UTF8_REPLACEMENT)
			return false;
	return true;
}

int game_find_mode(const struct game *game, const char *name)
{
	for (int mode = 0; mode < game->mode_count; mode++)
		if (strcasecmp(game->modes[mode].name, name) == 0)
			return mode;
	return -ENOENT;
}
