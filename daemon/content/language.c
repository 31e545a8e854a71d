// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "util/file.h"
#include "util/fuzzy_match.h"

enum direction { LEFT_TO_RIGHT, RIGHT_TO_LEFT };

struct language_file {
	int version;
	int direction;
	struct language language;
};

static const char *const direction_names[] = { "left-to-right", "right-to-left" };

#define KEY(key, member, kind, default_text)                                                  \
	.section = "language", .name = key, .offset = offsetof(struct language_file, member), \
	.type = &kind, .default_value = default_text

static const struct conf_key keys[] = {
	{ KEY("version", version, conf_version, "1"), .high = LANGUAGE_VERSION },
	{ KEY("name", language.name, conf_text, ""), .high = LANGUAGE_NAME_SIZE },
	{ KEY("english_name", language.english_name, conf_text, ""), .high = LANGUAGE_NAME_SIZE },
	{ KEY("direction", direction, conf_choice, "left-to-right"), .data = direction_names,
	  .high = RIGHT_TO_LEFT },
};

/* The shipped language whose code is the first @length characters of @code, or NULL. */
static const struct shipped_language *find_shipped(const char *code, size_t length)
{
	for (const struct shipped_language *shipped = shipped_languages; shipped->code; shipped++)
		if (strlen(shipped->code) == length && !strncasecmp(shipped->code, code, length))
			return shipped;
	return NULL;
}

/* "pt_br.CONF" will do for "pt-BR". Returns 0, -ENOENT, or another failure with @err. */
static int find_file(const char *root, const char *folder, const char *code, char path[PATH_MAX],
		     struct error *err)
{
	char name[LANGUAGE_CODE_SIZE + sizeof(".conf")];
	struct dirent **entries;
	int count = file_list(root, folder, NULL, alphasort, &entries, err), ret = -ENOENT;

	if (count < 0)
		return count;
	snprintf(name, sizeof(name), "%s.conf", code);
	for (int i = 0; i < count; i++) {
		if (fuzzy_equal(entries[i]->d_name, name)) {
			snprintf(path, PATH_MAX, "%s/%s", folder, entries[i]->d_name);
			ret = 0;
		}
		free(entries[i]);
	}
	free(entries);
	return ret;
}

int language_find(const char *root, const char *folder, const char *code, struct error *err)
{
	char path[PATH_MAX], codes[64], *end = codes;
	int ret = find_shipped(code, strlen(code)) ? 0 : find_file(root, folder, code, path, err);

	if (ret != -ENOENT)
		return ret;
	for (const struct shipped_language *shipped = shipped_languages; shipped->code; shipped++)
		end = stpcpy(stpcpy(end, end == codes ? "" : ", "), shipped->code);
	return error_set(err, ret, "'%s' is not one of %s, and there is no %s%s/%s.conf", code,
			 codes, root ?: "", folder, code);
}

/* Read @file over @values, and close it. A word that it leaves empty keeps its earlier text. */
static int overlay(struct language_file *values, FILE *file, const char *name,
		   const struct error_listener *mistakes)
{
	struct conf_schema schema =
		words_schema(keys, ARRAY_SIZE(keys), offsetof(struct language_file, language));
	struct language beneath = values->language, own;
	int ret = schema.keys ? 0 : -ENOMEM;

	values->language.translations = NULL;
	values->language.count = 0;
	if (schema.keys)
		conf_read(&schema, values, file, name, mistakes);
	own = values->language;
	values->language.translations = beneath.translations;
	values->language.count = beneath.count;
	for (size_t i = 0; !ret && i < own.count; i++)
		ret = words_set(&values->language, own.translations[i].message,
				own.translations[i].text);
	words_free(&own);
	free((void *)schema.keys);
	fclose(file);
	return ret;
}

static int read_shipped(struct language_file *values, const struct error_listener *mistakes)
{
	const char *code = values->language.code;
	const struct shipped_language *shipped = find_shipped(code, strcspn(code, "-"));
	FILE *file;

	if (!shipped)
		return 0;
	file = fmemopen((char *)shipped->text, strlen(shipped->text), "r");
	return file ? overlay(values, file, shipped->code, mistakes) : -ENOMEM;
}

static int read_own(struct language_file *values, const char *root, const char *folder,
		    const struct error_listener *mistakes)
{
	char path[PATH_MAX];
	struct error err;
	FILE *file;
	int ret = find_file(root, folder, values->language.code, path, &err);

	if (ret == -ENOENT)
		return 0;
	if (ret == 0 && file_open_input(root, path, &file, &err) == 0)
		return overlay(values, file, path, mistakes);
	error_report(mistakes, &err);
	return 0;
}

void language_load(struct language *language, const char *root, const char *folder,
		   const char *code, const struct error_listener *mistakes)
{
	struct language_file values = { 0 };
	struct error err;

	snprintf(values.language.code, sizeof(values.language.code), "%s", code);
	if (read_shipped(&values, mistakes) < 0 || read_own(&values, root, folder, mistakes) < 0) {
		error_set(&err, -ENOMEM, "language %s: %s", code, strerror(ENOMEM));
		error_report(mistakes, &err);
	}
	*language = values.language;
	language->right_to_left = values.direction == RIGHT_TO_LEFT;
	if (!*language->name)
		snprintf(language->name, sizeof(language->name), "%s", code);
	if (!*language->english_name)
		snprintf(language->english_name, sizeof(language->english_name), "%s", code);
}
