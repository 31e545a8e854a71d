// SPDX-License-Identifier: GPL-2.0-or-later
/* The kinds of value that any schema may use. */
#include <errno.h>
#include <string.h>

#include "util/conf.h"
#include "util/fuzzy_match.h"
#include "util/lines.h"

static int parse_number(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int64_t number;

	if (!parse_integer(text, key->low, key->high, &number))
		return error_set(err, -EINVAL, "'%.40s' is not a whole number from %d to %d", text,
				 key->low, key->high);
	*(int *)value = (int)number;
	return 0;
}

void conf_write_number(const struct conf_key *key, const void *value, FILE *file)
{
	fprintf(file, "%d", *(const int *)value);
}

const struct conf_type conf_number = { parse_number, conf_write_number };

static int parse_version(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int64_t version;

	if (!parse_integer(text, 1, key->high, &version))
		return error_set(err, -EINVAL,
				 "this gameboard reads settings up to version %d, not '%.40s'",
				 key->high, text);
	*(int *)value = (int)version;
	return 0;
}

const struct conf_type conf_version = { parse_version, conf_write_number };

static int parse_flag(const struct conf_key *key, char *text, void *value, struct error *err)
{
	static const char *const words[] = { "off", "on", "no", "yes", "false", "true", "0", "1" };

	for (size_t i = 0; i < ARRAY_SIZE(words); i++)
		if (strcasecmp(text, words[i]) == 0) {
			*(bool *)value = i % 2;
			return 0;
		}
	return error_set(err, -EINVAL, "'%.40s' is neither on nor off", text);
}

static void write_flag(const struct conf_key *key, const void *value, FILE *file)
{
	fputs(*(const bool *)value ? "on" : "off", file);
}

const struct conf_type conf_flag = { parse_flag, write_flag };

static const char *const *choices(const struct conf_key *key)
{
	return key->data;
}

static int refuse_choice(const struct conf_key *key, const char *text, struct error *err)
{
	char list[256] = "";
	size_t length = 0;

	for (int i = 0; i <= key->high && length < sizeof(list); i++)
		length += snprintf(list + length, sizeof(list) - length, i ? ", %s" : "%s",
				   choices(key)[i]);
	return error_set(err, -EINVAL, "'%.40s' is not a choice; the choices are %s", text, list);
}

static int parse_choice(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct suggestion suggestion = { .typed = text };

	for (int i = 0; i <= key->high; i++) {
		if (fuzzy_equal(text, choices(key)[i])) {
			*(int *)value = i;
			return 0;
		}
		suggestion_offer(&suggestion, choices(key)[i]);
	}
	if (!suggestion_is_close(&suggestion))
		return refuse_choice(key, text, err);
	return error_set(err, -EINVAL, "'%.40s' is not a choice%s", text,
			 suggestion_clause(&suggestion));
}

static void write_choice(const struct conf_key *key, const void *value, FILE *file)
{
	fputs(choices(key)[*(const int *)value], file);
}

const struct conf_type conf_choice = { parse_choice, write_choice };

static int parse_text(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (strlen(text) >= (size_t)key->high)
		return error_set(err, -EINVAL, "it is longer than %d bytes", key->high - 1);
	memcpy(value, text, strlen(text) + 1);
	return 0;
}

static void write_text(const struct conf_key *key, const void *value, FILE *file)
{
	conf_write_text(value, file);
}

const struct conf_type conf_text = { parse_text, write_text };
const struct conf_type conf_verbatim_text = { parse_text, write_text, true };
