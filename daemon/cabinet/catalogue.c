// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/catalogue.h"

#include <stdlib.h>
#include <string.h>

#define for_each_entry(entry, catalogue)                                 \
	for (const struct catalogue_entry *entry = (catalogue)->entries; \
	     (entry) < (catalogue)->entries + (catalogue)->count; (entry)++)

#define VARIANTS 4
#define VARIANT_SLOWER 1
#define VARIANT_ONE_BUTTON 2

/* The entries of each variant follow it in one allocation, and then the languages. */
struct catalogue_set {
	int references;
	struct level_set levels;
	struct catalogue variants[VARIANTS];
	struct catalogue_entry entries[];
};

void cabinet_default_options(struct cabinet_options *options)
{
	*options = (struct cabinet_options){
		.idle_seconds = IDLE_SECONDS_DEFAULT,
		.flash_limit = true,
		.initials = true,
		.speed_percent = 100,
		.scan_ms = SCAN_MS_DEFAULT,
	};
}

/* The index of the first of @list that covers the mode, or -1. A NULL @mode is any. */
static int mode_list_find(const struct mode_list *list, const char *game, const char *mode)
{
	for (size_t i = 0; i < list->count; i++) {
		const struct mode_id *id = &list->ids[i];

		if (!strcasecmp(id->game, game) &&
		    (!mode || !*id->mode || !strcasecmp(id->mode, mode)))
			return (int)i;
	}
	return -1;
}

bool mode_list_has(const struct mode_list *list, const char *game, const char *mode)
{
	return mode_list_find(list, game, mode) >= 0;
}

static bool is_added(const struct catalogue *catalogue, const struct game_mode *mode)
{
	for_each_entry(entry, catalogue)
		if (entry->mode == mode)
			return true;
	return false;
}

static void add_mode(struct catalogue *catalogue, const struct game *game, int mode, bool offered)
{
	if (!is_added(catalogue, &game->modes[mode]))
		catalogue->entries[catalogue->count++] = (struct catalogue_entry){
			.game = game,
			.mode = &game->modes[mode],
			.leaderboard = leaderboard_of(game, mode, catalogue->flash_limit),
			.offered = offered,
		};
}

/* The mode called @name; or, if that is empty, all of them, the featured first. */
static void offer_modes(struct catalogue *catalogue, const struct game *game, const char *name,
			int attract_place)
{
	int first = catalogue->count, shown;

	for (int featured = 1; featured >= 0; featured--)
		for (int mode = 0; mode < game->mode_count; mode++)
			if (game->modes[mode].featured == featured &&
			    (!*name || !strcasecmp(name, game->modes[mode].name)))
				add_mode(catalogue, game, mode, true);

	/* Attract shows one of them, with high scores if possible. */
	for (shown = first; shown < catalogue->count - 1; shown++)
		if (mode_keeps_scores(catalogue->entries[shown].mode))
			break;
	if (shown < catalogue->count)
		catalogue->entries[shown].attract_place = attract_place;
}

static void add_listed_game(struct catalogue *catalogue, const struct game *game,
			    const struct mode_list *list)
{
	for (size_t i = 0; i < list->count; i++)
		if (!strcasecmp(list->ids[i].game, game->name))
			offer_modes(catalogue, game, list->ids[i].mode, (int)i + 1);
	for (int mode = 0; mode < game->mode_count; mode++)
		add_mode(catalogue, game, mode, false);
}

/* Each game where @list first names it, and then those that it does not. */
static void add_listed_games(struct catalogue *catalogue, const struct mode_list *list)
{
	for (size_t place = 0; place <= list->count; place++)
		for (int i = 0; i < game_count; i++)
			if (mode_list_find(list, games[i]->name, NULL) ==
			    (place < list->count ? (int)place : -1))
				add_listed_game(catalogue, game_with_modes(i, catalogue->quizzes),
						list);
}

static bool has_featured_mode(const struct game *game)
{
	for (int mode = 0; mode < game->mode_count; mode++)
		if (game->modes[mode].featured)
			return true;
	return false;
}

/* The games keep their places in the menu, but attract begins with those that have a featured mode. */
static void offer_everything(struct catalogue *catalogue)
{
	catalogue->count = 0;
	for (int i = 0; i < game_count; i++)
		offer_modes(catalogue, game_with_modes(i, catalogue->quizzes), "",
			    1 + i + (has_featured_mode(games[i]) ? 0 : game_count));
}

static bool offers_one_player(const struct catalogue *catalogue)
{
	for_each_entry(entry, catalogue)
		if (entry->offered && !entry->mode->two_players)
			return true;
	return false;
}

/* Derive a variant from the plain one. One button drops the duels, unless nothing else is left. */
static void make_variant(struct catalogue_set *set, int index)
{
	const struct catalogue *plain = set->variants;
	struct catalogue *variant = &set->variants[index];
	bool alone = index & VARIANT_ONE_BUTTON && offers_one_player(plain);

	*variant = *plain;
	variant->entries += (size_t)index * plain->count;
	for (int i = 0; i < plain->count; i++) {
		struct catalogue_entry *entry = &variant->entries[i];

		*entry = plain->entries[i];
		entry->leaderboard.slower = index & VARIANT_SLOWER && !entry->mode->less_is_better;
		entry->leaderboard.one_button =
			index & VARIANT_ONE_BUTTON && !entry->mode->two_players;
		entry->offered &= !(alone && entry->mode->two_players);
	}
}

/* After the entries come the languages, then their translations, and then the texts. */
static void copy_languages(struct catalogue *catalogue, const struct language *languages, int count)
{
	struct translation *translation;
	char *text;

	catalogue->languages = (void *)(catalogue->entries + (size_t)VARIANTS * catalogue->count);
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
	size_t size = sizeof(struct catalogue_set);
	struct catalogue_set *set;
	struct catalogue *catalogue;

	for (int i = 0; i < game_count; i++)
		size += game_with_modes(i, options->quizzes)->mode_count *
			sizeof(struct catalogue_entry) * VARIANTS;
	for (int i = 0; i < language_count; i++)
		size += size_of_language(&languages[i]);
	set = calloc(1, size);
	if (!set)
		return NULL;

	catalogue = set->variants;
	catalogue->set = set;
	catalogue->entries = set->entries;
	catalogue->idle_seconds = options->idle_seconds;
	catalogue->flash_limit = options->flash_limit;
	catalogue->initials = options->initials;
	catalogue->attract_sound = options->attract_sound;
	if (options->blocked_initials)
		catalogue->blocked_initials = *options->blocked_initials;
	catalogue->quick_start = options->quick_start;
	catalogue->time_limit_seconds = options->time_limit_seconds;
	catalogue->speed_percent = options->speed_percent ?: 100;
	catalogue->one_button = options->one_button;
	catalogue->scan_ms = options->scan_ms ?: SCAN_MS_DEFAULT;
	if (options->levels && options->levels->count) {
		set->levels = *options->levels;
		catalogue->levels = &set->levels;
	}
	catalogue->quizzes = quiz_set_ref(options->quizzes);
	add_listed_games(catalogue, &options->offered);
	if (!catalogue_first(catalogue, NULL))
		offer_everything(catalogue);
	copy_languages(catalogue, languages, language_count);
	for (int i = 1; i < VARIANTS; i++)
		make_variant(set, i);
	set->references = 1;
	return catalogue_variant(catalogue, catalogue->speed_percent < 100, options->one_button);
}

struct catalogue *catalogue_ref(struct catalogue *catalogue)
{
	catalogue->set->references++;
	return catalogue;
}

void catalogue_unref(struct catalogue *catalogue)
{
	if (!catalogue || --catalogue->set->references)
		return;
	quiz_set_unref(catalogue->quizzes);
	free(catalogue->set);
}

struct catalogue *catalogue_variant(const struct catalogue *catalogue, bool slower, bool one_button)
{
	return &catalogue->set->variants[slower * VARIANT_SLOWER + one_button * VARIANT_ONE_BUTTON];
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

/* Of the entries whose place in attract is after @place, the first; or NULL. */
static const struct catalogue_entry *shown_after(const struct catalogue *catalogue, int place)
{
	const struct catalogue_entry *next = NULL;

	for_each_entry(entry, catalogue)
		if (entry->offered && entry->attract_place > place &&
		    (!next || entry->attract_place < next->attract_place))
			next = entry;
	return next;
}

const struct catalogue_entry *catalogue_next_in_attract(const struct catalogue *catalogue,
							const struct catalogue_entry *from)
{
	return shown_after(catalogue, from ? from->attract_place : 0) ?: shown_after(catalogue, 0);
}

unsigned int catalogue_withheld_modes(const struct catalogue *catalogue, const struct game *game)
{
	unsigned int withheld = 0;
	bool has_menu = false;

	for_each_entry(entry, catalogue)
		has_menu |= entry->game == game && entry->mode->unscored;
	for_each_entry(entry, catalogue)
		if (has_menu && entry->game == game && !entry->offered)
			withheld |= BIT(entry->mode - game->modes);
	return withheld;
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
