/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What an operator chooses. See docs/settings.md. */
#ifndef GAMEBOARD_CONFIG_SETTINGS_H
#define GAMEBOARD_CONFIG_SETTINGS_H

#include <stdio.h>

#include "audio/sound_bank.h"
#include "board/board.h"
#include "cabinet/cabinet.h"
#include "config/coin_settings.h"
#include "config/hours.h"
#include "core/level.h"
#include "display/display.h"
#include "input/key_settings.h"
#include "util/conf.h"

#define SETTINGS_LEVELS_PATH "/etc/gameboard/levels"
#define SETTINGS_QUIZZES_PATH "/etc/gameboard/quizzes"
#define SETTINGS_LANGUAGES_PATH "/etc/gameboard/languages"
#define SETTINGS_VERSION 1
#define SETTING_TEXT_MAX 512
#define SETTING_NAME_MAX 64

struct screen_mode {
	int width, height, refresh_hz; /* 0 where any will do */
};

/* Texts are empty for "auto". */
struct settings {
	int version;
	char name[CABINET_NAME_SIZE];
	struct mode_list games;
	struct language_codes language_codes;
	int idle_seconds;
	bool flash_limit;
	bool initials;
	bool quick_start, one_button;
	int time_limit_seconds, speed_percent, scan_ms;
	struct blocked_initials blocked_initials;
	char levels[SETTING_TEXT_MAX]; /* a folder */
	char quizzes[SETTING_TEXT_MAX]; /* likewise */
	char theme_name[SETTING_TEXT_MAX]; /* or a folder */

	int volume, music_volume;
	bool attract_sound;
	char sound_device[SETTING_NAME_MAX];

	char connector[SETTING_NAME_MAX];
	struct screen_mode mode;
	struct point aspect; /* 0 for "auto" */
	int rotation;
	struct margins margins;
	char font[SETTING_TEXT_MAX];

	struct board_config board;
	struct key_settings keys;
	struct coin_settings coins;

	struct hours hours;
	bool trust_clock;

	struct level_set level_set; /* from the folder @levels */
	struct quiz_set *quiz_set; /* from the folder @quizzes, or NULL */
	const struct theme *theme; /* NULL for the built-in look */
	struct sound_bank *sounds; /* those that the theme replaces */
	const char *root; /* while reading: where the files' own "/" is, or NULL */
	struct conf_schema schema;

	struct language words; /* the settings' own, for the first language */
	const char *language_folder; /* while reading */
	struct language languages[LANGUAGES_MAX]; /* of @language_codes; the first has @words too */
	int language_count; /* 0 until they are loaded */
};

/* The defaults, or NULL for lack of memory. */
struct settings *settings_new(void);
void settings_free(struct settings *settings);

/* As a file that reads back the same. @every_message adds all the texts of the first language. */
void settings_write(const struct settings *settings, bool every_message, FILE *file);

/* These point into @settings. */
struct cabinet_options settings_cabinet_options(const struct settings *settings);
struct display_options settings_display_options(const struct settings *settings);

/* For an upright picture of @size pixels, as a visitor would see it. */
struct render_options settings_render_options(const struct settings *settings, struct point size);

/* The font's file: that of [screen], or else the theme's, or else "". */
const char *settings_font(const struct settings *settings);

#endif
