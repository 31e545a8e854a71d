// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/demo_scenes.h"

#include <err.h>
#include <stdlib.h>

#define SEED 11

static void fill_scores(const struct reel *reel)
{
	struct scores *scores = calloc(1, sizeof(*scores));

	if (!scores)
		err(EXIT_FAILURE, "scores");
	for (int eased = 0; eased < 2; eased++)
		for (int rank = 0; rank < SCORES_KEPT; rank++)
			score_list_insert(
				&scores->lists[reel->game][reel->mode][eased],
				&(struct score){ 900 - 37 * rank,
						 { 'A' + rank, 'K' + rank, 'W' - rank } });
	cabinet_set_scores(reel->cabinet, scores);
	free(scores);
}

void reel_open(struct reel *reel, int game, int mode)
{
	struct cabinet_options options;

	cabinet_default_options(&options);
	*reel = (struct reel){ .game = game, .mode = mode };
	reel->cabinet = cabinet_new(&options, NULL, SEED, 0);
	if (!reel->cabinet)
		err(EXIT_FAILURE, "a cabinet");
	fill_scores(reel);
	cabinet_start_game(reel->cabinet, game, mode, 0);
}

void reel_close(struct reel *reel)
{
	cabinet_free(reel->cabinet);
}

void reel_step(struct reel *reel)
{
	int64_t now_us = step_time_us(++reel->step);

	cabinet_autoplay(reel->cabinet, &reel->bot, now_us);
	if (cabinet_status(reel->cabinet).view == VIEW_GAME)
		return;
	for (int button = 0; button < BUTTON_COUNT; button++)
		cabinet_input(reel->cabinet, &(struct input){ now_us, INPUT_RELEASE, button, 0 });
	reel->bot = (struct bot){ 0 };
	cabinet_start_game(reel->cabinet, reel->game, reel->mode, now_us);
}

void reel_draw(const struct reel *reel, struct point room, struct scene *scene)
{
	scene_begin(scene, room);
	cabinet_draw(reel->cabinet, step_time_us(reel->step), scene);
}
