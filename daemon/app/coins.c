// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/coins.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/dispatch.h"
#include "loop/clock.h"
#include "store/state_file.h"
#include "util/file.h"
#include "util/lines.h"

/*
 * The database says how many of the module's pulses are booked, but it can be lost or replaced.
 * So this file in the runtime directory, which lasts until a reboot as the module's count does,
 * repeats the number. Its lines are the version, the count's id and the count.
 */
#define PULSES_FILE "pulses"
#define PULSES_VERSION "1"

void coins_load(struct service *service)
{
	const char *directory = service->options.runtime_directory;
	char *text = directory ? state_file_read(directory, PULSES_FILE) : NULL;
	char **lines = g_strsplit(text ?: "", "\n", 0);
	struct pulse_count *earlier = &service->earlier_pulses;

	if (g_strv_length(lines) >= 3 && strcmp(lines[0], PULSES_VERSION) == 0 &&
	    parse_integer(lines[2], 0, INT64_MAX, &earlier->count))
		g_strlcpy(earlier->id, lines[1], sizeof(earlier->id));
	g_strfreev(lines);
	free(text);
}

/* The runtime directory is in memory, so the write does not hold up the loop. */
void coins_pulses_written(void *context, const struct pulse_count *counted)
{
	const struct service *service = context;
	char path[PATH_MAX], text[sizeof(counted->id) + 32];
	int length = snprintf(text, sizeof(text), PULSES_VERSION "\n%s\n%" PRId64 "\n", counted->id,
			      counted->count);

	if (!service->options.runtime_directory)
		return;
	snprintf(path, sizeof(path), "%s/" PULSES_FILE, service->options.runtime_directory);
	file_replace(path, text, length);
}

/*
 * Use the file's count in place of the database's, if it is the module's present count and is
 * further on. It can be behind, because the database is written first.
 */
static void skip_earlier_pulses(struct coin_ledger *ledger, const struct pulse_count *earlier)
{
	if (!earlier->count || !ledger->stored_known || strcmp(earlier->id, ledger->seen.id) != 0)
		return;
	if (strcmp(earlier->id, ledger->stored.id) != 0 || earlier->count > ledger->stored.count)
		coin_ledger_set_stored(ledger, earlier);
}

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
	skip_earlier_pulses(&service->coin_ledger, &service->earlier_pulses);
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
