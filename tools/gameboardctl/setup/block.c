// SPDX-License-Identifier: GPL-2.0-or-later
#include "block.h"

#include <string.h>

static void write_needed_lines(const struct boot_config *config, const struct plan *plan,
			       FILE *file)
{
	const char *end = config->line_end, *filter = "";
	struct needed_lines needed;
	int i = 0;

	plan_needed_lines(plan, config, &needed);
	for (; i < needed.count && needed.lines[i].filter[0]; i++) {
		if (strcmp(filter, needed.lines[i].filter) != 0)
			fprintf(file, "%s%s", needed.lines[i].filter, end);
		filter = needed.lines[i].filter;
		fprintf(file, "%s%s", needed.lines[i].text, end);
	}
	if (i)
		fprintf(file, "[all]%s", end);
	for (; i < needed.count; i++)
		fprintf(file, "%s%s", needed.lines[i].text, end);
}

void write_with_block(const struct boot_config *config, const struct plan *plan, FILE *file)
{
	const char *end = config->line_end;
	int column;

	fwrite(config->text, 1, config->block - config->text, file);
	/* A blank line, or the end that the last line lacked. Either way, undoing takes it back. */
	if (config->block == config->block_end && *config->text)
		fputs(end, file);
	fprintf(file, BLOCK_BEGINS "%s[all]%s", end, end);

	write_needed_lines(config, plan, file);

	column = fprintf(file, "dtoverlay=%s", plan->name);
	for (int i = 0; i < plan->count; i++) {
		const char *parameter = plan->parameters[i].text;

		if (column + 1 + strlen(parameter) < BOOT_CONFIG_COLUMNS) {
			column += fprintf(file, ",%s", parameter);
		} else {
			fputs(end, file);
			column = fprintf(file, "dtparam=%s", parameter);
		}
	}
	/* An empty dtoverlay= keeps a later dtparam= line from being taken for ours. */
	fprintf(file, "%sdtoverlay=%s" BLOCK_ENDS "%s%s", end, end, end, config->block_end);
}

static size_t without_line_end(const char *text, size_t length)
{
	length -= length && text[length - 1] == '\n';
	return length - (length && text[length - 1] == '\r');
}

void write_without_block(const struct boot_config *config, FILE *file)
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
