// SPDX-License-Identifier: GPL-2.0-or-later
/* What holds for each game in the registry. A new game is tested here by being listed. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "games/registry.h"
#include "tests/support/gameplay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"

static struct game_instance instance, other;

#define for_each_mode(game, mode)                                                      \
	for (int index_ = 0; index_ < game_count; index_++)                            \
		for (const struct game *game = sample_game(index_); game; game = NULL) \
			for (int mode = 0; mode < game->mode_count; mode++)

static void begin_mode(struct game_instance *into, const struct game *game, int mode, uint64_t seed)
{
	begin(into, game, game->modes[mode].name, seed);
}

static void games_are_found_by_name_in_any_case(void **state)
{
	assert_int_equal(game_find("SIMON"), 0);
	assert_int_equal(game_find("pong"), -ENOENT);
	for (int i = 0; i < game_count; i++) {
		assert_int_equal(game_find(sample_game(i)->name), i);
		assert_in_range(strlen(sample_game(i)->name), 1, GAME_NAME_SIZE - 1);
		assert_int_equal(
			strspn(sample_game(i)->name, "abcdefghijklmnopqrstuvwxyz0123456789_"),
			strlen(sample_game(i)->name));
		assert_true(sample_game(i)->mode_count > 0);
	}
}

static void modes_have_valid_names_and_a_way_to_leave(void **state)
{
	static const char *const bad[] = { "", " a", "a ", "a/b", "a\tb", "V\xf6gel", "\xc2\x85" };
	char longest[MODE_NAME_SIZE + 1] = "";

	for (int i = 0; i < game_count; i++) {
		for (int index = 0; index < sample_game(i)->mode_count; index++) {
			const struct game_mode *mode = &sample_game(i)->modes[index];

			assert_true(mode_name_is_valid(mode->name));
			assert_int_equal(game_find_mode(sample_game(i), mode->name), index);
			assert_true(__builtin_popcount(mode->instructions->leave_chord) >= 2);
		}
	}
	assert_true(mode_name_is_valid("Vögel 1"));
	assert_true(mode_name_is_valid(memset(longest, 'x', MODE_NAME_SIZE - 1)));
	assert_false(mode_name_is_valid(memset(longest, 'x', MODE_NAME_SIZE)));
	for (size_t i = 0; i < ARRAY_SIZE(bad); i++)
		assert_false(mode_name_is_valid(bad[i]));
}

static void messages_have_unique_keys(void **state)
{
	for (int i = 0; i < game_count; i++) {
		const struct message_table *table = &sample_game(i)->messages;

		for (size_t a = 0; a < table->count; a++)
			for (size_t b = 0; b < a; b++)
				assert_string_not_equal(table->messages[a].key,
							table->messages[b].key);
	}
}

static void assert_no_letters(const char *text)
{
	for (const char *c = text; *c; c++)
		if (isalpha((unsigned char)*c))
			fail_msg("\"%s\" cannot be translated", text);
}

static void assert_all_translated(void)
{
	const struct scene *scene = scene_of(&instance);

	for (size_t i = 0; i < scene->count; i++)
		if (scene->items[i].kind == ITEM_TEXT)
			assert_no_letters(scene_item_text(scene, &scene->items[i]));
	assert_no_letters(panel_of(&instance)->lcd);
	assert_no_letters(panel_of(&instance)->digits);
}

/* It is played for a while, and then left to lose. */
static void every_text_shown_can_be_translated(void **state)
{
	static struct translation translations[256];

	for_each_mode(game, mode) {
		struct language language = { translations, game->messages.count };
		struct bot bot = { 0 };

		assert_true(language.count <= ARRAY_SIZE(translations));
		for (size_t i = 0; i < language.count; i++)
			translations[i] = (struct translation){ &game->messages.messages[i], "?" };
		begin_mode(&instance, game, mode, 0);
		show_in(&language);
		for (int step = 0; step < 40 * STEPS_PER_S; step++) {
			if (step % 20 == 0)
				assert_all_translated();
			if (step < 20 * STEPS_PER_S)
				autoplay_step(&instance, &bot);
			else
				wait_steps(&instance, 1);
			if (step > 20 * STEPS_PER_S && step % 30 == 0)
				tap(&instance, BUTTON_UP);
		}
	}
}

static void restart_if_over(struct game_instance *over)
{
	if (instance_status(over).stage == STAGE_OVER) {
		flip(over, SWITCH_RESET, true);
		flip(over, SWITCH_RESET, false);
	}
}

static void how_often_time_advances_or_is_drawn_changes_nothing(void **state)
{
	for_each_mode(game, mode) {
		struct rng rng = { mode };
		int64_t time_us = 0;

		begin_mode(&instance, game, mode, 5);
		begin_mode(&other, game, mode, 5);
		for (int i = 0; i < 6000; i++) {
			struct input input;

			/* Half of the inputs fall exactly on a deadline. */
			time_us += 1 + rng_below(&rng, 300000);
			if (i % 2)
				time_us = min(time_us, instance_deadline_us(&instance));
			input = random_input(&rng, time_us);
			while (other.now_us < time_us - 1)
				instance_advance(
					&other,
					other.now_us + 1 +
						rng_below(&rng, (int)(time_us - 1 - other.now_us)));
			if (i % 8 == 0)
				assert_true(scene_of(&other)->count < SCENE_ITEMS_MAX / 2);
			time_us = instance_input(&instance, &input);
			assert_int_equal(instance_input(&other, &input), time_us);
			assert_int_equal(play_hash(&instance), play_hash(&other));
			restart_if_over(&instance);
			restart_if_over(&other);
			time_us = instance.now_us;
		}
	}
}

/* The automatic player plays one instance, and the other gets the same inputs. */
static bool play_alike(int steps)
{
	struct input inputs[BUTTON_COUNT];
	struct bot bot = { 0 };

	while (steps-- && play_hash(&instance) == play_hash(&other)) {
		wait_steps(&instance, 1);
		wait_steps(&other, 1);
		for (int i = 0, count = bot_decide(&bot, &other, inputs); i < count; i++) {
			instance_input(&other, &inputs[i]);
			inputs[i].time_us = instance.now_us;
			instance_input(&instance, &inputs[i]);
		}
	}
	return play_hash(&instance) == play_hash(&other);
}

static void a_reset_restores_everything_fixed(void **state)
{
	for_each_mode(game, mode) {
		struct bot bot = { 0 };

		begin_mode(&instance, game, mode, 1);
		while (instance.now_us < 15 * US_PER_S)
			autoplay_step(&instance, &bot);
		flip(&instance, SWITCH_RESET, true);
		instance_advance(&instance, 16 * US_PER_S);
		flip(&instance, SWITCH_RESET, false);

		begin_mode(&other, game, mode, instance.setup.seed);
		assert_true(play_alike(10 * STEPS_PER_S));
	}
}

static void seeds_give_different_games(void **state)
{
	for_each_mode(game, mode) {
		begin_mode(&instance, game, mode, 1);
		begin_mode(&other, game, mode, 6);
		assert_false(play_alike(60 * STEPS_PER_S));
	}
}

/* The cabinet relies on it: no visitor is stranded, and a finished game costs no power. */
static void a_game_left_alone_comes_to_wait_for_nothing_but_input(void **state)
{
	for_each_mode(game, mode) {
		struct bot bot = { 0 };

		begin_mode(&instance, game, mode, 1);
		while (instance.now_us < 10 * US_PER_S)
			autoplay_step(&instance, &bot);
		wait_ms(&instance, 120000);
		assert_true(instance_status(&instance).waiting);
		if (instance_status(&instance).stage == STAGE_OVER) {
			assert_true(instance_deadline_us(&instance) == TIME_NEVER);
			assert_false(scene_of(&instance)->moving);
			assert_int_equal(panel_of(&instance)->tone_hz, 0);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(games_are_found_by_name_in_any_case),
		cmocka_unit_test(modes_have_valid_names_and_a_way_to_leave),
		cmocka_unit_test(messages_have_unique_keys),
		cmocka_unit_test(every_text_shown_can_be_translated),
		cmocka_unit_test(how_often_time_advances_or_is_drawn_changes_nothing),
		cmocka_unit_test(a_reset_restores_everything_fixed),
		cmocka_unit_test(seeds_give_different_games),
		cmocka_unit_test(a_game_left_alone_comes_to_wait_for_nothing_but_input),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
