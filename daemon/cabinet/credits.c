// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/credits.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/internal.h"

#define HIGHLIGHT_US (3 * US_PER_S)
#define DECIMALS_MAX 3
#define DIGITS "0123456789"

/* How many zeros follow the point after the 0 at @zero. */
static int count_decimals(const char *zero)
{
	return zero[1] == '.' || zero[1] == ',' ? (int)strspn(zero + 2, "0") : 0;
}

static const char *after_number(const char *zero)
{
	int decimals = count_decimals(zero);

	return zero + (decimals ? 2 + decimals : 1);
}

bool currency_is_valid(const char *currency)
{
	const char *zero = strpbrk(currency, DIGITS);

	return zero && *zero == '0' && count_decimals(zero) <= DECIMALS_MAX &&
	       !strpbrk(after_number(zero), DIGITS);
}

struct amount_text amount_text(const char *currency, int amount)
{
	const char *form = currency_is_valid(currency) ? currency : "0", *zero = strchr(form, '0');
	int decimals = count_decimals(zero), unit = 1;
	struct amount_text written;

	for (int i = 0; i < decimals; i++)
		unit *= 10;
	/* With a precision of 0, the point and the fraction are both left out. */
	snprintf(written.text, sizeof(written.text), "%.*s%d%.*s%.*d%s", (int)(zero - form), form,
		 amount / unit, decimals > 0, zero + 1, decimals, amount % unit,
		 after_number(zero));
	return written;
}

void cabinet_set_tariff(struct cabinet *cabinet, const struct tariff *tariff)
{
	cabinet->credits.tariff = *tariff;
}

static void respond(struct cabinet *cabinet, enum button beep)
{
	cabinet->credits.highlight_until_us = cabinet->now_us + HIGHLIGHT_US;
	/* In a game, a beep could pass for one of its cues. */
	if (cabinet->view != VIEW_ASLEEP && cabinet->view != VIEW_GAME)
		cabinet_beep(cabinet, beep);
}

void cabinet_add_stored_credit(struct cabinet *cabinet, int credit)
{
	cabinet->credits.credit += min(credit, CREDIT_MAX - cabinet->credits.credit);
}

void cabinet_add_coin(struct cabinet *cabinet, int amount, const struct pulse_count *counted,
		      int64_t now_us)
{
	struct cabinet_event event = { .kind = EVENT_COIN, .amount = amount, .pulses = counted };

	cabinet_advance(cabinet, now_us);
	if (cabinet->credits.tariff.price) {
		cabinet_add_stored_credit(cabinet, amount);
		cabinet->active_us = cabinet->now_us;
		cabinet->credits.coin_us = cabinet->now_us;
		respond(cabinet, BUTTON_CONFIRM);
	}
	cabinet->service.coins++;
	event.credit = cabinet->credits.credit;
	cabinet_emit(cabinet, &event);
}

bool credits_suffice(const struct cabinet *cabinet)
{
	return cabinet->credits.credit >= cabinet->credits.tariff.price;
}

bool credits_admit(struct cabinet *cabinet)
{
	if (!credits_suffice(cabinet))
		respond(cabinet, BUTTON_BACK);
	return credits_suffice(cabinet);
}

/* The price may have risen since the visitor was admitted. */
void credits_charge(struct cabinet *cabinet)
{
	struct credits *credits = &cabinet->credits;
	int amount = min(credits->tariff.price, credits->credit);

	credits->credit -= amount;
	if (amount)
		cabinet_emit(cabinet, &(struct cabinet_event){ .kind = EVENT_CREDIT_SPENT,
							       .amount = amount,
							       .credit = credits->credit });
}

int64_t credits_deadline_us(const struct cabinet *cabinet)
{
	return cabinet->credits.highlight_until_us ?: TIME_NEVER;
}

void credits_expire(struct cabinet *cabinet)
{
	cabinet->credits.highlight_until_us = 0;
}
