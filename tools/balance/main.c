// SPDX-License-Identifier: GPL-2.0-or-later
/* Prints how long a mode lasts and what it scores, for each of the stand-in players. */
#include <stdio.h>
#include <string.h>

#include "games/registry.h"
#include "tests/support/human_balance.h"
#include "util/lines.h"

#define DEFAULT_SEEDS 100

static void print_row(const char *player, const struct balance *balance)
{
	printf("| %s | %d (%d to %d) | %d (%d to %d) | %d | %d | %d to %d |\n", player,
	       balance->seconds.median, balance->seconds.low, balance->seconds.high,
	       balance->score.median, balance->score.low, balance->score.high, balance->won,
	       balance->stopped, balance->quickest_level_s, balance->slowest_level_s);
}

static int usage(void)
{
	fprintf(stderr, "usage: balance GAME:MODE [SEEDS [PLAYER]], with 1 to %d seeds\nplayers:",
		BALANCE_SEEDS_MAX);
	for (int i = 0; i < human_profile_count; i++)
		fprintf(stderr, " %s", human_profiles[i].name);
	fputc('\n', stderr);
	return EXIT_USAGE;
}

static int find_player(const char *name)
{
	for (int i = 0; i < human_profile_count; i++)
		if (strcmp(human_profiles[i].name, name) == 0)
			return i;
	return -1;
}

int main(int argc, char **argv)
{
	char *mode_name = argc > 1 ? strchr(argv[1], ':') : NULL;
	int64_t seeds = DEFAULT_SEEDS;
	int first = argc > 3 ? find_player(argv[3]) : 0;
	int last = argc > 3 ? first : human_profile_count - 1;
	struct error err;
	int game, mode;

	if (!mode_name || argc > 4 || first < 0 ||
	    (argc > 2 && !parse_integer(argv[2], 1, BALANCE_SEEDS_MAX, &seeds)))
		return usage();
	*mode_name++ = '\0';
	game = game_lookup(argv[1], &err);
	mode = game < 0 ? game : game_lookup_mode(games[game], mode_name, &err);
	if (mode < 0) {
		fprintf(stderr, "balance: %s\n", err.text);
		return EXIT_USAGE;
	}

	printf("%s:%s over %d seeds: medians, with the 10th and 90th percentiles\n\n", argv[1],
	       mode_name, (int)seeds);
	printf("| Player | Seconds | Score | Won | Stopped at %d s | Seconds a level |\n"
	       "|---|---|---|---|---|---|\n",
	       BALANCE_LIMIT_S);
	for (int i = first; i <= last; i++) {
		struct balance balance =
			balance_measure(games[game], mode, &human_profiles[i], (int)seeds);

		print_row(human_profiles[i].name, &balance);
	}
	return 0;
}
