/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A Raspberry Pi's config.txt and the files that it includes, read as the firmware reads them. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_BOOT_CONFIG_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_BOOT_CONFIG_H

#include <limits.h>
#include <stdbool.h>

#include "tools/gameboardctl/files.h"

/* The firmware ignores whatever is further right. */
#define BOOT_CONFIG_COLUMNS 98
#define BOOT_TEXT_SIZE (BOOT_CONFIG_COLUMNS + 1)
#define BOOT_FILE_BYTES_MAX (1 << 20)

/* The lines that setup writes, "the block", stand between these. */
#define BLOCK_BEGINS "# Begin gameboard. 'gameboardctl setup' rewrites these lines."
#define BLOCK_ENDS "# End gameboard."

enum directive_kind {
	DIRECTIVE_SETTING, /* any other line, a filter included */
	DIRECTIVE_OVERLAY, /* its name is the overlay's, and empty for a bare "dtoverlay=" */
	DIRECTIVE_PARAMETER, /* one of a dtoverlay or dtparam line */
};

struct directive {
	enum directive_kind kind;
	char name[BOOT_TEXT_SIZE], value[BOOT_TEXT_SIZE];
	bool has_value;

	char *file;
	int number;
	char line[BOOT_TEXT_SIZE];
	char filter[BOOT_TEXT_SIZE]; /* the last before it, such as "[pi4]"; "" on every model */
	bool in_block;
	bool ends_truncated_line; /* the line goes on past the last column */
};

struct boot_config {
	const char *path, *text;
	char folder[PATH_MAX]; /* the boot partition: empty, or ending in a slash */
	const char *line_end; /* "\n" or "\r\n", as the file has them */
	const char *block, *block_end; /* both at the end of the text if there is no block */
	bool block_ends_filter; /* later lines depend on its [all] */

	/* In order, without those under [none]. The defaults of the prefixes come first. */
	struct directive *directives, *end;
};

#define for_each_directive(directive, config)                                                     \
	for (const struct directive *directive = (config)->directives; directive < (config)->end; \
	     directive++)

/* The parameters that follow the directive @overlay, up to the next overlay. */
#define for_each_parameter(parameter, config, overlay)                                        \
	for (const struct directive *parameter = boot_config_next_parameter(config, overlay); \
	     parameter; parameter = boot_config_next_parameter(config, parameter))

/*
 * @content, that of the file at @path, must outlast @config. Gives an exit status, having said
 * what went wrong. Release @config either way.
 */
int boot_config_parse(struct boot_config *config, const char *path, const struct blob *content);
void boot_config_release(struct boot_config *config);

const struct directive *boot_config_next_parameter(const struct boot_config *config,
						   const struct directive *previous);

/* Whether it is a @name of that @kind, which no later one replaces on the same models. */
bool boot_config_sets(const struct boot_config *config, const struct directive *directive,
		      enum directive_kind kind, const char *name);

/* A parameter's value for the overlay loader, to which a bare name means "on". */
const char *directive_value(const struct directive *directive);

#endif
