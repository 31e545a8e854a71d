// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/coin_settings.h"

#include <errno.h>

#include "util/lines.h"

/* Reading "0.50" as 50 would make "1" a cent to one person and a euro to the next. */
static int parse_amount(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int64_t amount;

	if (!parse_integer(text, key->low, AMOUNT_MAX, &amount))
		return error_set(err, -EINVAL,
				 "'%.40s' is not a whole number from %d to %d; "
				 "count in the smallest unit, so that 0.50 is 50",
				 text, key->low, AMOUNT_MAX);
	*(int *)value = (int)amount;
	return 0;
}

const struct conf_type setting_amount = { parse_amount, conf_write_number };

static int parse_currency(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (!currency_is_valid(text))
		return error_set(err, -EINVAL,
				 "'%.40s' is not how zero is written, such as $0.00 or 0,00 kr",
				 text);
	return conf_text.parse(key, text, value, err);
}

static void write_currency(const struct conf_key *key, const void *value, FILE *file)
{
	conf_write_text(value, file);
}

const struct conf_type setting_currency = { parse_currency, write_currency };
