// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/demo_scenes.h"

#include <err.h>
#include <stdlib.h>

#define SEED 11

static void fill_scores(const struct demo_scenes *demo)
{
	struct scores *scores = calloc(1, sizeof(*scores));

	if (!scores)
		err(EXIT_FAILURE, "scores");
	for (int flash_limited = 0; flash_limited < 2; flash_limited++)
		for (int rank = 0; rank < SCORES_KEPT; rank++)
			score_list_insert(
				&scores->lists[demo->game][demo->mode][flash_limited],
				&(struct score){ 900 - 37 * rank,
						 { 'A' + rank, 'K' + rank, 'W' - rank } });
	cabinet_set_scores(demo->cabinet, scores);
	free(scores);
}

void demo_scenes_open(struct demo_scenes *demo, int game, int mode)
{
	struct cabinet_options options;

	cabinet_default_options(&options);
	*demo = (struct demo_scenes){ .game = game, .mode = mode };
	demo->cabinet = cabinet_new(&options, NULL, SEED, 0);
	if (!demo->cabinet)
		err(EXIT_FAILURE, "a cabinet");
	fill_scores(demo);
	cabinet_start_game(demo->cabinet, game, mode, 0);
}

void demo_scenes_close(struct demo_scenes *demo)
{
	cabinet_free(demo->cabinet);
}

void demo_scenes_step(struct demo_scenes *demo)
{
	int64_t now_us = step_time_us(++demo->step);

	cabinet_autoplay(demo->cabinet, &demo->bot, now_us);
	if (cabinet_status(demo->cabinet).view == VIEW_GAME)
		return;
	for (int button = 0; button < BUTTON_COUNT; button++)
		cabinet_input(demo->cabinet, &(struct input){ now_us, INPUT_RELEASE, button, 0 });
	demo->bot = (struct bot){ 0 };
	cabinet_start_game(demo->cabinet, demo->game, demo->mode, now_us);
}

void demo_scenes_draw(const struct demo_scenes *demo, struct point room, struct scene *scene)
{
	scene_begin(scene, room);
	cabinet_draw(demo->cabinet, step_time_us(demo->step), scene);
}
