/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Our block in a Raspberry Pi's config.txt. Every byte outside it is left as it was. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_BOOT_CONFIG_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_BOOT_CONFIG_H

#include <stdbool.h>
#include <stdio.h>

#include "util/error.h"

/* The firmware ignores whatever is further right. */
#define BOOT_CONFIG_COLUMNS 98
#define BOOT_PARAMETER_BYTES_MAX (BOOT_CONFIG_COLUMNS - sizeof("dtparam="))

struct boot_config {
	const char *text;
	const char *line_end; /* "\n" or "\r\n", as the file has them */
	const char *block, *block_end; /* both at the end of the text if there is no block */
	bool block_ends_filter; /* later lines depend on its [all] */
	char overlay[BOOT_CONFIG_COLUMNS + 1]; /* the one of ours that is loaded, or "" */

	int manual_line; /* where someone has loaded one of our overlays by hand, or 0 */
	char manual_filter[BOOT_CONFIG_COLUMNS + 1]; /* such as "[pi4]", or "" */
};

/* @text must outlast @config. @name is for the problem. */
int boot_config_parse(struct boot_config *config, const char *text, size_t size, const char *name,
		      struct error *err);

/* Write the file with a new block, in the old one's place or else at the end. */
void boot_config_write_with(const struct boot_config *config, const char *overlay,
			    char *const *parameters, FILE *file);
void boot_config_write_without(const struct boot_config *config, FILE *file);

#endif
