// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/quizzes.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "content/picture.h"
#include "content/quiz_names.h"
#include "content/spreadsheet.h"
#include "util/file.h"

#define FILES_MAX 2000

struct loader {
	const char *root, *folder;
	struct letter_check *letters;
	const struct quiz_listeners *listeners;
	struct quiz_set *set;
	int mistakes;
	struct error err;
	char path[PATH_MAX + NAME_MAX + 1]; /* of the file being read */
};

static void report(struct loader *loader)
{
	error_report(&loader->listeners->mistakes, &loader->err);
	loader->mistakes++;
}

/* Report a mistake in the file being read, with the cause as for printf(). */
#define refuse(loader, format, ...) \
	(error_set(&(loader)->err, 0, "%s: " format, (loader)->path, ##__VA_ARGS__), report(loader))

/* A quiz's name goes on the bus and into the names of recordings. */
static bool name_is_usable(const char *name)
{
	char printable[MODE_NAME_SIZE];

	copy_printable(printable, sizeof(printable), name);
	return mode_name_is_valid(name) && strcmp(printable, name) == 0;
}

/* Check the file that a cell names, and put its full path in the cell's place. */
static void locate(struct loader *loader, int row, char **cell,
		   int (*find)(const char *root, const char *path, char *found, struct error *err))
{
	char path[PATH_MAX + QUIZ_TEXT_BYTES_MAX], found[PATH_MAX];
	struct error cause;

	if (!*cell)
		return;
	/* Windows writes "pictures\owl.jpg". */
	for (char *c = *cell; (c = strchr(c, '\\'));)
		*c = '/';
	snprintf(path, sizeof(path), "%s%s%s", **cell == '/' ? "" : loader->folder,
		 **cell == '/' ? "" : "/", *cell);
	if (find(loader->root, path, found, &cause) < 0) {
		refuse(loader, "row %d: %s", row, cause.text);
		return;
	}
	free(*cell);
	*cell = strdup(found);
	if (!*cell)
		refuse(loader, "%m");
}

/* Laying text out is the slow part of loading, and some font has all of ASCII. */
static bool lacks_a_letter(struct loader *loader, const char *text, int row)
{
	if (!text || g_str_is_ascii(text))
		return false;
	if (!row)
		return letter_check(loader->letters, text, &loader->err, "%s: title", loader->path);
	return letter_check(loader->letters, text, &loader->err, "%s: row %d", loader->path, row);
}

/* Warns of the first missing letter only, as one font package usually brings the rest. */
static void check_letters(struct loader *loader, const struct quiz *quiz)
{
	bool lacking = false;

	for (int i = 0; i < quiz->count && !lacking; i++) {
		const struct question *question = &quiz->questions[i];

		lacking = lacks_a_letter(loader, question->text, question->row) ||
			  lacks_a_letter(loader, question->explanation, question->row);
		for (int j = 0; j < question->answer_count && !lacking; j++)
			lacking = lacks_a_letter(loader, question->answers[j], question->row);
	}
	if (lacking || lacks_a_letter(loader, quiz->title.english, 0))
		error_report(&loader->listeners->warnings, &loader->err);
}

static void check_content(struct loader *loader, struct quiz *quiz)
{
	int limit = loader->mistakes + QUIZ_MISTAKES_MAX;

	for (int i = 0; i < quiz->count && loader->mistakes < limit; i++) {
		struct question *question = &quiz->questions[i];

		locate(loader, question->row, &question->picture_path, picture_find);
		locate(loader, question->row, &question->sound_path, loader->listeners->find_sound);
	}
	if (loader->letters)
		check_letters(loader, quiz);
}

/* NULL if it has a mistake. */
static struct quiz *read_file(struct loader *loader, const struct quiz_name *name)
{
	struct quiz *quiz = quiz_new(name->quiz, name->code);
	int before = loader->mistakes;
	FILE *file;

	if (!quiz) {
		refuse(loader, "%m");
		return NULL;
	}
	if (!name_is_usable(quiz->name)) {
		refuse(loader, "the file's name is not printable UTF-8; rename it");
	} else if (file_open_input(loader->root, loader->path, &file, &loader->err) < 0) {
		report(loader);
	} else {
		loader->mistakes += quiz_read_csv(quiz, file, loader->path, loader->listeners);
		fclose(file);
	}
	if (loader->mistakes == before)
		check_content(loader, quiz);
	if (loader->mistakes == before)
		return quiz;
	quiz_free(quiz);
	return NULL;
}

#define RENAME_HINT "; as a translation of %s it must match it row for row, or else be renamed"

static bool translation_fits(struct loader *loader, const struct quiz *quiz,
			     const struct quiz *translation, const char *main_file)
{
	struct error cause;

	for (int i = 0; i < min(quiz->count, translation->count); i++) {
		if (!question_matches(&quiz->questions[i], &translation->questions[i], &cause)) {
			refuse(loader, "row %d: %s" RENAME_HINT, translation->questions[i].row,
			       cause.text, main_file);
			return false;
		}
	}
	if (translation->count != quiz->count)
		refuse(loader, "it has %d questions, not %d" RENAME_HINT, translation->count,
		       quiz->count, main_file);
	return translation->count == quiz->count;
}

static void add_translation(struct loader *loader, struct quiz *quiz, const struct quiz_name *name,
			    const char *main_file)
{
	struct quiz *translation = read_file(loader, name);

	if (translation && quiz && translation_fits(loader, quiz, translation, main_file))
		quiz_add_translation(quiz, translation);
	else
		quiz_free(translation);
}

static void add_quiz(struct loader *loader, struct quiz *quiz, const char *file)
{
	snprintf(loader->path, sizeof(loader->path), "%s/%s", loader->folder, file);
	if (game_find_mode(&loader->set->game, quiz->name) >= 0) {
		refuse(loader, "another quiz's name begins with the same %d bytes; rename one",
		       MODE_NAME_SIZE - 1);
		quiz_free(quiz);
	} else if (quiz_set_add(loader->set, quiz) < 0) {
		refuse(loader, "%m");
	}
}

/* People keep a workbook beside the CSV file that they saved from it. */
static bool has_csv(const struct quiz_name *workbook, const struct quiz_name *names, int count)
{
	for (int i = 0; i < count; i++)
		if (names[i].is_csv && !strcasecmp(names[i].code, workbook->code))
			return true;
	return false;
}

/* All the files of one quiz, the main one first. */
static void load_quiz(struct loader *loader, const struct quiz_name *names, int count)
{
	struct quiz *quiz = NULL;

	for (int i = 0; i < count; i++) {
		if (!names[i].is_csv && has_csv(&names[i], names, count))
			continue;
		snprintf(loader->path, sizeof(loader->path), "%s/%s", loader->folder,
			 names[i].file);
		if (!names[i].is_csv)
			refuse(loader, "only CSV files are read; open it, and " SAVE_AS_CSV);
		else if (loader->set->game.mode_count == QUIZZES_MAX)
			refuse(loader, "there are more than %d quizzes", QUIZZES_MAX);
		else if (i >= QUIZ_LANGUAGES_MAX)
			refuse(loader, "there are more than %d languages", QUIZ_LANGUAGES_MAX);
		else if (!i)
			quiz = read_file(loader, names);
		else if (!strcasecmp(names[i].code, names[i - 1].code))
			refuse(loader, "%s has the same name; rename one", names[i - 1].file);
		else
			add_translation(loader, quiz, &names[i], names->file);
	}
	if (quiz)
		add_quiz(loader, quiz, names->file);
}

static void load_files(struct loader *loader, struct dirent **entries, int count)
{
	struct quiz_name *names;

	if (count > FILES_MAX) {
		refuse(loader, "there are more than %d files", FILES_MAX);
		return;
	}
	names = calloc(count, sizeof(*names));
	loader->set = quiz_set_new();
	if (!names || !loader->set) {
		refuse(loader, "%m");
		free(names);
		return;
	}
	quiz_names_parse(names, entries, count);
	for (int first = 0, next = 1; next <= count; next++) {
		if (next < count && !strcasecmp(names[next].quiz, names[first].quiz))
			continue;
		load_quiz(loader, names + first, next - first);
		first = next;
	}
	free(names);
}

int quizzes_load(struct quiz_set **result, const char *root, const char *folder,
		 struct letter_check *letters, const struct quiz_listeners *listeners)
{
	struct loader loader = { root, folder, letters, listeners };
	struct dirent **entries = NULL;
	int count = file_list(root, folder, quiz_name_is_wanted, NULL, &entries, &loader.err);

	*result = NULL;
	if (count == -ENOENT)
		return count;
	snprintf(loader.path, sizeof(loader.path), "%s", folder);
	if (count < 0)
		report(&loader);
	else if (count)
		load_files(&loader, entries, count);
	for (int i = 0; i < count; i++)
		free(entries[i]);
	free(entries);

	if (loader.set && loader.set->game.mode_count)
		*result = loader.set;
	else
		quiz_set_unref(loader.set);
	return loader.mistakes;
}
