// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/load.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/sound_file.h"
#include "config/setting_types.h"
#include "content/language.h"
#include "content/levels.h"
#include "content/quizzes.h"
#include "content/theme.h"
#include "render/letters.h"
#include "util/file.h"

static void note_mistake(void *context, const struct error *err)
{
	struct settings_load *load = context;

	if (settings_load_is_clean(load))
		load->first_mistake = *err;
	error_report(&load->listener, err);
}

static void note_bad_line(void *context, const struct error *err)
{
	((struct settings_load *)context)->bad_lines++;
	note_mistake(context, err);
}

/* load->warning collects as many warnings as fit whole. */
static void note_warning(void *context, const struct error *err)
{
	struct settings_load *load = context;
	char *end = strchr(load->warning.text, '\0');
	const char *separator = end == load->warning.text ? "" : "\nwarning: ";

	if (strlen(separator) + strlen(err->text) <
	    sizeof(load->warning.text) - (end - load->warning.text))
		stpcpy(stpcpy(end, separator), err->text);
	error_report(&load->warnings, err);
}

/* Warn of a missing @folder, unless it is the default, which need not exist. */
static void note_missing_folder(struct settings_load *load, const char *key, const char *folder,
				const char *usual)
{
	struct error err;

	if (strcmp(folder, usual) == 0)
		return;
	error_set(&err, 0, "%s: there is no folder %s%s", key, load->root ?: "", folder);
	note_warning(load, &err);
}

static const char *root_of_files(const struct settings_load *load)
{
	return load->path ? NULL : load->root;
}

static int read_file(struct settings_load *load, struct settings *settings, const char *path,
		     struct error *err)
{
	FILE *file;
	int ret = file_open_input(root_of_files(load), path, &file, err);

	if (ret < 0)
		return ret;
	conf_read(&settings->schema, settings, file, path,
		  &(struct error_listener){ note_bad_line, load });
	fclose(file);
	return 0;
}

static int is_drop_in(const struct dirent *entry)
{
	return fnmatch("*.conf", entry->d_name, FNM_PERIOD | FNM_CASEFOLD) == 0;
}

/* Windows hides the ".txt" that Notepad adds. */
static int is_boot_settings(const struct dirent *entry)
{
	return fnmatch("gameboard.conf?(.txt)", entry->d_name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

/* Returns a negative errno value, with @err, if @folder cannot be listed. */
static int read_folder(struct settings_load *load, struct settings *settings, const char *folder,
		       int (*wanted)(const struct dirent *), struct error *err)
{
	struct dirent **entries = NULL;
	int count = file_list(root_of_files(load), folder, wanted, alphasort, &entries, err);

	for (int i = 0; i < count; i++) {
		char path[PATH_MAX + NAME_MAX + 2];

		snprintf(path, sizeof(path), "%s/%s", folder, entries[i]->d_name);
		if (read_file(load, settings, path, err) < 0)
			note_bad_line(load, err);
		free(entries[i]);
	}
	free(entries);
	return count;
}

static void read_drop_ins(struct settings_load *load, struct settings *settings)
{
	char folder[PATH_MAX];
	struct error err;
	int ret;

	snprintf(folder, sizeof(folder), "%s.d", load->path ?: SETTINGS_PATH);
	ret = read_folder(load, settings, folder, is_drop_in, &err);
	if (ret < 0 && ret != -ENOENT)
		note_bad_line(load, &err);
	/* Some systems close their boot partition to all but root, which is no fault. */
	if (!load->path)
		read_folder(load, settings, SETTINGS_BOOT_FOLDER, is_boot_settings, &err);
}

/* The last good settings, in place of @skipping, which is freed. Without memory, @skipping. */
static struct settings *fall_back(struct settings_load *load, struct settings *skipping)
{
	FILE *file = fmemopen((char *)load->last_good, strlen(load->last_good), "r");
	struct settings *settings = file ? settings_new() : NULL;

	/* The last good settings can have a bad line too, such as a font that has gone. */
	if (settings) {
		settings->language_folder = skipping->language_folder;
		conf_read(&settings->schema, settings, file, "", &(struct error_listener){ 0 });
		settings_free(skipping);
		load->used_last_good = true;
	}
	if (file)
		fclose(file);
	return settings ?: skipping;
}

static void note_bad_file(void *context, const struct error *err)
{
	((struct settings_load *)context)->bad_files++;
	note_mistake(context, err);
}

static int load_sound(void *bank, size_t index, const char *root, const char *path,
		      struct error *err)
{
	return sound_bank_load(bank, SOUND_NONE + 1 + index, root, path, err);
}

static void load_theme(struct settings_load *load, struct settings *settings)
{
	struct theme_sounds sounds = { sound_names + 1, SOUND_COUNT - 1, load_sound,
				       settings->sounds };

	settings->theme = theme_load(&(struct theme_load){
		.root = load->root,
		.name = settings->theme_name,
		.sounds = &sounds,
		.mistakes = { note_bad_file, load },
		.warnings = { note_warning, load },
	});
}

static void load_levels(struct settings_load *load, struct settings *settings)
{
	int ret = levels_load(&settings->level_set, load->root, settings->levels,
			      &(struct error_listener){ note_bad_file, load });

	if (ret < 0)
		note_missing_folder(load, "levels", settings->levels, SETTINGS_LEVELS_PATH);
}

/* Warns only once, because a font that lacks one word of a language lacks most. */
static void check_letters_of_language(struct settings_load *load, struct letter_check *check,
				      const struct language *language)
{
	struct error err;
	int ret = letter_check(check, language->name, &err, "language %s: name", language->code);

	for (size_t i = 0; !ret && i < language->count; i++)
		ret = letter_check(check, language->translations[i].text, &err, "language %s: %s",
				   language->code, language->translations[i].message->key);
	if (ret < 0)
		note_warning(load, &err);
}

/*
 * A missing font package is no reason to drop any setting, so this is only a warning. Another
 * machine's fonts are not looked at, because listing them would write to its font cache.
 */
static void check_letters(struct settings_load *load, const struct settings *settings)
{
	struct letter_check check = { .font = settings_font(settings) };

	if (load->root)
		return;
	for (size_t i = 0; i < settings->schema.count; i++) {
		const struct conf_key *key = &settings->schema.keys[i];
		const struct message *message = key->data;
		struct error err;
		const char *text;

		if (key->type != &conf_word)
			continue;
		text = translate(&settings->words, message);
		if (strcmp(text, message->english) != 0 &&
		    letter_check(&check, text, &err, "[%s] %s", key->section, key->name) < 0)
			note_warning(load, &err);
	}
	for (int i = 0; i < settings->language_count; i++)
		if (settings->languages[i].count || settings->language_count > 1)
			check_letters_of_language(load, &check, &settings->languages[i]);
	letter_check_end(&check);
}

const char *settings_language_folder(const char *path, char beside[PATH_MAX])
{
	const char *slash;

	if (!path)
		return SETTINGS_LANGUAGES_PATH;
	slash = strrchr(path, '/');
	snprintf(beside, PATH_MAX, "%.*slanguages", slash ? (int)(slash + 1 - path) : 0, path);
	return access(beside, F_OK) == 0 ? beside : SETTINGS_LANGUAGES_PATH;
}

static void load_languages(struct settings_load *load, struct settings *settings)
{
	const struct language_codes *list = &settings->language_codes;

	for (int i = 0; i < list->count; i++)
		language_load(&settings->languages[settings->language_count++], load->root,
			      settings->language_folder, list->codes[i],
			      &(struct error_listener){ note_bad_file, load });
	settings->language_folder = SETTINGS_LANGUAGES_PATH;
}

/* Words that are still English are left out, or a pasted list of all would undo a language. */
static void apply_words(struct settings_load *load, struct settings *settings)
{
	for (size_t i = 0; i < settings->words.count; i++) {
		const struct translation *word = &settings->words.translations[i];
		struct error err;

		if (strcmp(word->text, word->message->english) == 0 ||
		    words_set(settings->languages, word->message, word->text) == 0)
			continue;
		error_set(&err, -ENOMEM, "%s", strerror(ENOMEM));
		note_bad_file(load, &err);
	}
}

/* The quizzes that "games" names can be looked up only now. */
static void check_offered_quizzes(struct settings_load *load, const struct settings *settings)
{
	const struct game *quiz = game_with_modes(game_find("quiz"), settings->quiz_set);
	struct error cause, err;

	for (size_t i = 0; i < settings->games.count; i++) {
		const struct mode_id *id = &settings->games.ids[i];
		bool needed = *id->mode || (settings->games.count == 1 && !quiz->mode_count);

		if (strcmp(id->game, quiz->name) != 0 || !needed ||
		    game_lookup_mode(quiz, id->mode, &cause) >= 0)
			continue;
		error_set(&err, 0, "%s: games: %s (%s)", load->path ?: SETTINGS_PATH, cause.text,
			  settings->quizzes);
		note_bad_file(load, &err);
	}
}

static void load_quizzes(struct settings_load *load, struct settings *settings)
{
	struct letter_check letters = { .font = settings_font(settings) };
	struct quiz_listeners listeners = { { note_bad_file, load },
					    { note_warning, load },
					    sound_file_find };
	int ret = quizzes_load(&settings->quiz_set, load->root, settings->quizzes,
			       load->root ? NULL : &letters, &listeners);

	letter_check_end(&letters);
	if (ret < 0)
		note_missing_folder(load, "quizzes", settings->quizzes, SETTINGS_QUIZZES_PATH);
	if (ret <= 0)
		check_offered_quizzes(load, settings);
}

struct settings *settings_load(struct settings_load *load)
{
	struct settings *settings = settings_new();
	char language_folder[PATH_MAX];
	struct error err;
	int ret;

	if (!settings) {
		error_set(&err, -ENOMEM, "%s", strerror(ENOMEM));
		note_mistake(load, &err);
		return NULL;
	}
	settings->root = load->root;
	settings->language_folder =
		settings_language_folder(load->root ? NULL : load->path, language_folder);
	ret = read_file(load, settings, load->path ?: SETTINGS_PATH, &err);
	if (ret < 0 && (ret != -ENOENT || load->path))
		note_bad_line(load, &err);
	if (ret == -ENOENT && load->path) {
		settings_free(settings);
		return NULL;
	}
	read_drop_ins(load, settings);
	if (load->bad_lines && load->last_good && *load->last_good)
		settings = fall_back(load, settings);
	settings->board.has_price = settings->coins.tariff.price;
	load_levels(load, settings);
	load_theme(load, settings);
	lights_config_set_theme(&settings->board.outputs.lights, settings->theme);
	load_languages(load, settings);
	check_letters(load, settings);
	apply_words(load, settings);
	load_quizzes(load, settings);
	return settings;
}
