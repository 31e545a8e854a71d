// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/records.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "games/registry.h"

int leaderboard_name_find(const char *game, const char *mode, struct leaderboard *name,
			  struct error *err)
{
	int game_index, mode_index;

	*name = (struct leaderboard){ 0 };
	if (!*game && !*mode)
		return 0;
	game_index = game_lookup(game, err);
	if (game_index < 0)
		return game_index;
	/* A quiz keeps its scores when its file has gone, so any name may have some. */
	if (!games[game_index]->mode_count) {
		if (*mode && !mode_name_is_valid(mode))
			return error_set(err, -EINVAL, "'%.40s' cannot be the name of a quiz",
					 mode);
		snprintf(name->game, sizeof(name->game), "%s", games[game_index]->name);
		snprintf(name->mode, sizeof(name->mode), "%s", mode);
		return 0;
	}
	mode_index = *mode ? game_lookup_mode(games[game_index], mode, err) : 0;
	if (mode_index < 0)
		return mode_index;
	*name = leaderboard_of(games[game_index], mode_index, false);
	if (!*mode)
		name->mode[0] = '\0';
	return 0;
}

unsigned int leaderboard_variant(const struct leaderboard *leaderboard)
{
	return leaderboard->flash_limited * VARIANT_FLASH_LIMITED |
	       leaderboard->slower * VARIANT_SLOWER | leaderboard->one_button * VARIANT_ONE_BUTTON |
	       leaderboard->scripted * VARIANT_SCRIPTED;
}

void leaderboard_set_variant(struct leaderboard *leaderboard, unsigned int variant)
{
	leaderboard->flash_limited = variant & VARIANT_FLASH_LIMITED;
	leaderboard->slower = variant & VARIANT_SLOWER;
	leaderboard->one_button = variant & VARIANT_ONE_BUTTON;
	leaderboard->scripted = variant & VARIANT_SCRIPTED;
}

int64_t day_start_s(int64_t wall_s, int days)
{
	time_t time = wall_s;
	struct tm local;

	if (!localtime_r(&time, &local))
		return wall_s;
	return mktime(&(struct tm){ .tm_year = local.tm_year,
				    .tm_mon = local.tm_mon,
				    .tm_mday = local.tm_mday + days,
				    .tm_isdst = -1 });
}

void day_of(int64_t wall_s, char day[RECORD_DAY_SIZE])
{
	time_t time = wall_s;
	struct tm local;

	/* localtime_r() alone would keep the zone that the daemon started in. */
	tzset();
	if (!localtime_r(&time, &local) || !strftime(day, RECORD_DAY_SIZE, "%F", &local))
		snprintf(day, RECORD_DAY_SIZE, "1970-01-01");
}

/* Days are compared as text, so only the one way of writing each will do. */
bool day_is_valid(const char *day)
{
	char canonical[RECORD_DAY_SIZE];
	struct tm date = { 0 };

	if (!strptime(day, "%F", &date) || date.tm_year < 0)
		return false;
	timegm(&date);
	return strftime(canonical, sizeof(canonical), "%F", &date) && strcmp(day, canonical) == 0;
}

bool month_is_valid(const char *month)
{
	char day[RECORD_DAY_SIZE];

	return snprintf(day, sizeof(day), "%s-01", month) < (int)sizeof(day) && day_is_valid(day);
}
