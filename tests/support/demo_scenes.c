// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/demo_scenes.h"

#include <err.h>
#include <stdlib.h>

#include "tests/support/sample_quiz.h"

#define SEED 11

static void fill_scores(const struct demo_scenes *demo)
{
	struct leaderboard leaderboard = leaderboard_of(sample_game(demo->game), demo->mode, true);
	struct scores scores = { 0 };

	leaderboard.scripted = true;
	for (int rank = 0; rank < SCORES_KEPT; rank++)
		scores_add(
			&scores, &leaderboard,
			&(struct score){ 900 - 37 * rank, { 'A' + rank, 'K' + rank, 'W' - rank } });
	cabinet_set_scores(demo->cabinet, &scores);
	scores_clear(&scores);
}

static void start_game(struct demo_scenes *demo, int64_t now_us)
{
	const struct game *game = sample_game(demo->game);
	struct error error;

	cabinet_start_game(demo->cabinet, game->name, game->modes[demo->mode].name, now_us, &error);
}

void demo_scenes_open(struct demo_scenes *demo, int game, int mode)
{
	struct cabinet_options options;

	cabinet_default_options(&options);
	options.quizzes = sample_quizzes();
	*demo = (struct demo_scenes){ .game = game, .mode = mode };
	demo->cabinet = cabinet_new(&options, NULL, SEED, 0);
	if (!demo->cabinet)
		err(EXIT_FAILURE, "a cabinet");
	fill_scores(demo);
	start_game(demo, 0);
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
	start_game(demo, now_us);
}

void demo_scenes_draw(const struct demo_scenes *demo, struct point margin, struct scene *scene)
{
	scene_begin(scene, margin);
	cabinet_draw(demo->cabinet, step_time_us(demo->step), scene);
}
