/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The kinds of value that only the settings have. */
#ifndef GAMEBOARD_CONFIG_SETTING_TYPES_H
#define GAMEBOARD_CONFIG_SETTING_TYPES_H

#include "config/settings.h"

extern const struct conf_type setting_four_numbers, setting_name, setting_path, setting_font,
	setting_theme, setting_games, setting_mode, setting_aspect, setting_rotation,
	setting_margins, setting_day, setting_languages, setting_blocked_initials,
	setting_cabinet_name;

#endif
