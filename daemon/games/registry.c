// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/registry.h"

#include <errno.h>
#include <strings.h>

#include "util/fuzzy_match.h"

#define GAME(table) extern const struct game table;
#include "games/registry.def"
#undef GAME

const struct game *const games[] = {
#define GAME(table) &table,
#include "games/registry.def" // NOLINT(readability-duplicate-include)
#undef GAME
};

const int game_count = ARRAY_SIZE(games);

const struct game *game_with_modes(int index, const struct quiz_set *quizzes)
{
	return games[index] == &quiz_game && quizzes ? &quizzes->game : games[index];
}

int game_find(const char *name)
{
	for (int game = 0; game < game_count; game++)
		if (strcasecmp(games[game]->name, name) == 0)
			return game;
	return -ENOENT;
}

int game_lookup(const char *name, struct error *err)
{
	struct suggestion suggestion = { .typed = name };
	int game = game_find(name);

	if (game >= 0)
		return game;
	for (game = 0; game < game_count; game++)
		suggestion_offer(&suggestion, games[game]->name);
	return error_set(err, -EINVAL, "there is no game '%.40s'%s", name,
			 suggestion_clause(&suggestion));
}

int game_lookup_mode(const struct game *game, const char *name, struct error *err)
{
	struct suggestion suggestion = { .typed = name };
	int mode = game_find_mode(game, name);

	if (mode >= 0)
		return mode;
	if (!game->mode_count)
		return error_set(err, -EINVAL, "there is no CSV file in the folder of quizzes");
	for (mode = 0; mode < game->mode_count; mode++)
		suggestion_offer(&suggestion, game->modes[mode].name);
	return error_set(err, -EINVAL, "%s has no mode '%.40s'%s", game->name, name,
			 suggestion_clause(&suggestion));
}
