// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/human_balance.h"

#include <assert.h>
#include <stdlib.h>

static int compare(const void *a, const void *b)
{
	return *(const int *)a - *(const int *)b;
}

struct spread spread_of(int *values, int count)
{
	qsort(values, count, sizeof(*values), compare);
	return (struct spread){ values[count / 10], values[count / 2],
				values[count - 1 - count / 10] };
}

struct balance balance_measure(const struct game *game, int mode,
			       const struct human_profile *profile, int seeds)
{
	int seconds[BALANCE_SEEDS_MAX], scores[BALANCE_SEEDS_MAX];
	struct balance balance = { 0 };

	assert(seeds > 0 && seeds <= BALANCE_SEEDS_MAX);
	for (int i = 0; i < seeds; i++) {
		struct game_setup setup = { .mode = mode, .seed = i + 1, .flash_limit = true };
		struct game_instance instance;
		struct game_status status;
		struct human human;

		instance_start(&instance, game, &setup);
		human_start(&human, profile, setup.seed);
		do {
			human_step(&human, &instance);
			status = instance_status(&instance);
		} while (status.stage == STAGE_OPEN &&
			 instance.now_us < BALANCE_LIMIT_S * US_PER_S);

		seconds[i] = (int)(instance.now_us / US_PER_S);
		scores[i] = status.score;
		balance.won += status.state == GAME_WON;
		balance.stopped += status.stage == STAGE_OPEN;
	}
	balance.seconds = spread_of(seconds, seeds);
	balance.score = spread_of(scores, seeds);
	return balance;
}

int balance_best_blind_score(const struct game *game, int mode, int seeds)
{
	int best = 0;

	for (int i = HUMAN_FIRST_BLIND; i < human_profile_count; i++) {
		int score = balance_measure(game, mode, &human_profiles[i], seeds).score.median;

		best = max(best, score);
	}
	return best;
}
