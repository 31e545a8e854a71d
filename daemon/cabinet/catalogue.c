// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/catalogue.h"

#include <stdlib.h>
#include <string.h>

static unsigned int all_modes(int game)
{
	return BIT(games[game]->mode_count) - 1;
}

void cabinet_default_options(struct cabinet_options *options)
{
	*options = (struct cabinet_options){
		.idle_seconds = IDLE_SECONDS_DEFAULT,
		.flash_limit = true,
		.initials = true,
	};
	for (int game = 0; game < game_count; game++)
		options->modes[game] = all_modes(game);
}

static void choose_games(struct catalogue *catalogue)
{
	for (int game = 0; game < game_count; game++) {
		catalogue->options.modes[game] &= all_modes(game);
		if (catalogue->options.modes[game])
			catalogue->games |= BIT(game);
	}
	if (catalogue->games)
		return;
	catalogue->games = BIT(game_count) - 1;
	for (int game = 0; game < game_count; game++)
		catalogue->options.modes[game] = all_modes(game);
}

static void copy_language(struct catalogue *catalogue, const struct language *language)
{
	char *text = (char *)(catalogue->translations + language->count);

	for (size_t i = 0; i < language->count; i++) {
		catalogue->translations[i] =
			(struct translation){ language->translations[i].message, text };
		text = stpcpy(text, language->translations[i].text) + 1;
	}
	catalogue->language = (struct language){ catalogue->translations, language->count };
	catalogue->options.language = &catalogue->language;
}

struct catalogue *catalogue_new(const struct cabinet_options *options)
{
	static const struct language english;
	const struct language *language = options->language ?: &english;
	size_t size = sizeof(struct catalogue);
	struct catalogue *catalogue;

	for (size_t i = 0; i < language->count; i++)
		size += sizeof(struct translation) + strlen(language->translations[i].text) + 1;
	catalogue = calloc(1, size);
	if (!catalogue)
		return NULL;

	catalogue->options = *options;
	if (options->levels) {
		catalogue->levels = *options->levels;
		catalogue->options.levels = &catalogue->levels;
	}
	copy_language(catalogue, language);
	choose_games(catalogue);
	return catalogue;
}

struct leaderboard catalogue_leaderboard(const struct catalogue *catalogue, int game, int mode)
{
	bool flash_limited =
		catalogue->options.flash_limit && games[game]->modes[mode].affected_by_flash_limit;

	return (struct leaderboard){ game, mode, flash_limited };
}

int choice_step(unsigned int choices, int from, int step)
{
	do {
		from = (from + step) & 31;
	} while (!(choices & BIT(from)));
	return from;
}
