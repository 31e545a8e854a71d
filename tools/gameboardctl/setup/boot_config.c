// SPDX-License-Identifier: GPL-2.0-or-later
#include "boot_config.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/gameboardctl/command.h"
#include "util/utf8.h"

#define BLANKS " \t"
#define DIRECTIVES_MAX 2048
#define INCLUDE_DEPTH_MAX 8

/* Reads one file. All share @filter, which stays in force into an included file and after it. */
struct reader {
	struct boot_config *config;
	char *filter;
	int depth;

	const char *path, *start, *next;
	int number;
	char line[BOOT_TEXT_SIZE];
	bool in_block, truncated;
};

static int read_file(struct reader *reader, const struct blob *content);

static bool starts_with(const char *text, const char *prefix)
{
	return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static void copy_trimmed(char to[BOOT_TEXT_SIZE], const char *from, size_t length)
{
	const char *end = from + length;

	while (from < end && isspace((unsigned char)*from))
		from++;
	while (from < end && isspace((unsigned char)end[-1]))
		end--;
	snprintf(to, BOOT_TEXT_SIZE, "%.*s", (int)(end - from), from);
}

static bool read_line(struct reader *reader)
{
	const char *start = reader->next, *end = strchrnul(start, '\n'), *cut;

	if (!*start)
		return false;
	reader->start = start;
	reader->next = end + (*end == '\n');
	if (!reader->number++)
		start += utf8_bom_length(start);
	cut = start + min(end - start, BOOT_CONFIG_COLUMNS);
	copy_trimmed(reader->line, start, cut - start);
	reader->truncated = cut + strspn(cut, BLANKS "\r") < end;
	return true;
}

/* Reads "NAME=VALUE", "NAME VALUE" or "NAME" from the first @length bytes of @text. */
static void split(struct directive *directive, const char *text, size_t length)
{
	char whole[BOOT_TEXT_SIZE];
	const char *rest;

	copy_trimmed(whole, text, length);
	rest = whole + strcspn(whole, "=" BLANKS);
	copy_trimmed(directive->name, whole, rest - whole);
	rest += strspn(rest, BLANKS);
	directive->has_value = *rest;
	rest += *rest == '=';
	copy_trimmed(directive->value, rest, strlen(rest));
}

static int add(struct reader *reader, enum directive_kind kind, const char *text, size_t length)
{
	struct boot_config *config = reader->config;
	struct directive *directive = config->end;

	if (directive == config->directives + DIRECTIVES_MAX)
		return command_failed("%s:%d: more than the limit of %d settings", reader->path,
				      reader->number, DIRECTIVES_MAX);
	*directive = (struct directive){
		.kind = kind,
		.file = strdup(reader->path),
		.number = reader->number,
		.in_block = reader->in_block,
		.ends_truncated_line = reader->truncated && !text[length],
	};
	if (!directive->file)
		return command_failed("%s", strerror(ENOMEM));
	split(directive, text, length);
	memcpy(directive->line, reader->line, BOOT_TEXT_SIZE);
	memcpy(directive->filter, reader->filter, BOOT_TEXT_SIZE);
	config->end++;
	return EXIT_SUCCESS;
}

static int add_parameters(struct reader *reader, const char *list)
{
	int status = EXIT_SUCCESS;

	while (!status && *(list += strspn(list, ",:" BLANKS))) {
		size_t length = strcspn(list, ",");

		status = add(reader, DIRECTIVE_PARAMETER, list, length);
		list += length;
	}
	return status;
}

/* A name is relative to the boot partition, and a missing file adds nothing. */
static int read_include(const struct reader *outer, const char *name)
{
	char path[PATH_MAX + BOOT_TEXT_SIZE];
	struct reader reader = { outer->config, outer->filter, outer->depth + 1, path };
	struct blob content;
	int status;

	snprintf(path, sizeof(path), "%s%s", outer->config->folder, name + strspn(name, "/"));
	if (!is_regular_file(path))
		return EXIT_SUCCESS;
	if (reader.depth > INCLUDE_DEPTH_MAX)
		return command_failed("%s:%d: the includes run in a circle, or more than %d deep",
				      outer->path, outer->number, INCLUDE_DEPTH_MAX);
	status = blob_load(path, BOOT_FILE_BYTES_MAX, &content);
	status = status ?: read_file(&reader, &content);
	free(content.bytes);
	return status;
}

static size_t length_without_comment(const char *line)
{
	const char *mark = strchrnul(line, '#');

	while (*mark && mark > line && !isblank((unsigned char)mark[-1]))
		mark = strchrnul(mark + 1, '#');
	return mark - line;
}

static int take_directives(struct reader *reader)
{
	size_t length = length_without_comment(reader->line);
	struct directive whole;
	int status;

	if (!length || starts_with(reader->filter, "[none]"))
		return EXIT_SUCCESS;
	reader->truncated &= !reader->line[length];
	split(&whole, reader->line, length);
	if (strcmp(whole.name, "dtparam") == 0)
		return add_parameters(reader, whole.value);
	if (strcmp(whole.name, "dtoverlay") == 0) {
		length = strcspn(whole.value, ",:" BLANKS);
		status = add(reader, DIRECTIVE_OVERLAY, whole.value, length);
		return status ?: add_parameters(reader, whole.value + length);
	}
	status = add(reader, DIRECTIVE_SETTING, reader->line, length);
	if (strcmp(whole.name, "include") == 0)
		return status ?: read_include(reader, whole.value);
	return status;
}

/* Nothing but [all] lifts [none]. */
static void take_filter(struct reader *reader)
{
	if (starts_with(reader->line, "[all]"))
		reader->filter[0] = '\0';
	else if (!starts_with(reader->filter, "[none]"))
		snprintf(reader->filter, BOOT_TEXT_SIZE, "%.*s",
			 (int)strcspn(reader->line, "]") + 1, reader->line);
}

static int read_block(struct reader *reader)
{
	struct boot_config *config = reader->config;
	int first = reader->number, status = EXIT_SUCCESS;
	bool follows_filter = reader->filter[0];

	if (config->block)
		return command_failed("%s:%d: a second gameboard block; delete one", reader->path,
				      first);
	config->block = reader->start;
	reader->filter[0] = '\0';
	reader->in_block = true;
	while (!status && strcmp(reader->line, BLOCK_ENDS) != 0) {
		if (!read_line(reader))
			return command_failed("%s:%d: this block lacks its line '%s'", reader->path,
					      first, BLOCK_ENDS);
		status = take_directives(reader);
	}
	reader->in_block = false;
	config->block_end = reader->next;
	config->block_ends_filter = follows_filter && reader->next[strspn(reader->next, " \t\r\n")];
	return status;
}

static int read_file(struct reader *reader, const struct blob *content)
{
	const char *text = content->bytes;
	int status = EXIT_SUCCESS;

	if (strlen(text) != content->size || (strchr(text, '\r') && !strchr(text, '\n')))
		return command_failed(
			"%s: not text that the firmware can read; save it as plain UTF-8",
			reader->path);
	reader->next = text;
	while (!status && read_line(reader)) {
		if (reader->line[0] == '[')
			take_filter(reader);
		/* In an included file, a copy of the block counts as lines written by hand. */
		if (!reader->depth && strcmp(reader->line, BLOCK_BEGINS) == 0)
			status = read_block(reader);
		else
			status = take_directives(reader);
	}
	return status;
}

int boot_config_parse(struct boot_config *config, const char *path, const struct blob *content)
{
	static const char *const defaults[] = { "os_prefix=", "overlay_prefix=overlays/" };
	char filter[BOOT_TEXT_SIZE] = "";
	struct reader reader = { config, filter, 0, path };
	int status = EXIT_SUCCESS;

	*config = (struct boot_config){
		.path = path,
		.text = content->bytes,
		.line_end = strstr(content->bytes, "\r\n") ? "\r\n" : "\n",
		.directives = calloc(DIRECTIVES_MAX, sizeof(*config->directives)),
	};
	config->end = config->directives;
	if (!config->directives)
		return command_failed("%s", strerror(ENOMEM));
	snprintf(config->folder, sizeof(config->folder), "%.*s", (int)(basename(path) - path),
		 path);

	for (size_t i = 0; i < ARRAY_SIZE(defaults); i++)
		status =
			status ?: add(&reader, DIRECTIVE_SETTING, defaults[i], strlen(defaults[i]));
	status = status ?: read_file(&reader, content);
	if (!config->block) {
		config->block = content->bytes + content->size;
		config->block_end = config->block;
	}
	return status;
}

void boot_config_release(struct boot_config *config)
{
	for_each_directive(directive, config)
		free(directive->file);
	free(config->directives);
}

const struct directive *boot_config_next_parameter(const struct boot_config *config,
						   const struct directive *previous)
{
	const struct directive *next = previous + 1;

	while (next < config->end && next->kind == DIRECTIVE_SETTING)
		next++;
	return next < config->end && next->kind == DIRECTIVE_PARAMETER ? next : NULL;
}

bool boot_config_sets(const struct boot_config *config, const struct directive *directive,
		      enum directive_kind kind, const char *name)
{
	if (directive->kind != kind || strcmp(directive->name, name) != 0)
		return false;
	for (const struct directive *later = directive + 1; later < config->end; later++)
		if (later->kind == kind && strcmp(later->name, name) == 0 &&
		    (!later->filter[0] || strcasecmp(later->filter, directive->filter) == 0))
			return false;
	return true;
}

const char *directive_value(const struct directive *directive)
{
	return directive->has_value ? directive->value : "on";
}
