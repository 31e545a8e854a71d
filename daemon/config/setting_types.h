/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The keys of the settings, and how each kind of value is read and written. */
#ifndef GAMEBOARD_CONFIG_SETTING_TYPES_H
#define GAMEBOARD_CONFIG_SETTING_TYPES_H

#include "config/settings.h"

/* What word processors make of quotes. */
#define OPENING_QUOTE "\xe2\x80\x9c"
#define CLOSING_QUOTE "\xe2\x80\x9d"

struct setting;

struct setting_type {
	/* May cut up @text. A failure leaves @value alone, and gives only the cause. */
	int (*parse)(const struct setting *setting, char *text, void *value, struct error *err);
	void (*write)(const struct setting *setting, const void *value, FILE *file);
};

struct setting {
	const char *section, *key;
	size_t offset; /* in struct settings */
	const struct setting_type *type;
	const char *default_value;
	int low, high; /* of a number; the last of the choices */
	const char *const *choices;
};

extern const struct setting_type setting_version, setting_number, setting_four_numbers,
	setting_flag, setting_choice, setting_name, setting_path, setting_font, setting_games,
	setting_mode, setting_rotation, setting_margins, setting_day;

extern const struct setting setting_table[];
extern const size_t setting_count;

/* Empty @text brings the default back. */
int setting_assign(struct settings *settings, const struct setting *setting, const char *text,
		   struct error *err);

/* Empty @text brings the English back. */
int settings_translate(struct settings *settings, const struct message *message, const char *text,
		       struct error *err);

/* In quotes where it would not read back the same without. */
void setting_write_text(const char *text, FILE *file);

#endif
