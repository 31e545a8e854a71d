// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/coins.h"

#include "app/dispatch.h"
#include "loop/clock.h"

static void book(struct service *service)
{
	const struct coin_settings *settings = &service->settings->coins;
	struct pulse_count counted;
	bool booked = false;

	if (!service->running)
		return;
	/* In free play a coin key is only a button that anyone can press, and no takings. */
	if (!settings->tariff.price)
		service->key_coins = 0;
	for (; service->key_coins; service->key_coins--, booked = true)
		cabinet_add_coin(service->cabinet, settings->key_value, NULL, clock_now_us());
	for (; coin_ledger_take(&service->coin_ledger, &counted); booked = true)
		cabinet_add_coin(service->cabinet, settings->pulse_value, &counted, clock_now_us());
	if (booked)
		dispatch_output(service);
}

void coins_key_pressed(void *context)
{
	struct service *service = context;

	service->key_coins++;
	book(service);
}

void coins_pulses_counted(void *context, const struct pulse_count *count)
{
	struct service *service = context;

	coin_ledger_see(&service->coin_ledger, count);
	book(service);
}

void coins_credit_loaded(void *context, int credit, const struct pulse_count *counted)
{
	struct service *service = context;

	cabinet_add_stored_credit(service->cabinet, credit);
	coin_ledger_set_stored(&service->coin_ledger, counted);
	book(service);
	dispatch_output(service);
}

void coins_refresh(struct service *service)
{
	cabinet_set_tariff(service->cabinet, &service->settings->coins.tariff);
	book(service);
}
