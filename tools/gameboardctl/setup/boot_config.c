// SPDX-License-Identifier: GPL-2.0-or-later
#include "boot_config.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#define BLOCK_BEGINS "# Begin gameboard. 'gameboardctl setup' rewrites these lines."
#define BLOCK_ENDS "# End gameboard."
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct reader {
	const char *start, *next;
	int number;
	char line[BOOT_CONFIG_COLUMNS + 1]; /* as much as the firmware sees, trimmed */
	char filter[BOOT_CONFIG_COLUMNS + 1]; /* in force, leaving our block aside */
};

static bool starts_with(const char *text, const char *prefix)
{
	return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static bool read_line(struct reader *reader)
{
	const char *start = reader->next, *end = strchrnul(start, '\n');

	if (!*start)
		return false;
	reader->start = start;
	reader->next = end + (*end == '\n');
	if (!reader->number++ && starts_with(start, BYTE_ORDER_MARK))
		start += strlen(BYTE_ORDER_MARK);
	end = start + min(end - start, BOOT_CONFIG_COLUMNS);
	while (start < end && isspace((unsigned char)*start))
		start++;
	while (start < end && isspace((unsigned char)end[-1]))
		end--;
	snprintf(reader->line, sizeof(reader->line), "%.*s", (int)(end - start), start);
	return true;
}

static bool loads_our_overlay(const char *line)
{
	char next = '\0';
	int length = 0;

	sscanf(line, "dtoverlay = gameboard%n%c", &length, &next);
	return length && strchr(",:- \t", next);
}

static void take_overlay(struct boot_config *config, const char *line)
{
	const char *name = strstr(line, "gameboard");

	snprintf(config->overlay, sizeof(config->overlay), "%.*s", (int)strcspn(name, ",: \t"),
		 name);
}

/* Nothing but [all] lifts [none]. */
static void take_filter(struct reader *reader)
{
	if (starts_with(reader->line, "[all]"))
		reader->filter[0] = '\0';
	else if (!starts_with(reader->filter, "[none]"))
		snprintf(reader->filter, sizeof(reader->filter), "%.*s",
			 (int)strcspn(reader->line, "]") + 1, reader->line);
}

static int skip_block(struct boot_config *config, struct reader *reader, const char *name,
		      struct error *err)
{
	int first = reader->number;

	if (config->block)
		return error_set(err, -EINVAL, "%s:%d: a second gameboard block; delete one", name,
				 first);
	config->block = reader->start;
	while (strcmp(reader->line, BLOCK_ENDS) != 0) {
		if (loads_our_overlay(reader->line))
			take_overlay(config, reader->line);
		if (!read_line(reader))
			return error_set(err, -EINVAL, "%s:%d: this block lacks its line '%s'",
					 name, first, BLOCK_ENDS);
	}
	config->block_end = reader->next;
	config->block_ends_filter =
		reader->filter[0] && reader->next[strspn(reader->next, " \t\r\n")];
	reader->filter[0] = '\0';
	return 0;
}

/* Of several, one that holds on every model says the most. */
static void take_manual_line(struct boot_config *config, const struct reader *reader)
{
	if (starts_with(reader->filter, "[none]") ||
	    (config->manual_line && !config->manual_filter[0]))
		return;
	take_overlay(config, reader->line);
	config->manual_line = reader->number;
	memcpy(config->manual_filter, reader->filter, sizeof(config->manual_filter));
}

int boot_config_parse(struct boot_config *config, const char *text, size_t size, const char *name,
		      struct error *err)
{
	struct reader reader = { .next = text };

	*config = (struct boot_config){ .text = text };
	if (strlen(text) != size || (strchr(text, '\r') && !strchr(text, '\n')))
		return error_set(err, -EINVAL,
				 "%s: not text that the firmware can read; save it as plain UTF-8",
				 name);
	config->line_end = strstr(text, "\r\n") ? "\r\n" : "\n";

	while (read_line(&reader)) {
		if (reader.line[0] == '[')
			take_filter(&reader);
		else if (loads_our_overlay(reader.line))
			take_manual_line(config, &reader);
		else if (strcmp(reader.line, BLOCK_BEGINS) == 0 &&
			 skip_block(config, &reader, name, err))
			return -EINVAL;
	}
	if (!config->block) {
		config->block = text + size;
		config->block_end = text + size;
	}
	return 0;
}

void boot_config_write_with(const struct boot_config *config, const char *overlay,
			    char *const *parameters, FILE *file)
{
	const char *end = config->line_end;
	int column;

	fwrite(config->text, 1, config->block - config->text, file);
	/* A blank line, or the end that the last line lacked. Either way, undoing takes it back. */
	if (config->block == config->block_end && *config->text)
		fputs(end, file);
	fprintf(file, BLOCK_BEGINS "%s[all]%s", end, end);

	column = fprintf(file, "dtoverlay=%s", overlay);
	for (; *parameters; parameters++) {
		if (column + 1 + strlen(*parameters) < BOOT_CONFIG_COLUMNS) {
			column += fprintf(file, ",%s", *parameters);
		} else {
			fputs(end, file);
			column = fprintf(file, "dtparam=%s", *parameters);
		}
	}
	/* The empty one keeps a later dtparam= line from being taken for ours. */
	fprintf(file, "%sdtoverlay=%s" BLOCK_ENDS "%s%s", end, end, end, config->block_end);
}

static size_t without_line_end(const char *text, size_t length)
{
	length -= length && text[length - 1] == '\n';
	return length - (length && text[length - 1] == '\r');
}

void boot_config_write_without(const struct boot_config *config, FILE *file)
{
	size_t length = config->block - config->text;
	size_t shorter = without_line_end(config->text, length);
	bool after_blank_line = without_line_end(config->text, shorter) < shorter;

	if (config->block != config->block_end && (after_blank_line || !*config->block_end))
		length = shorter;
	fwrite(config->text, 1, length, file);
	if (config->block_ends_filter)
		fprintf(file, "[all]%s", config->line_end);
	fputs(config->block_end, file);
}
