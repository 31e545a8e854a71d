/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reads the settings' files and what they name, with one verdict for every program that does. */
#ifndef GAMEBOARD_CONFIG_LOAD_H
#define GAMEBOARD_CONFIG_LOAD_H

#include <limits.h>

#include "config/settings.h"

#define SETTINGS_PATH "/etc/gameboard/gameboard.conf"
#define SETTINGS_BOOT_FOLDER "/boot/firmware"

/* Set any of the first five members, and zero the rest. */
struct settings_load {
	const char *path; /* NULL for SETTINGS_PATH, which need not exist */
	const char *root; /* where another machine's files are mounted; @path is not under it */
	const char *last_good; /* the text of settings to use if the files have a mistake */
	struct error_listener listener; /* told of every mistake */
	struct error_listener warnings; /* told of what is odd, but may be intended */

	int bad_lines, bad_files;
	struct error first_mistake;
	struct error warning; /* empty, or the first warnings, to print after "warning: " */
	bool used_last_good;
};

/*
 * The good lines of the file and then of each *.conf in the folder "FILE.d", by name; with no
 * @path, then of gameboard.conf in SETTINGS_BOOT_FOLDER; and the good content that they name.
 * NULL, with @first_mistake, only if a named file is absent or memory is short.
 */
struct settings *settings_load(struct settings_load *load);

/* The folder "languages" beside the settings at @path, if there is one; or else the usual one. */
const char *settings_language_folder(const char *path, char beside[PATH_MAX]);

static inline bool settings_load_is_clean(const struct settings_load *load)
{
	return !*load->first_mistake.text;
}

#endif
