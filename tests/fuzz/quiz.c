// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "cabinet/replay.h"
#include "content/quiz_file.h"
#include "core/bot.h"
#include "tests/fuzz/targets.h"

#define STEP_US (500 * US_PER_MS)
#define STEPS 40

static void expect_row(void *context, const struct error *err)
{
	int cause_at = 0;

	sscanf(err->text, FUZZ_FILE_NAME ": row %*[0-9]: %n", &cause_at);
	assert(cause_at && err->text[cause_at]);
}

static void expect_same_scene(const struct game_instance *a, const struct game_instance *b)
{
	static struct scene from_a, from_b;

	scene_begin(&from_a, (struct point){ 0 });
	scene_begin(&from_b, (struct point){ 0 });
	instance_draw(a, NULL, &from_a);
	instance_draw(b, NULL, &from_b);
	assert(instance_status(a).score == instance_status(b).score);
	for (size_t i = 0, j = 0; i < from_a.count; i++) {
		if (from_a.items[i].kind != ITEM_TEXT)
			continue;
		while (j < from_b.count && from_b.items[j].kind != ITEM_TEXT)
			j++;
		assert(j < from_b.count && !strcmp(scene_item_text(&from_a, &from_a.items[i]),
						   scene_item_text(&from_b, &from_b.items[j++])));
	}
}

/* The file's game and its recording's must say and score the same. */
static void play_with_recording(const struct game *game)
{
	static struct game_instance instance;
	struct game_setup setup = { .seed = 1 };
	FILE *copy = scratch_file();
	static struct replay replay;
	struct bot bot = { 0 };
	struct error err;
	int ret;

	recording_write_header(copy, game, &setup);
	rewind(copy);
	ret = replay_open(&replay, copy, "copy", NULL, &err);
	assert(ret == 0);
	instance_start(&instance, game, &setup);
	for (int step = 1; step <= STEPS; step++) {
		struct input inputs[BUTTON_COUNT];

		instance_advance(&instance, step * STEP_US);
		instance_advance(&replay.instance, step * STEP_US);
		for (int i = 0, count = bot_decide(&bot, &instance, inputs); i < count; i++) {
			instance_input(&instance, &inputs[i]);
			instance_input(&replay.instance, &inputs[i]);
		}
		expect_same_scene(&instance, &replay.instance);
	}
	replay_close(&replay);
	fclose(copy);
}

void fuzz_quiz(FILE *file)
{
	const struct quiz_listeners listeners = { { expect_row }, { expect_row } };
	struct quiz *quiz = quiz_new("quiz", "");
	struct quiz_set *set = quiz_set_new();

	assert(quiz && set);
	if (quiz_read_csv(quiz, file, FUZZ_FILE_NAME, &listeners))
		quiz_free(quiz);
	else if (quiz_set_add(set, quiz) == 0)
		play_with_recording(&set->game);
	quiz_set_unref(set);
}
