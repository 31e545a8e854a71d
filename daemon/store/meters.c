// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/meters.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

/* Less time in service than this is not worth a write of its own. */
#define SERVICE_WORTH_US (60 * US_PER_S)

/* Out of service only the buttons' figures add up, day by day. This leaves room for a visit's. */
#define FIGURES_WORTH (BATCH_FIGURES_MAX * 2 / 3)

static struct figure_record figure_of(const char *day, const char *kind, const char *key)
{
	struct figure_record figure = { 0 };

	snprintf(figure.day, sizeof(figure.day), "%s", day);
	snprintf(figure.kind, sizeof(figure.kind), "%s", kind);
	snprintf(figure.key, sizeof(figure.key), "%s", key);
	return figure;
}

static bool is_named(const struct figure_record *figure, const struct figure_record *name)
{
	return !strcmp(figure->day, name->day) && !strcmp(figure->kind, name->kind) &&
	       !strcmp(figure->key, name->key);
}

/* A batch fills only while the disk hangs. Figures are then dropped, as counts of plays are. */
static void add(struct batch *batch, struct figure_record name, int64_t count, int64_t amount)
{
	struct figure_record *figure = batch->figures, *end = figure + batch->count;

	while (figure < end && !is_named(figure, &name))
		figure++;
	if ((!count && !amount) || figure == batch->figures + BATCH_FIGURES_MAX)
		return;
	if (figure == end)
		batch->figures[batch->count++] = name;
	figure->count += count;
	figure->amount += amount;
}

/* The start of the range that a visit's length is counted in. Longer visits are rarer. */
static int length_range_s(int64_t seconds)
{
	int step_s = seconds < 120 ? 10 : seconds < 300 ? 30 : seconds < 600 ? 60 : 300;

	return (int)min(seconds / step_s * step_s, 3600);
}

static void note_visit(struct batch *batch, const struct cabinet_event *event, int64_t wall_s)
{
	int64_t seconds = (event->time_us + US_PER_S / 2) / US_PER_S;
	time_t began = wall_s - seconds;
	char day[RECORD_DAY_SIZE], key[FIGURE_KEY_SIZE];
	struct tm local = { 0 };

	day_of(began, day);
	localtime_r(&began, &local);
	snprintf(key, sizeof(key), "%02d", local.tm_hour);
	add(batch, figure_of(day, FIGURE_HOUR, key), 1, seconds);
	snprintf(key, sizeof(key), "%04d", length_range_s(seconds));
	add(batch, figure_of(day, FIGURE_LENGTH, key), 1, seconds);
	add(batch, figure_of(day, FIGURE_LANGUAGE, event->text ?: ""), 1, seconds);
}

static void note_assists(struct batch *batch, const struct leaderboard *leaderboard, int64_t wall_s)
{
	char day[RECORD_DAY_SIZE];

	day_of(wall_s, day);
	add(batch, figure_of(day, FIGURE_ASSIST, "slower"), leaderboard->slower, 0);
	add(batch, figure_of(day, FIGURE_ASSIST, "one_button"), leaderboard->one_button, 0);
}

/* The credit is stored as a change, because a coin may come before the old credit is known. */
static void note_money(struct meters *meters, const struct cabinet_event *event, int64_t wall_s)
{
	bool is_coin = event->kind == EVENT_COIN;
	struct figure_record *figure = is_coin ? &meters->batch.coins : &meters->batch.spent;
	char day[RECORD_DAY_SIZE];

	day_of(wall_s, day);
	if (!figure->count)
		*figure = figure_of(day, is_coin ? FIGURE_COINS : FIGURE_SPENT, "");
	figure->count++;
	figure->amount += event->amount;
	meters->batch.credit_change += event->credit - meters->credit;
	meters->credit = event->credit;
	if (event->pulses)
		meters->batch.counted = *event->pulses;
}

void meters_note(struct meters *meters, const struct cabinet_event *event, int64_t wall_s)
{
	if (event->kind == EVENT_COIN || event->kind == EVENT_CREDIT_SPENT) {
		note_money(meters, event, wall_s);
		meters->due = true;
	} else if (event->kind == EVENT_VISIT_ENDED && !event->scripted) {
		note_visit(&meters->batch, event, wall_s);
		meters->due = true;
	} else if (event->kind == EVENT_GAME_FINISHED && !event->scripted) {
		note_assists(&meters->batch, &event->leaderboard, wall_s);
	}
}

/* The driver's counters outlast the service, and start again when the driver does. */
static void count_use(struct batch *batch, const char *day, enum button button,
		      const struct button_wear *before, const struct button_wear *now)
{
	int64_t presses = now->presses - before->presses;
	int64_t faults = now->glitches + now->dropouts - before->glitches - before->dropouts;

	if (before->measured && now->measured && presses >= 0 && faults >= 0)
		add(batch, figure_of(day, FIGURE_BUTTON, button_colour_names[button]), presses,
		    faults);
}

void meters_tick(struct meters *meters, const char *day, int64_t now_us, bool in_service,
		 const struct button_wear wear[BUTTON_COUNT])
{
	if (meters->ticking && in_service) {
		meters->service_us += now_us - meters->tick_us;
		add(&meters->batch, figure_of(day, FIGURE_SERVICE, ""), 0,
		    now_us / US_PER_S - meters->tick_us / US_PER_S);
	}
	meters->ticking = true;
	meters->tick_us = now_us;
	for (int button = 0; button < BUTTON_COUNT; button++) {
		count_use(&meters->batch, day, button, &meters->wear[button], &wear[button]);
		meters->wear[button] = wear[button];
	}
	meters->due |= meters->service_us >= (in_service ? SERVICE_WRITE_US : SERVICE_WORTH_US) ||
		       meters->batch.count >= FIGURES_WORTH;
}

void meters_finish(struct meters *meters)
{
	meters->due |= meters->service_us >= SERVICE_WORTH_US;
	for (int i = 0; i < meters->batch.count; i++)
		meters->due |= strcmp(meters->batch.figures[i].kind, FIGURE_SERVICE) != 0;
}

void meters_take(struct meters *meters, struct batch *batch)
{
	*batch = meters->batch;
	memset(&meters->batch, 0, sizeof(meters->batch));
	meters->service_us = 0;
	meters->due = false;
}

/* If the file was lost or swapped, the next change of credit also makes up the difference. */
int64_t meters_check_credit(struct meters *meters, int64_t stored)
{
	int64_t difference = stored - meters->credit_written;

	meters->credit_written = stored;
	meters->credit += difference;
	return difference;
}
