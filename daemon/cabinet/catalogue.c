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

static void choose_games(struct offer *offer)
{
	for (int game = 0; game < game_count; game++) {
		offer->options.modes[game] &= all_modes(game);
		if (offer->options.modes[game])
			offer->games |= BIT(game);
	}
	if (offer->games)
		return;
	offer->games = BIT(game_count) - 1;
	for (int game = 0; game < game_count; game++)
		offer->options.modes[game] = all_modes(game);
}

static void copy_language(struct offer *offer, const struct language *language)
{
	char *text = (char *)(offer->translations + language->count);

	for (size_t i = 0; i < language->count; i++) {
		offer->translations[i] =
			(struct translation){ language->translations[i].word, text };
		text = stpcpy(text, language->translations[i].text) + 1;
	}
	offer->language = (struct language){ offer->translations, language->count };
	offer->options.language = &offer->language;
}

struct offer *offer_new(const struct cabinet_options *options)
{
	static const struct language english;
	const struct language *language = options->language ?: &english;
	size_t size = sizeof(struct offer);
	struct offer *offer;

	for (size_t i = 0; i < language->count; i++)
		size += sizeof(struct translation) + strlen(language->translations[i].text) + 1;
	offer = calloc(1, size);
	if (!offer)
		return NULL;

	offer->options = *options;
	if (options->levels) {
		offer->levels = *options->levels;
		offer->options.levels = &offer->levels;
	}
	copy_language(offer, language);
	choose_games(offer);
	return offer;
}

struct contest offer_contest(const struct offer *offer, int game, int mode)
{
	bool eased = offer->options.flash_limit && games[game]->modes[mode].eased_by_flash_limit;

	return (struct contest){ game, mode, eased };
}

int choice_step(unsigned int choices, int from, int step)
{
	do {
		from = (from + step) & 31;
	} while (!(choices & BIT(from)));
	return from;
}
