// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The syntax of the settings, and the order of their files. inih will not do: it takes
 * 200 bytes to a line, and cuts quoted text at a semicolon.
 */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "config/setting_types.h"
#include "util/fuzzy_match.h"
#include "util/lines.h"

#define BLANKS " "
#define NO_BREAK_SPACE "\xc2\xa0"

struct reader {
	struct settings *settings;
	struct lines lines;
	/* Under a heading, one of these is set. */
	const char *section;
	const struct message_table *messages;
	bool lost; /* the heading was bad, so its keys are skipped */
};

static char *trim(char *text)
{
	size_t length = strlen(text);

	while (length && strchr(BLANKS, text[length - 1]))
		text[--length] = '\0';
	return text + strspn(text, BLANKS);
}

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

static bool only_a_comment(const char *text)
{
	return strchr("#;", text[strspn(text, BLANKS)]);
}

/* Take off quotes that enclose all of @text. Inside them, a doubled one stands for itself. */
static bool unquote(char *text, const char *opening, const char *closing)
{
	size_t size = strlen(closing);
	char *from, *end;

	if (!starts_with(text, opening))
		return false;
	from = text + strlen(opening);
	for (end = strstr(from, closing); end && starts_with(end + size, closing);)
		end = strstr(end + 2 * size, closing);
	if (!end || !only_a_comment(end + size))
		return false;

	while (from < end) {
		from += starts_with(from, closing) ? size : 0;
		*text++ = *from++;
	}
	*text = '\0';
	return true;
}

/* Prose may say "No. #1" or "Bravo ; encore", so only a '#' on its own ends it. */
static char *bare_value(char *text, bool prose)
{
	char *value = text + strspn(text, BLANKS);

	if (unquote(value, "\"", "\"") || unquote(value, "'", "'") ||
	    unquote(value, OPENING_QUOTE, CLOSING_QUOTE))
		return prose ? value : trim(value);
	for (char *c = text; *c; c++) {
		bool marked =
			prose ? c[1] == '#' && strchr(BLANKS, c[2]) : strchr("#;", c[1]) != NULL;

		if (strchr(BLANKS, *c) && marked) {
			*c = '\0';
			break;
		}
	}
	return trim(text);
}

/* Text from a web page has no-break spaces where it seems to have plain ones. */
static char *plain_spaces(char *text)
{
	char *to = text;

	for (const char *from = text; *from; from++) {
		bool no_break = starts_with(from, NO_BREAK_SPACE);

		from += no_break;
		*to++ = no_break || *from == '\t' ? ' ' : *from;
	}
	*to = '\0';
	return trim(text);
}

static int check_text(struct reader *reader, const char *text)
{
	while (*text) {
		uint32_t code = utf8_next(&text);

		if (code == UTF8_REPLACEMENT)
			return lines_fail(&reader->lines,
					  "this is not UTF-8; save the file as that");
		if (code < ' ' || (code >= 0x7f && code < 0xa0))
			return lines_fail(&reader->lines, "there is a control character, U+%04X",
					  code);
	}
	return 0;
}

static int read_heading(struct reader *reader, char *text)
{
	char name[64], nearest[64], *end = strchr(text, ']');
	struct suggestion suggestion = { 0 };

	reader->section = NULL;
	reader->messages = NULL;
	reader->lost = true;
	if (!end || !only_a_comment(end + 1))
		return lines_fail(&reader->lines,
				  "a heading is a name in brackets, on its own line");
	*end = '\0';
	suggestion.typed = bare_value(text + 1, false);

	for (size_t i = 0; i < setting_count; i++) {
		if (fuzzy_equal(suggestion.typed, setting_table[i].section))
			reader->section = setting_table[i].section;
		suggestion_offer(&suggestion, setting_table[i].section);
	}
	for (int i = 0; i <= game_count; i++) {
		const struct game *game = i < game_count ? games[i] : NULL;

		snprintf(name, sizeof(name), "words%s%s", game ? " " : "", game ? game->name : "");
		if (fuzzy_equal(suggestion.typed, name))
			reader->messages = game ? &game->messages : &cabinet_messages;
		if (suggestion_offer(&suggestion, name))
			suggestion.nearest = memcpy(nearest, name, sizeof(name));
	}
	reader->lost = !reader->section && !reader->messages;
	if (reader->lost)
		return lines_fail(&reader->lines,
				  "there is no section [%.40s]; the nearest is [%s]",
				  suggestion.typed, suggestion.nearest);
	return 0;
}

static int read_word(struct reader *reader, const char *key, const char *text)
{
	struct suggestion suggestion = { .typed = key };
	struct error cause;

	for (size_t i = 0; i < reader->messages->count; i++) {
		const struct message *message = &reader->messages->messages[i];

		if (!fuzzy_equal(key, message->key))
			suggestion_offer(&suggestion, message->key);
		else if (settings_translate(reader->settings, message, text, &cause) < 0)
			return lines_fail(&reader->lines, "%s: %s", message->key, cause.text);
		else
			return 0;
	}
	return lines_fail(&reader->lines, "there is no word '%.40s'; the nearest is '%s'", key,
			  suggestion.nearest);
}

/* No two sections share a key, so the keys before the first heading need none. */
static int read_setting(struct reader *reader, const char *key, const char *text)
{
	struct suggestion suggestion = { .typed = key };
	const struct setting *setting = setting_table;
	struct error cause;

	for (size_t i = 0; i < setting_count; i++)
		if (suggestion_offer(&suggestion, setting_table[i].key))
			setting = &setting_table[i];
	if (!fuzzy_equal(key, setting->key))
		return lines_fail(&reader->lines,
				  "there is no key '%.40s'; the nearest is '%s', under [%s]", key,
				  setting->key, setting->section);
	if (reader->section && strcmp(reader->section, setting->section) != 0)
		return lines_fail(&reader->lines, "'%s' belongs under [%s], not [%s]", setting->key,
				  setting->section, reader->section);
	if (setting_assign(reader->settings, setting, text, &cause) < 0)
		return lines_fail(&reader->lines, "%s: %s", setting->key, cause.text);
	return 0;
}

static int read_line(struct reader *reader, char *text)
{
	char *value = text;
	const char *key;
	int ret;

	if (only_a_comment(text))
		return 0;
	if (*text == '[')
		return read_heading(reader, text);
	if (reader->lost)
		return 0;
	if (!strchr(text, '='))
		return lines_fail(&reader->lines, "'%.40s' is not of the form KEY = VALUE", text);

	key = bare_value(strsep(&value, "="), false);
	value = bare_value(value, reader->messages);
	ret = check_text(reader, value);
	if (ret < 0)
		return ret;
	return reader->messages ? read_word(reader, key, value) : read_setting(reader, key, value);
}

int settings_read(struct settings *settings, FILE *file, const char *name, struct error *err)
{
	struct reader reader = {
		.settings = settings,
		.lines = { file, name, SETTINGS_BYTES_MAX, err },
	};
	struct error later;
	int ret, first_error = 0;

	while ((ret = lines_next_raw(&reader.lines)) > 0) {
		ret = read_line(&reader, plain_spaces(reader.lines.rest));
		if (ret < 0) {
			first_error = ret;
			reader.lines.err = &later;
		}
	}
	return first_error ? first_error : ret;
}

static int read_path(struct settings *settings, const char *path, struct error *err)
{
	FILE *file = fopen(path, "re");
	int ret;

	if (!file)
		return error_set(err, -errno, "%s: %s", path, strerror(errno));
	ret = settings_read(settings, file, path, err);
	fclose(file);
	return ret;
}

static int is_drop_in(const struct dirent *entry)
{
	return fnmatch("*.conf", entry->d_name, FNM_PERIOD | FNM_CASEFOLD) == 0;
}

static int read_drop_ins(struct settings *settings, const char *folder, struct error *err)
{
	struct dirent **entries;
	struct error later;
	int count = scandir(folder, &entries, is_drop_in, alphasort);
	int first_error = 0;

	if (count < 0 && errno == ENOENT)
		return 0;
	if (count < 0)
		return error_set(err, -errno, "%s: %s", folder, strerror(errno));
	for (int i = 0; i < count; i++) {
		char path[PATH_MAX + NAME_MAX + 2];

		snprintf(path, sizeof(path), "%s/%s", folder, entries[i]->d_name);
		if (read_path(settings, path, first_error ? &later : err) < 0)
			first_error = -EINVAL;
		free(entries[i]);
	}
	free(entries);
	return first_error;
}

int settings_read_files(struct settings *settings, const char *path, struct error *err)
{
	char folder[PATH_MAX];
	struct error later;
	int ret = read_path(settings, path ? path : SETTINGS_PATH, err);

	snprintf(folder, sizeof(folder), "%s.d", path ? path : SETTINGS_PATH);
	if (ret == 0 || (ret == -ENOENT && !path))
		return read_drop_ins(settings, folder, err);
	read_drop_ins(settings, folder, &later);
	return ret;
}

int settings_load(const char *path, struct settings **result, struct error *err)
{
	struct settings *settings = settings_new();
	int ret;

	if (!settings)
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	ret = settings_read_files(settings, path, err);
	if (ret < 0) {
		settings_free(settings);
		return ret;
	}
	*result = settings;
	return 0;
}
