/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the store tells its readers. All text is UTF-8, and all times are Unix times. */
#ifndef GAMEBOARD_STORE_RECORDS_H
#define GAMEBOARD_STORE_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "cabinet/scores.h"
#include "util/error.h"

#define RECORD_DAY_SIZE sizeof("2000-12-31")
#define RECORD_MONTH_SIZE sizeof("2000-12")
#define FIGURE_KEY_SIZE LANGUAGE_CODE_SIZE

/* A longer question is cut short, so that its row stays on one page, where a rescue finds it. */
#define QUESTION_TEXT_SIZE 401

/* The members of each record below, as the bus carries them. */
#define SCORE_RECORD_TYPES "ssbuisx"
#define PLACE_RECORD_TYPES "ssubuisxu" /* a score_record in full */
#define COUNT_RECORD_TYPES "sssbxxxx"
#define FIGURE_RECORD_TYPES "sssxx"
#define QUESTION_RECORD_TYPES "ssssxx"
#define RECORDING_RECORD_TYPES "ussxx"

/* What tells a mode's leaderboards apart. The database and the bus have their sum. */
#define VARIANT_FLASH_LIMITED 1
#define VARIANT_SLOWER 2
#define VARIANT_ONE_BUTTON 4
#define VARIANT_SCRIPTED 8

/* The kinds of figure, with the meaning of their key, count and amount. */
#define FIGURE_HOUR "hour" /* in which they began; visits; their seconds */
#define FIGURE_LENGTH "length" /* the first second of a range; visits; their seconds */
#define FIGURE_LANGUAGE "language" /* its code; visits; their seconds */
#define FIGURE_ASSIST "assist" /* "slower" or "one_button"; plays; 0 */
#define FIGURE_SERVICE "service" /* ""; 0; seconds */
#define FIGURE_BUTTON "button" /* its colour; presses; glitches and dropouts */
#define FIGURE_COINS "coins" /* ""; coins; their value */
#define FIGURE_SPENT "spent" /* ""; payments; their value */
#define FIGURE_CREDIT "credit" /* only among the totals: ""; 0; what is unspent */

enum table_group {
	TABLES_SCORES = BIT(0),
	TABLES_COUNTS = BIT(1),
	TABLES_CABINET = BIT(2), /* the volume and the credit, which no backup replaces */
	TABLES_ALL = TABLES_SCORES | TABLES_COUNTS | TABLES_CABINET,
};

struct score_record {
	struct leaderboard leaderboard;
	bool today; /* which of its two tables */
	int rank; /* from 1 */
	struct score score;
};

struct count_record {
	char day[RECORD_DAY_SIZE]; /* in local time */
	struct leaderboard leaderboard;
	int64_t plays, won, abandoned, seconds;
};

struct figure_record {
	char day[RECORD_DAY_SIZE];
	char kind[FIGURE_KEY_SIZE], key[FIGURE_KEY_SIZE];
	int64_t count, amount;
};

struct question_record {
	char month[RECORD_MONTH_SIZE];
	struct leaderboard leaderboard;
	char text[QUESTION_TEXT_SIZE];
	int64_t asked, correct;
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

/* Find the leaderboard for names that a person typed. An empty name stays empty, and means all. */
int leaderboard_name_find(const char *game, const char *mode, struct leaderboard *name,
			  struct error *err);

unsigned int leaderboard_variant(const struct leaderboard *leaderboard);
void leaderboard_set_variant(struct leaderboard *leaderboard, unsigned int variant);

/* The first second of the local day that lies @days after that of @wall_s. */
int64_t day_start_s(int64_t wall_s, int days);

void day_of(int64_t wall_s, char day[RECORD_DAY_SIZE]);
bool day_is_valid(const char *day);
bool month_is_valid(const char *month);

#endif
