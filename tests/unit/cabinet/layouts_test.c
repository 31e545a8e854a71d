// SPDX-License-Identifier: GPL-2.0-or-later
#include <limits.h>
#include <string.h>

#include "games/common/hud.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

#define MESSAGE "The gallery closes soon"

/* Of 640x480, 1920x1080 and 1080x1920; and then 5:4, 16:10, 21:9, 3:4 and 9:21. */
static const struct point margins[] = { { 0, 0 },  { 106, 0 }, { 0, 328 }, { 0, 16 },
					{ 64, 0 }, { 240, 0 }, { 0, 186 }, { 0, 506 } };

static struct scene *draw(struct visitor *visitor, struct point margin)
{
	scene_begin(&visitor->scene, margin);
	cabinet_draw(visitor->cabinet, visitor->now_us, &visitor->scene);
	return &visitor->scene;
}

static bool overlap(struct box a, struct box b)
{
	return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static const struct scene_item *find_text(const struct scene *scene, const char *text)
{
	for (const struct scene_item *item = scene->items; item < scene->items + scene->count;
	     item++)
		if (item->kind == ITEM_TEXT && !strcmp(scene_item_text(scene, item), text))
			return item;
	return NULL;
}

static void expect_text_apart(const struct scene *scene, const struct scene_item *item)
{
	struct box box = item->box;

	assert_true(box.x >= -scene->margin.x && box.x + box.w <= FIELD_WIDTH + scene->margin.x);
	assert_true(box.y >= -scene->margin.y && box.y + box.h <= FIELD_HEIGHT + scene->margin.y);
	for (const struct scene_item *other = scene->items; other < item; other++)
		if (other->kind == ITEM_TEXT && overlap(box, other->box))
			fail_msg("'%s' overlaps '%s'", scene_item_text(scene, item),
				 scene_item_text(scene, other));
}

static void expect_good_layout(struct visitor *visitor, enum view_id view)
{
	assert_int_equal(visitor_view(visitor), view);
	for (size_t i = 0; i < ARRAY_SIZE(margins); i++) {
		const struct scene *scene = draw(visitor, margins[i]);
		int top = INT_MAX, bottom = INT_MIN;

		for (const struct scene_item *item = scene->items;
		     item < scene->items + scene->count; item++) {
			if (item->colour == COLOUR_PATTERN)
				continue;
			top = min(top, item->box.y);
			bottom = max(bottom, item->box.y + item->box.h);
			if (item->kind == ITEM_TEXT)
				expect_text_apart(scene, item);
		}
		assert_true(bottom - top >= (FIELD_HEIGHT + 2 * margins[i].y) * 3 / 4);
	}
}

static void walk_through(struct visitor *visitor)
{
	expect_good_layout(visitor, VIEW_ATTRACT);
	visitor_wait_ms(visitor, 27000);
	expect_good_layout(visitor, VIEW_ATTRACT);
	for (const enum view_id *view = (const enum view_id[]){ VIEW_LANGUAGE, VIEW_MENU, VIEW_MENU,
								VIEW_HOWTO, VIEW_GAME, VIEW_COUNT };
	     *view != VIEW_COUNT; view++) {
		visitor_tap(visitor, CONFIRM);
		expect_good_layout(visitor, *view);
	}
	visitor_score(visitor, 1);
	visitor_lose_simon(visitor);
	visitor_wait_ms(visitor, 4000);
	expect_good_layout(visitor, VIEW_RESULT);
	visitor_tap(visitor, CONFIRM);
	expect_good_layout(visitor, VIEW_INITIALS);
}

static void offer_two_languages(struct visitor *visitor, bool right_to_left)
{
	static struct language languages[] = { { .code = "a", .name = "A" },
					       { .code = "b", .name = "B" } };

	languages[0].right_to_left = right_to_left;
	visitor->options.languages = languages;
	visitor->options.language_count = ARRAY_SIZE(languages);
	visitor_add_quizzes(visitor);
	visitor_offer(
		visitor,
		(struct mode_id[]){
			{ "simon" }, { "snake" }, { "arkanoid" }, { "flyshoot" }, { "quiz" } },
		5);
}

static void every_page_fills_every_screen(void **state)
{
	offer_two_languages(*state, false);
	walk_through(*state);
}

static void also_mirrored_and_under_a_message(void **state)
{
	struct visitor *visitor = *state;

	offer_two_languages(visitor, true);
	cabinet_show_message(visitor->cabinet, MESSAGE, TIME_NEVER, visitor->now_us);
	walk_through(visitor);
}

static void a_mirror_leaves_the_buttons_in_order(void **state)
{
	static const char *const hints[] = { "Previous", "Back", "Next", "OK" };
	const struct scene *scene;

	offer_two_languages(*state, true);
	visitor_tap(*state, CONFIRM);
	scene = draw(*state, margins[0]);
	assert_int_equal(find_text(scene, "A")->align, ALIGN_RIGHT);
	for (size_t i = 1; i < ARRAY_SIZE(hints); i++)
		assert_true(find_text(scene, hints[i - 1])->box.x <
			    find_text(scene, hints[i])->box.x);
}

static void a_long_list_keeps_its_choice_in_view(void **state)
{
	static struct language languages[32];
	struct visitor *visitor = *state;

	for (int i = 0; i < (int)ARRAY_SIZE(languages); i++)
		snprintf(languages[i].name, sizeof(languages[i].name), "Language %d", i);
	visitor->options.languages = languages;
	visitor->options.language_count = ARRAY_SIZE(languages);
	visitor_reconfigure(visitor);
	for (size_t i = 0; i < ARRAY_SIZE(languages); i++) {
		const struct scene_item *item;

		visitor_tap(visitor, NEXT);
		item = find_text(draw(visitor, margins[0]), languages[i].name);
		assert_true(item && item->type_size >= 20);
	}
}

static void a_message_never_hides_a_field(void **state)
{
	const struct box snake_board = { 96, 16, 448, 448 };
	const struct box under_bar = { 0, HUD_HEIGHT, FIELD_WIDTH, FIELD_HEIGHT - HUD_HEIGHT };
	struct visitor *visitor = *state;

	visitor_add_quizzes(visitor);
	for (int game = 0; game < game_count; game++) {
		struct box field = game == game_find("snake") ? snake_board : under_bar;

		visitor_start(visitor, games[game]->name, "");
		cabinet_show_message(visitor->cabinet, MESSAGE, TIME_NEVER, visitor->now_us);
		for (size_t i = 0; i < ARRAY_SIZE(margins); i++) {
			const struct scene *scene = draw(visitor, margins[i]);
			const struct scene_item *message = find_text(scene, MESSAGE), *card;

			assert_non_null(message);
			/* Its card is a rim and a fill. */
			card = message - 2;
			assert_true(games[game]->fills_screen || !overlap(card->box, field));
			for (const struct scene_item *item = scene->items; item < card; item++)
				assert_false(games[game]->fills_screen &&
					     overlap(item->box, card->box));
		}
	}
}

static void in_the_bar_it_takes_turns_with_the_score(void **state)
{
	struct visitor *visitor = *state;

	visitor_start(visitor, "snake", "");
	cabinet_show_message(visitor->cabinet,
			     MESSAGE ", so please finish your game now; thank you", TIME_NEVER,
			     visitor->now_us);
	assert_non_null(
		find_text(draw(visitor, margins[0]), MESSAGE ", so please finish your game now;"));
	visitor_wait_ms(visitor, 4000);
	assert_non_null(find_text(draw(visitor, margins[0]), "thank you"));
	visitor_wait_ms(visitor, 4000);
	for (size_t i = 0; i < draw(visitor, margins[0])->count; i++)
		assert_false(visitor->scene.items[i].outside);
}

static void each_duellist_has_their_buttons_on_their_own_side(void **state)
{
	static const struct language arabic = { .code = "ar", .right_to_left = true };
	struct visitor *visitor = *state;

	for (int mirrored = 0; mirrored <= 1; mirrored++) {
		const struct scene *scene;
		int beside_the_field = 0;

		visitor->options.languages = &arabic;
		visitor->options.language_count = mirrored;
		visitor_reconfigure(visitor);
		visitor_start(visitor, "arkanoid", "duel");
		scene = draw(visitor, margins[1]);
		for (const struct scene_item *item = scene->items;
		     item < scene->items + scene->count; item++) {
			if (!item->outside || item->picture != PICTURE_RAISED_CAP)
				continue;
			beside_the_field++;
			assert_int_equal(item->box.x < 0, item->colour == button_colour(0) ||
								  item->colour == button_colour(1));
		}
		assert_int_equal(beside_the_field, BUTTON_COUNT);
	}
}

static void the_time_limits_clock_hides_no_score_of_a_duel(void **state)
{
	struct visitor *visitor = *state;
	const struct scene *scene;
	struct box clock;

	visitor->options.time_limit_seconds = 9;
	visitor_reconfigure(visitor);
	visitor_start(visitor, "snake", "duel");
	scene = draw(visitor, margins[0]);
	assert_non_null(find_text(scene, "9"));
	clock = find_text(scene, "9")->box;
	for (size_t i = 0; i < scene->count; i++)
		if (scene->items[i].picture == button_icon(0) ||
		    scene->items[i].picture == button_icon(3))
			assert_false(overlap(clock, scene->items[i].box));
}

static void initials_keep_clear_of_their_score(void **state)
{
	struct visitor *visitor = *state;
	struct scores scores = { 0 };
	const struct scene *scene;
	struct box initials;

	scores_add(&scores, &(struct leaderboard){ "flyshoot", "campaign" },
		   &(struct score){ 1752, "WOW" });
	cabinet_set_scores(visitor->cabinet, &scores);
	scores_clear(&scores);
	visitor_start(visitor, "flyshoot", "campaign");
	scene = draw(visitor, margins[1]);
	assert_true(find_text(scene, "WOW") && find_text(scene, "1752"));
	initials = find_text(scene, "WOW")->box;
	assert_true(find_text(scene, "1752")->box.x >= initials.x + initials.w + initials.h / 4);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(every_page_fills_every_screen),
		visitor_test(also_mirrored_and_under_a_message),
		visitor_test(a_mirror_leaves_the_buttons_in_order),
		visitor_test(a_long_list_keeps_its_choice_in_view),
		visitor_test(each_duellist_has_their_buttons_on_their_own_side),
		visitor_test(the_time_limits_clock_hides_no_score_of_a_duel),
		visitor_test(initials_keep_clear_of_their_score),
		visitor_test(a_message_never_hides_a_field),
		visitor_test(in_the_bar_it_takes_turns_with_the_score),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
