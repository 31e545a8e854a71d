// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "content/levels.h"
#include "core/bot.h"
#include "games/registry.h"
#include "tests/fuzz/targets.h"

/* Long enough for the ball to reach the top row and come back. */
#define STEPS 300

static void expect_same_again(const struct level *level)
{
	FILE *copy = scratch_file();
	struct error err;
	struct level again;
	int ret;

	level_write(level, copy);
	rewind(copy);
	ret = levels_read_file(&again, copy, "copy", &err);
	assert(ret == 0 && memcmp(level, &again, sizeof(again)) == 0);
	fclose(copy);
}

static void play_level(const struct level_set *set)
{
	const struct game *game = games[game_find("arkanoid")];
	struct game_setup setup = { .mode = game_find_mode(game, "arcade"), .levels = set };
	static struct scene scene;
	struct bot bot = { 0 };
	struct game_instance instance;

	instance_start(&instance, game, &setup);
	for (int step = 1; step <= STEPS; step++) {
		struct input inputs[BUTTON_COUNT];
		int count;

		instance_advance(&instance, step * US_PER_S / 60);
		count = bot_decide(&bot, &instance, inputs);
		for (int i = 0; i < count; i++)
			instance_input(&instance, &inputs[i]);
	}
	scene_begin(&scene, (struct point){ 0 });
	instance_draw(&instance, NULL, &scene);
	assert(scene.count < SCENE_ITEMS_MAX);
}

void fuzz_level(FILE *file)
{
	static struct level_set set = { .count = 1 };
	struct error err;

	if (levels_read_file(&set.levels[0], file, FUZZ_FILE_NAME, &err) < 0) {
		expect_placed(&err);
		return;
	}
	expect_same_again(&set.levels[0]);
	play_level(&set);
}
