// SPDX-License-Identifier: GPL-2.0-or-later
/* inih will not do: it takes 200 bytes to a line, and cuts quoted text at a semicolon. */
#include "util/conf.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "util/fuzzy_match.h"
#include "util/lines.h"
#include "util/utf8.h"

#define BLANKS " "
#define NO_BREAK_SPACE "\xc2\xa0"
/* What word processors make of quotes. */
#define OPENING_QUOTE "\xe2\x80\x9c"
#define CLOSING_QUOTE "\xe2\x80\x9d"

#define for_each_key(key, schema)                                                                 \
	for (const struct conf_key *key = (schema)->keys; key < (schema)->keys + (schema)->count; \
	     key++)

struct reader {
	const struct conf_schema *schema;
	void *values;
	struct lines lines;
	const struct conf_key *heading; /* a key of the section that is open, or NULL */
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

/*
 * Whether @text, which follows a blank in a value of @type, starts a comment. Verbatim text may say
 * "No. #1" or "Bravo ; encore", so only a '#' on its own ends it.
 */
static bool starts_comment(const char *text, const struct conf_type *type)
{
	if (type->verbatim)
		return *text == '#' && strchr(BLANKS, text[1]);
	if (type->numbered && *text == '#' && isdigit((unsigned char)text[1]))
		return false;
	return strchr("#;", *text);
}

static char *bare_value(char *text, const struct conf_type *type)
{
	char *value = text + strspn(text, BLANKS);

	if (unquote(value, "\"", "\"") || unquote(value, "'", "'") ||
	    unquote(value, OPENING_QUOTE, CLOSING_QUOTE))
		return type->verbatim ? value : trim(value);
	for (char *c = text; *c; c++) {
		if (strchr(BLANKS, *c) && starts_comment(c + 1, type)) {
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

/* A bad heading leaves no section open, so the keys under it are still found by their names. */
static int read_heading(struct reader *reader, char *text)
{
	struct suggestion suggestion = { 0 };
	char *end = strchr(text, ']');

	reader->heading = NULL;
	if (!end || !only_a_comment(end + 1))
		return lines_fail(&reader->lines,
				  "a heading is a name in brackets, on its own line");
	*end = '\0';
	suggestion.typed = bare_value(text + 1, &conf_text);
	for_each_key(key, reader->schema) {
		if (fuzzy_equal(suggestion.typed, key->section)) {
			reader->heading = key;
			return 0;
		}
		suggestion_offer(&suggestion, key->section);
	}
	if (!suggestion_is_close(&suggestion))
		return lines_fail(&reader->lines, "there is no section [%.40s]", suggestion.typed);
	return lines_fail(&reader->lines, "there is no section [%.40s]; the nearest is [%s]",
			  suggestion.typed, suggestion.nearest);
}

static bool is_under_heading(const struct reader *reader, const struct conf_key *key)
{
	return reader->heading && strcmp(reader->heading->section, key->section) == 0;
}

/* Returns NULL, with the error set, unless @name is in the open section or, if none is open, unique. */
static const struct conf_key *find_key(struct reader *reader, const char *name)
{
	const struct conf_key *nearest = reader->schema->keys, *first = NULL, *second = NULL;
	bool verbatim = reader->heading && reader->heading->type->verbatim;
	struct suggestion suggestion = { .typed = name };

	for_each_key(key, reader->schema) {
		if (!is_under_heading(reader, key) && (verbatim || key->type->verbatim))
			continue;
		if (!key->type->has_name && suggestion_offer(&suggestion, key->name))
			nearest = key;
		if (!(key->type->has_name ? key->type->has_name(name) :
					    fuzzy_equal(name, key->name)))
			continue;
		if (is_under_heading(reader, key))
			return key;
		*(first ? &second : &first) = key;
	}

	if (!first && !suggestion_is_close(&suggestion))
		lines_fail(&reader->lines, "there is no key '%.40s'", name);
	else if (!first)
		lines_fail(&reader->lines,
			   "there is no key '%.40s'; the nearest is '%s', under [%s]", name,
			   nearest->name, nearest->section);
	else if (second)
		lines_fail(&reader->lines, "'%s' belongs under [%s] or [%s]", first->name,
			   first->section, second->section);
	else if (reader->heading)
		lines_fail(&reader->lines, "'%.40s' belongs under [%s], not [%s]", name,
			   first->section, reader->heading->section);
	return second || reader->heading ? NULL : first;
}

/* Empty @text brings the default back. */
static int assign(const struct conf_key *key, const char *name, const char *text, void *values,
		  struct error *err)
{
	char copy[LINE_BYTES_MAX + 1];

	if (key->type->has_name)
		snprintf(copy, sizeof(copy), "%s=%s", name, text);
	else
		snprintf(copy, sizeof(copy), "%s", *text ? text : key->default_value);
	return key->type->parse(key, copy, (char *)values + key->offset, err);
}

static int read_line(struct reader *reader, char *text)
{
	const struct conf_key *key;
	char *name, *value = text;
	struct error cause;

	if (only_a_comment(text))
		return 0;
	if (*text == '[')
		return read_heading(reader, text);
	if (!strchr(text, '='))
		return lines_fail(&reader->lines, "'%.40s' is not of the form KEY = VALUE", text);
	name = bare_value(strsep(&value, "="), &conf_text);
	key = find_key(reader, name);
	if (!key)
		return -EINVAL;

	text = value + strspn(value, BLANKS);
	if (!key->type->verbatim && *text == '#' && !strchr(BLANKS "#", text[1]))
		return lines_fail(&reader->lines,
				  "%s: put '%.40s' in quotes, or a space after the # of a comment",
				  key->name, text);
	value = bare_value(value, key->type);
	if (check_text(reader, value) < 0)
		return -EINVAL;
	if (assign(key, name, value, reader->values, &cause) < 0)
		return lines_fail(&reader->lines, "%.40s: %s",
				  key->type->has_name ? name : key->name, cause.text);
	return 0;
}

int conf_read(const struct conf_schema *schema, void *values, FILE *file, const char *name,
	      const struct error_listener *mistakes)
{
	struct error err;
	struct reader reader = { schema, values, { file, name, CONF_BYTES_MAX, &err } };
	int ret, count = 0;

	while (!reader.lines.broken && (ret = lines_next_raw(&reader.lines))) {
		if (ret > 0 && read_line(&reader, plain_spaces(reader.lines.rest)) == 0)
			continue;
		error_report(mistakes, &err);
		count++;
	}
	return count;
}

int conf_set_defaults(const struct conf_schema *schema, void *values)
{
	struct error err;
	int ret = 0;

	for_each_key(key, schema)
		if (!key->type->has_name)
			ret = ret ?: assign(key, key->name, "", values, &err);
	return ret;
}

void conf_write(const struct conf_schema *schema, const void *values, FILE *file,
		bool (*wanted)(const struct conf_key *key, const void *values))
{
	const struct conf_key *last = NULL;

	for_each_key(key, schema) {
		if (wanted && !wanted(key, values))
			continue;
		if (!last || strcmp(key->section, last->section) != 0)
			fprintf(file, "%s[%s]\n", last ? "\n" : "", key->section);
		if (!key->type->has_name)
			fprintf(file, "%s = ", key->name);
		key->type->write(key, (const char *)values + key->offset, file);
		if (!key->type->has_name)
			fputc('\n', file);
		last = key;
	}
}

void conf_write_quoted(const char *text, FILE *file)
{
	fputc('"', file);
	for (; *text; text++)
		fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
	fputc('"', file);
}

void conf_write_text(const char *text, FILE *file)
{
	size_t length = strlen(text);
	bool plain = length && !strpbrk(text, "#;\"'") && !strstr(text, OPENING_QUOTE) &&
		     *text != ' ' && text[length - 1] != ' ';

	if (plain)
		fputs(text, file);
	else
		conf_write_quoted(text, file);
}
