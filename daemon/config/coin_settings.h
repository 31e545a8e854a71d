/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The section [coins] of the settings. See docs/coins.md. */
#ifndef GAMEBOARD_CONFIG_COIN_SETTINGS_H
#define GAMEBOARD_CONFIG_COIN_SETTINGS_H

#include "cabinet/credits.h"
#include "util/conf.h"

struct coin_settings {
	struct tariff tariff;
	int pulse_value, key_value;
};

/* An amount is an int, and a currency is a tariff's char array. */
extern const struct conf_type setting_amount, setting_currency;

#endif
