/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the store tells its readers. All text is UTF-8, and all times are Unix times. */
#ifndef GAMEBOARD_STORE_RECORDS_H
#define GAMEBOARD_STORE_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "cabinet/scores.h"
#include "util/error.h"

#define RECORD_DAY_SIZE sizeof("2000-12-31")

/* The members of each record below, as the bus carries them. */
#define SCORE_RECORD_TYPES "ssbuisx"
#define COUNT_RECORD_TYPES "sssbxxxx"
#define RECORDING_RECORD_TYPES "ussxx"

enum table_group {
	TABLES_SCORES = BIT(0),
	TABLES_COUNTS = BIT(1),
	TABLES_VOLUME = BIT(2),
	TABLES_ALL = TABLES_SCORES | TABLES_COUNTS | TABLES_VOLUME,
};

struct score_record {
	struct leaderboard leaderboard;
	int rank; /* from 1 */
	struct score score;
	int64_t wall_s;
};

struct count_record {
	char day[RECORD_DAY_SIZE]; /* in local time */
	struct leaderboard leaderboard;
	int64_t plays, won, abandoned, seconds;
};

struct saved_volume {
	int chosen;
	int configured; /* the volume of the settings that it overrode */
};

struct recording_record {
	uint32_t number;
	char game[GAME_NAME_SIZE], mode[MODE_NAME_SIZE];
	int64_t wall_s; /* when it ended */
	int64_t bytes;
};

/* From names as a person gave them. An empty one stays empty, and stands for all. */
int leaderboard_name_find(const char *game, const char *mode, struct leaderboard *name,
			  struct error *err);

void day_of(int64_t wall_s, char day[RECORD_DAY_SIZE]);
bool day_is_valid(const char *day);

#endif
