/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What an operator chooses: one file, then its drop-ins. See docs/settings.md. */
#ifndef GAMEBOARD_CONFIG_SETTINGS_H
#define GAMEBOARD_CONFIG_SETTINGS_H

#include <stdio.h>

#include "board/board.h"
#include "cabinet/cabinet.h"
#include "config/hours.h"
#include "display/display.h"

#define SETTINGS_PATH "/etc/gameboard/gameboard.conf"
#define SETTINGS_VERSION 1
#define SETTINGS_BYTES_MAX (1 << 20)
#define SETTING_TEXT_MAX 512
#define SETTING_NAME_MAX 64

struct screen_mode {
	int width, height, refresh_hz; /* 0 where any will do */
};

/* Texts are empty for "auto". */
struct settings {
	int version;
	struct mode_list games;
	int idle_seconds;
	bool flash_limit;
	bool initials;
	char levels[SETTING_TEXT_MAX]; /* a folder */

	int volume;
	char sound_device[SETTING_NAME_MAX];

	char connector[SETTING_NAME_MAX];
	struct screen_mode mode;
	int rotation;
	struct margins margins;
	char font[SETTING_TEXT_MAX];

	struct board_config board;

	struct hours hours;
	bool trust_clock;

	struct language language;
	struct translation translations[]; /* with room for every word */
};

/* The defaults, or NULL for lack of memory. */
struct settings *settings_new(void);
void settings_free(struct settings *settings);

/* Apply every good line of one file. The first bad one gives an error, and @err. */
int settings_read(struct settings *settings, FILE *file, const char *name, struct error *err);

/*
 * The same for @path, and then each *.conf in the folder "@path.d", by name. A NULL
 * @path is SETTINGS_PATH, which need not exist.
 */
int settings_read_files(struct settings *settings, const char *path, struct error *err);

/* New settings from those files, unless anything in them is bad. */
int settings_load(const char *path, struct settings **result, struct error *err);

/* As a file that reads back the same. @every_word adds the words that are still English. */
void settings_write(const struct settings *settings, bool every_word, FILE *file);

/* These point into @settings. The caller adds the levels, from the folder settings->levels. */
struct cabinet_options settings_cabinet_options(const struct settings *settings);
struct display_options settings_display_options(const struct settings *settings);

#endif
