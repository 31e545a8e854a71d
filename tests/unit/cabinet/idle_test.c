// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "render/renderer.h"
#include "tests/support/gameplay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

static void attract_returns_after_a_countdown(void **state)
{
	struct visitor *visitor = *state;

	visitor_press(visitor, NEXT);
	visitor_wait_ms(visitor, 39999);
	assert_false(visitor_reads(visitor, "Still there?"));
	visitor_wait_ms(visitor, 1);
	assert_true(visitor_reads(visitor, "Still there?"));
	assert_int_equal(cabinet_deadline_us(visitor->cabinet), visitor->now_us + US_PER_S);
	visitor_wait_ms(visitor, 19999);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
	visitor_wait_ms(visitor, 1);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
}

static void a_press_ends_the_countdown_and_does_nothing_else(void **state)
{
	struct visitor *visitor = *state;

	visitor_tap(visitor, NEXT);
	visitor_wait_ms(visitor, 55000);
	visitor_tap(visitor, CONFIRM);
	assert_true(visitor_reads(visitor, "Choose a game"));
	assert_false(visitor_reads(visitor, "Still there?"));
	visitor_wait_ms(visitor, 59000);
	assert_int_equal(visitor_view(visitor), VIEW_MENU);
}

static void zero_means_never(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.idle_seconds = 0;
	visitor_reconfigure(visitor);
	visitor_tap(visitor, NEXT);
	visitor_wait_ms(visitor, 20000);
	assert_int_equal(cabinet_deadline_us(visitor->cabinet), TIME_NEVER);
}

static void playback_is_not_waiting(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.idle_seconds = 3;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "simon", "classic");
	visitor_score(visitor, 7);
	/* The eighth round plays for six seconds. */
	visitor_wait_ms(visitor, 6000 + 2900);
	assert_int_equal(visitor_view(visitor), VIEW_GAME);
	visitor_wait_ms(visitor, 200);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
}

static void attract_really_plays_each_game_and_counts_none(void **state)
{
	struct visitor *visitor = *state;
	unsigned int scored = 0;
	bool showed_scores = false;

	visitor_add_quizzes(visitor);
	for (int s = 0; s < 32 * game_count; s++, visitor_wait_ms(visitor, 1000)) {
		struct cabinet_status status = cabinet_status(visitor->cabinet);

		if (status.game && status.instance.score)
			scored |= BIT(game_find(status.game->name));
		showed_scores |= visitor_reads(visitor, "High scores");
		assert_int_equal(visitor_panel(visitor).tone_hz, 0);
	}
	assert_int_equal(scored, BIT(game_count) - 1);
	assert_true(showed_scores);
	for (size_t kind = 0; kind < ARRAY_SIZE(visitor->heard); kind++)
		assert_int_equal(visitor->heard[kind], 0);
}

#define WIDTH 320
#define HEIGHT 180

static bool bright(uint32_t colour)
{
	return (colour >> 16 & 0xff) > 160 || (colour >> 8 & 0xff) > 160 || (colour & 0xff) > 160;
}

/* A whole round of attract, with one game only, which is the hardest case. */
static int longest_brightness_s(struct visitor *visitor, struct renderer *renderer)
{
	static uint32_t pixels[WIDTH * HEIGHT];
	static uint8_t bright_s[WIDTH * HEIGHT];
	int longest_s = 0;

	memset(bright_s, 0, sizeof(bright_s));
	for (int s = 0; s < 66; s += 2, visitor_wait_ms(visitor, 2000)) {
		scene_begin(&visitor->scene, renderer_margin(renderer));
		cabinet_draw(visitor->cabinet, visitor->now_us, &visitor->scene);
		renderer_paint(renderer, &visitor->scene, 0,
			       &(struct framebuffer){ pixels, WIDTH * sizeof(*pixels) });
		for (int i = 0; i < WIDTH * HEIGHT; i++) {
			bright_s[i] = bright(pixels[i]) ? bright_s[i] + 2 : 0;
			longest_s = max(longest_s, bright_s[i]);
		}
	}
	return longest_s;
}

static void nothing_bright_stands_still_in_attract(void **state)
{
	const struct render_options options = { .width = WIDTH, .height = HEIGHT };
	struct visitor *visitor = *state;
	struct renderer *renderer;
	struct error err;

	assert_int_equal(renderer_new(&options, &renderer, &err), 0);
	visitor_add_quizzes(visitor);
	for (int game = 0; game < game_count; game++) {
		struct mode_id only = { 0 };

		snprintf(only.game, sizeof(only.game), "%s", sample_game(game)->name);
		visitor_offer(visitor, &only, 1);
		assert_in_range(longest_brightness_s(visitor, renderer), 2, 32);
	}
	renderer_free(renderer);
}

static void hammer(struct visitor *visitor, struct rng *rng, int longest_ms)
{
	unsigned int buttons =
		rng_below(rng, 8) ? BIT(rng_below(rng, 4)) : (unsigned int)rng_below(rng, 16);

	for (int button = 0; button < BUTTON_COUNT; button++)
		(buttons & BIT(button) ? visitor_press : visitor_release)(visitor, button);
	visitor_wait_ms(visitor, rng_below(rng, longest_ms));
	if (rng_below(rng, 2))
		visitor_release(visitor, __builtin_ctz(buttons | BIT(3)));
}

/* So that every view and every game can be reached. */
static void add_languages_and_quizzes(struct visitor *visitor)
{
	static const struct language languages[] = { { .code = "a" }, { .code = "b" } };

	visitor->options.languages = languages;
	visitor->options.language_count = ARRAY_SIZE(languages);
	visitor_add_quizzes(visitor);
}

static void a_visitor_may_walk_away_anywhere(void **state)
{
	struct visitor *visitor = *state;
	struct rng rng = { 17 };
	unsigned int views_left = 0;

	add_languages_and_quizzes(visitor);
	for (int visit = 0; visit < 300; visit++) {
		const struct game *game = sample_game(visit % game_count);
		int waited_s = 0;

		if (visit % 3)
			visitor_start(visitor, game->name,
				      game->modes[rng_below(&rng, game->mode_count)].name);
		if (visit % 3 == 2)
			visitor_score(visitor, 1 + visit / 100);
		for (int presses = rng_below(&rng, visit % 3 ? 30 : 8); presses > 0; presses--)
			hammer(visitor, &rng, 900);
		if (visit % 10 == 0)
			visitor_flip(visitor, rng_below(&rng, SWITCH_SERVICE), rng_below(&rng, 2));

		views_left |= BIT(visitor_view(visitor));
		for (; visitor_view(visitor) != VIEW_ATTRACT; visitor_wait_ms(visitor, 1000))
			assert_in_range(++waited_s, 1, 180);
		for (int id = 0; id < SWITCH_SERVICE; id++)
			visitor_flip(visitor, id, SWITCHES_PLAYING & BIT(id));
		for (int button = 0; button < BUTTON_COUNT; button++)
			visitor_release(visitor, button);
	}
	assert_int_equal(views_left | BIT(VIEW_ACCESSIBILITY), BIT(VIEW_SERVICE) - 1);
	assert_int_equal(visitor->heard[EVENT_PLAY_BEGAN], visitor->heard[EVENT_PLAY_ENDED]);
	assert_int_equal(visitor->heard[EVENT_GAME_STARTED], visitor->heard[EVENT_GAME_FINISHED]);
}

static void a_million_presses_change_no_setting(void **state)
{
	struct visitor *visitor = *state;
	struct rng rng = { 18 };
	unsigned int views_seen = 0, games_seen = 0;

	add_languages_and_quizzes(visitor);
	for (int press = 0; press < 1000000; press++) {
		hammer(visitor, &rng, press % 1024 ? 60 : 5000);
		views_seen |= BIT(visitor_view(visitor));
		if (press % 64 == 0 && visitor_view(visitor) == VIEW_GAME)
			games_seen |=
				BIT(game_find(visitor->last[EVENT_PLAY_BEGAN].leaderboard.game));
		if (press % 200 == 0)
			assert_true(visitor_reads(visitor, ""));
	}
	assert_int_equal(views_seen, BIT(VIEW_SERVICE) - 1);
	assert_int_equal(games_seen, BIT(game_count) - 1);
	assert_int_equal(visitor->heard[EVENT_VOLUME_CHOSEN], 0);
	assert_int_equal(visitor->heard[EVENT_SCORES_CLEARED], 0);
}

static void looking_and_advancing_often_change_nothing(void **state)
{
	struct visitor *calm = *state, *restless;
	struct rng rng = { 3 };

	visitor_arrive((void **)&restless);
	for (int press = 0; press < 600; press++) {
		int button = rng_below(&rng, BUTTON_COUNT);
		int length_ms = rng_below(&rng, press % 50 ? 1000 : 80000);
		struct panel panels[2];

		visitor_tap(calm, button);
		visitor_wait_ms(calm, length_ms);
		visitor_tap(restless, button);
		for (int part = 0; part < 4; part++) {
			scene_begin(&restless->scene, (struct point){ 0 });
			cabinet_draw(restless->cabinet, restless->now_us + US_PER_S,
				     &restless->scene);
			visitor_wait_ms(restless, (length_ms + part) / 4);
		}

		panels[0] = visitor_panel(calm);
		panels[1] = visitor_panel(restless);
		assert_true(panel_equal(&panels[0], &panels[1]));
		assert_int_equal(cabinet_deadline_us(calm->cabinet),
				 cabinet_deadline_us(restless->cabinet));
	}
	assert_memory_equal(calm->heard, restless->heard, sizeof(calm->heard));
	visitor_leave((void **)&restless);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(attract_returns_after_a_countdown),
		visitor_test(a_press_ends_the_countdown_and_does_nothing_else),
		visitor_test(zero_means_never),
		visitor_test(playback_is_not_waiting),
		visitor_test(attract_really_plays_each_game_and_counts_none),
		visitor_test(nothing_bright_stands_still_in_attract),
		visitor_test(a_visitor_may_walk_away_anywhere),
		visitor_test(a_million_presses_change_no_setting),
		visitor_test(looking_and_advancing_often_change_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
