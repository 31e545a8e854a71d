// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/registry.h"

#include <assert.h>
#include <errno.h>
#include <strings.h>

#define GAME(table) extern const struct game table;
#include "games/registry.def"
#undef GAME

const struct game *const games[] = {
#define GAME(table) &table,
#include "games/registry.def" // NOLINT(readability-duplicate-include)
#undef GAME
};

const int game_count = ARRAY_SIZE(games);

static_assert(ARRAY_SIZE(games) <= GAMES_MAX, "raise GAMES_MAX");

int game_find(const char *name)
{
	for (int game = 0; game < game_count; game++)
		if (strcasecmp(games[game]->name, name) == 0)
			return game;
	return -ENOENT;
}
