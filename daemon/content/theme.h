/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Themes: a folder with theme.conf and the files that it names. See docs/themes.md. */
#ifndef GAMEBOARD_CONTENT_THEME_H
#define GAMEBOARD_CONTENT_THEME_H

#include <stdio.h>

#include "render/theme.h"
#include "util/error.h"

#define THEME_FILE "theme.conf"
#define THEME_VERSION 1

/* The caller loads the sounds, because only audio/ can decode them. */
struct theme_sounds {
	const char *const *names; /* the keys of [sounds] */
	size_t count;
	/* @path is under @root, or is "" for silence. A failure gives only the cause. */
	int (*load)(void *context, size_t index, const char *root, const char *path,
		    struct error *err);
	void *context;
};

struct theme_load {
	const char *root; /* as for file_locate() */
	const char *name; /* a built-in theme's, or the full path of a folder */
	const struct theme_sounds *sounds; /* or NULL */
	struct error_listener mistakes, warnings;
};

/* Returns 0 if @name is a full path or a built-in theme's, or else -EINVAL and the cause. */
int theme_check_name(const char *name, struct error *err);

/* With one reference, and without its bad lines. NULL is the default, or an unreadable one. */
const struct theme *theme_load(const struct theme_load *load);

/* The same, with theme.conf from @file, which the caller opens and closes. */
const struct theme *theme_read(const struct theme_load *load, FILE *file, const char *file_name);

#endif
