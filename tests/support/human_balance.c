// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/human_balance.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define LEVELS_TIMED 32

struct samples {
	int count;
	int values[BALANCE_SEEDS_MAX];
};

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

/* From 0, by the trace field that numbers levels or stages, if the mode has one. */
static int current_level(const struct game_instance *instance)
{
	struct trace_fields fields;

	instance_fields(instance, &fields);
	for (const struct trace_field *field = fields.fields; field < fields.fields + fields.count;
	     field++)
		if (strcmp(field->name, "level") == 0 || strcmp(field->name, "stage") == 0)
			return (int)clamp(field->number - 1, 0, LEVELS_TIMED - 1);
	return 0;
}

static void add_sample(struct samples *samples, int value)
{
	samples->values[samples->count++] = value;
}

/* Returns how the game ended, and times each level that was finished. */
static struct game_status play(struct game_instance *instance, struct human *human,
			       struct samples levels[LEVELS_TIMED])
{
	struct game_status status = instance_status(instance);
	int level = 0, level_s = 0;

	for (int step = 1; status.stage == STAGE_OPEN && step <= BALANCE_LIMIT_S * STEPS_PER_S;
	     step++) {
		human_step(human, instance);
		status = instance_status(instance);
		if (step % STEPS_PER_S)
			continue;
		level_s++;
		if (current_level(instance) > level) {
			add_sample(&levels[level++], level_s);
			level_s = 0;
		}
	}
	if (level && status.state == GAME_WON)
		add_sample(&levels[level], level_s);
	return status;
}

static void sum_up_levels(struct samples levels[LEVELS_TIMED], struct balance *balance)
{
	for (int i = 0; i < LEVELS_TIMED && levels[i].count; i++) {
		int median = spread_of(levels[i].values, levels[i].count).median;

		if (!i || median < balance->quickest_level_s)
			balance->quickest_level_s = median;
		balance->slowest_level_s = max(balance->slowest_level_s, median);
	}
}

struct balance balance_measure(const struct game *game, int mode,
			       const struct human_profile *profile, int seeds)
{
	int seconds[BALANCE_SEEDS_MAX], scores[BALANCE_SEEDS_MAX];
	struct samples levels[LEVELS_TIMED] = { 0 };
	struct balance balance = { 0 };

	assert(seeds > 0 && seeds <= BALANCE_SEEDS_MAX);
	for (int i = 0; i < seeds; i++) {
		struct game_setup setup = { .mode = mode, .seed = i + 1, .flash_limit = true };
		struct game_instance instance;
		struct game_status status;
		struct human human;

		instance_start(&instance, game, &setup);
		human_start(&human, profile, setup.seed);
		status = play(&instance, &human, levels);
		seconds[i] = (int)(instance.now_us / US_PER_S);
		scores[i] = status.score;
		balance.won += status.state == GAME_WON;
		balance.stopped += status.stage == STAGE_OPEN;
	}
	balance.seconds = spread_of(seconds, seeds);
	balance.score = spread_of(scores, seeds);
	sum_up_levels(levels, &balance);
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
