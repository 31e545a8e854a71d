// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/catalogue.h"

#include <stdlib.h>
#include <string.h>

#define for_each_entry(entry, catalogue)                                 \
	for (const struct catalogue_entry *entry = (catalogue)->entries; \
	     (entry) < (catalogue)->entries + (catalogue)->count; (entry)++)

void cabinet_default_options(struct cabinet_options *options)
{
	*options = (struct cabinet_options){
		.idle_seconds = IDLE_SECONDS_DEFAULT,
		.flash_limit = true,
		.initials = true,
	};
}

bool mode_list_has(const struct mode_list *list, const char *game, const char *mode)
{
	for (size_t i = 0; i < list->count; i++) {
		const struct mode_id *id = &list->ids[i];

		if (!strcasecmp(id->game, game) && (!*id->mode || !strcasecmp(id->mode, mode)))
			return true;
	}
	return false;
}

static void add_modes(struct catalogue *catalogue, const struct game *game,
		      const struct mode_list *offered)
{
	for (int mode = 0; mode < game->mode_count; mode++)
		catalogue->entries[catalogue->count++] = (struct catalogue_entry){
			.game = game,
			.mode = &game->modes[mode],
			.leaderboard = leaderboard_of(game, mode, catalogue->flash_limit),
			.offered = mode_list_has(offered, game->name, game->modes[mode].name),
		};
}

/* The translations and their texts go after the entries, in the same allocation. */
static void copy_language(struct catalogue *catalogue, const struct language *language)
{
	struct translation *translations = (void *)(catalogue->entries + catalogue->count);
	char *text = (char *)(translations + language->count);

	for (size_t i = 0; i < language->count; i++) {
		translations[i] = (struct translation){ language->translations[i].message, text };
		text = stpcpy(text, language->translations[i].text) + 1;
	}
	catalogue->language = *language;
	catalogue->language.translations = translations;
}

struct catalogue *catalogue_new(const struct cabinet_options *options)
{
	static const struct language english;
	const struct language *language = options->language ?: &english;
	size_t size = sizeof(struct catalogue);
	struct catalogue *catalogue;

	for (int i = 0; i < game_count; i++)
		size += game_with_modes(i, options->quizzes)->mode_count *
			sizeof(struct catalogue_entry);
	for (size_t i = 0; i < language->count; i++)
		size += sizeof(struct translation) + strlen(language->translations[i].text) + 1;
	catalogue = calloc(1, size);
	if (!catalogue)
		return NULL;

	catalogue->idle_seconds = options->idle_seconds;
	catalogue->flash_limit = options->flash_limit;
	catalogue->initials = options->initials;
	catalogue->attract_sound = options->attract_sound;
	if (options->levels)
		catalogue->levels = *options->levels;
	catalogue->quizzes = quiz_set_ref(options->quizzes);
	for (int i = 0; i < game_count; i++)
		add_modes(catalogue, game_with_modes(i, options->quizzes), &options->offered);
	if (!catalogue_first(catalogue, NULL))
		for (int i = 0; i < catalogue->count; i++)
			catalogue->entries[i].offered = true;
	copy_language(catalogue, language);
	return catalogue_ref(catalogue);
}

struct catalogue *catalogue_ref(struct catalogue *catalogue)
{
	catalogue->references++;
	return catalogue;
}

void catalogue_unref(struct catalogue *catalogue)
{
	if (!catalogue || --catalogue->references)
		return;
	quiz_set_unref(catalogue->quizzes);
	free(catalogue);
}

const struct catalogue_entry *catalogue_find(const struct catalogue *catalogue, const char *game,
					     const char *mode)
{
	for_each_entry(entry, catalogue)
		if (!strcmp(entry->game->name, game) && !strcmp(entry->mode->name, mode))
			return entry;
	return NULL;
}

const struct catalogue_entry *catalogue_first(const struct catalogue *catalogue, const char *game)
{
	for_each_entry(entry, catalogue)
		if (entry->offered && (!game || !strcmp(entry->game->name, game)))
			return entry;
	return NULL;
}

/* The nearest offered entry that is, or is not, of the game of @from. Failing that, @from. */
static const struct catalogue_entry *neighbour(const struct catalogue *catalogue,
					       const struct catalogue_entry *from, int step,
					       bool same_game)
{
	const struct catalogue_entry *entry = from;
	int count = catalogue->count;

	do {
		entry = &catalogue->entries[(entry - catalogue->entries + step + count) % count];
	} while (entry != from && (!entry->offered || (entry->game == from->game) != same_game));
	return entry;
}

const struct catalogue_entry *catalogue_step_mode(const struct catalogue *catalogue,
						  const struct catalogue_entry *from, int step)
{
	return neighbour(catalogue, from, step, true);
}

const struct catalogue_entry *catalogue_step_game(const struct catalogue *catalogue,
						  const struct catalogue_entry *from, int step)
{
	return catalogue_first(catalogue, neighbour(catalogue, from, step, false)->game->name);
}

int catalogue_mode_count(const struct catalogue *catalogue, const struct game *game)
{
	int count = 0;

	for_each_entry(entry, catalogue)
		count += entry->offered && entry->game == game;
	return count;
}

int catalogue_game_count(const struct catalogue *catalogue)
{
	const struct game *last = NULL;
	int count = 0;

	for_each_entry(entry, catalogue) {
		if (entry->offered && entry->game != last) {
			last = entry->game;
			count++;
		}
	}
	return count;
}
