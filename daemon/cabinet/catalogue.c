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

/* The languages, their translations and then the texts follow the entries, in one allocation. */
static void copy_languages(struct catalogue *catalogue, const struct language *languages, int count)
{
	struct translation *translation;
	char *text;

	catalogue->languages = (void *)(catalogue->entries + catalogue->count);
	catalogue->language_count = count;
	translation = (void *)(catalogue->languages + count);
	text = (char *)translation;
	for (int i = 0; i < count; i++)
		text += languages[i].count * sizeof(*translation);

	for (int i = 0; i < count; i++) {
		const struct translation *from = languages[i].translations;

		catalogue->languages[i] = languages[i];
		catalogue->languages[i].translations = translation;
		for (size_t j = 0; j < languages[i].count; j++) {
			*translation++ = (struct translation){ from[j].message, text };
			text = stpcpy(text, from[j].text) + 1;
		}
	}
}

static size_t size_of_language(const struct language *language)
{
	size_t size = sizeof(*language);

	for (size_t i = 0; i < language->count; i++)
		size += sizeof(struct translation) + strlen(language->translations[i].text) + 1;
	return size;
}

struct catalogue *catalogue_new(const struct cabinet_options *options)
{
	static const struct language english = { .code = "en" };
	const struct language *languages = options->language_count ? options->languages : &english;
	int language_count = max(options->language_count, 1);
	size_t size = sizeof(struct catalogue);
	struct catalogue *catalogue;

	for (int i = 0; i < game_count; i++)
		size += game_with_modes(i, options->quizzes)->mode_count *
			sizeof(struct catalogue_entry);
	for (int i = 0; i < language_count; i++)
		size += size_of_language(&languages[i]);
	catalogue = calloc(1, size);
	if (!catalogue)
		return NULL;

	catalogue->idle_seconds = options->idle_seconds;
	catalogue->flash_limit = options->flash_limit;
	catalogue->initials = options->initials;
	catalogue->attract_sound = options->attract_sound;
	if (options->blocked_initials)
		catalogue->blocked_initials = *options->blocked_initials;
	if (options->levels)
		catalogue->levels = *options->levels;
	catalogue->quizzes = quiz_set_ref(options->quizzes);
	for (int i = 0; i < game_count; i++)
		add_modes(catalogue, game_with_modes(i, options->quizzes), &options->offered);
	if (!catalogue_first(catalogue, NULL))
		for (int i = 0; i < catalogue->count; i++)
			catalogue->entries[i].offered = true;
	copy_languages(catalogue, languages, language_count);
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

const struct language *catalogue_language(const struct catalogue *catalogue, const char *code)
{
	for (int i = 0; i < catalogue->language_count; i++)
		if (!strcmp(catalogue->languages[i].code, code))
			return &catalogue->languages[i];
	return catalogue->languages;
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
