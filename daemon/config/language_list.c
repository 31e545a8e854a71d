// SPDX-License-Identifier: GPL-2.0-or-later
/* The setting "languages": codes such as "de" or "pt-BR", each of a language that exists. */
#include "config/setting_types.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "content/language.h"

#define CODE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

/* As BCP 47 writes it: "zh-Hant-TW". */
static void normalise(char *code)
{
	for (char *part = code; *part; part += *part == '-') {
		size_t length = strcspn(part, "-_");

		for (size_t i = 0; i < length; i++) {
			bool capital = part != code && (length == 2 || (length == 4 && i == 0));

			part[i] = (char)(capital ? toupper(part[i]) : tolower(part[i]));
		}
		part += length;
		if (*part)
			*part = '-';
	}
}

static int add_code(struct language_codes *list, char *code, struct error *err)
{
	if (code[strspn(code, CODE_CHARACTERS)] || strlen(code) >= LANGUAGE_CODE_SIZE)
		return error_set(err, -EINVAL, "'%.40s' is not a code such as de or pt-BR", code);
	normalise(code);
	for (int i = 0; i < list->count; i++)
		if (strcmp(list->codes[i], code) == 0)
			return error_set(err, -EINVAL, "'%s' is there twice", code);
	if (list->count == LANGUAGES_MAX)
		return error_set(err, -EINVAL, "there are more than %d", LANGUAGES_MAX);
	stpcpy(list->codes[list->count++], code);
	return 0;
}

static int parse(const struct conf_key *key, char *text, void *value, struct error *err)
{
	const struct settings *settings = container_of(value, struct settings, language_codes);
	struct language_codes list = { 0 };
	char *code, *rest;

	for (; (code = strtok_r(text, " ,;\"'[]", &rest)); text = NULL) {
		int ret = add_code(&list, code, err);

		ret = ret ?: language_find(settings->root, settings->language_folder, code, err);
		if (ret < 0)
			return ret;
	}
	if (!list.count)
		return error_set(err, -EINVAL, "give at least one code, such as en");
	*(struct language_codes *)value = list;
	return 0;
}

static void write_codes(const struct conf_key *key, const void *value, FILE *file)
{
	const struct language_codes *list = value;

	for (int i = 0; i < list->count; i++)
		fprintf(file, "%s%s", i ? ", " : "", list->codes[i]);
}

const struct conf_type setting_languages = { parse, write_codes };
