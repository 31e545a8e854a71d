// SPDX-License-Identifier: GPL-2.0-or-later
/* A visitor who has one button, and never holds it. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/internal.h"
#include "tests/support/gameplay.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

#define GLANCE_MS 50
#define PATIENCE_MS 600000

static int button;

/* A glance at a time, until @condition holds. */
#define wait_until(visitor, condition)                                    \
	for (int waited_ms_ = 0; !(condition); waited_ms_ += GLANCE_MS) { \
		assert_true(waited_ms_ < PATIENCE_MS);                    \
		visitor_wait_ms(visitor, GLANCE_MS);                      \
	}

#define pick(visitor, condition)                \
	do {                                    \
		visitor_wait_ms(visitor, 500);  \
		wait_until(visitor, condition); \
		visitor_tap(visitor, button);   \
	} while (0)

static bool lit(const struct visitor *visitor, enum button stop)
{
	return scan_button(visitor->cabinet) == stop;
}

static bool lcd_says(const struct visitor *visitor, const char *text)
{
	return lit(visitor, BUTTON_CONFIRM) && !strcmp(visitor_panel(visitor).lcd, text);
}

static void turn_it_on(struct visitor *visitor)
{
	assert_true(visitor_reads(visitor, "Press it once, and wait"));
	visitor_tap(visitor, button);
	visitor_wait_ms(visitor, 12000);
	assert_true(visitor_reads(visitor, "press this button again"));
	visitor_tap(visitor, button);
	pick(visitor, lcd_says(visitor, "Play with one button"));
	pick(visitor, lit(visitor, BUTTON_BACK));
}

static void find_mode(struct visitor *visitor, const struct game *game,
		      const struct game_mode *mode)
{
	const struct menu *menu = &visitor->cabinet->menu;

	pick(visitor, lcd_says(visitor, game->title->english));
	if (visitor_view(visitor) == VIEW_MENU)
		pick(visitor, lit(visitor, BUTTON_CONFIRM) && menu->chosen->mode == mode);
	assert_true(visitor_reads(visitor, "stop pressing and wait"));
	pick(visitor, lit(visitor, BUTTON_CONFIRM));
	assert_int_equal(visitor_view(visitor), VIEW_GAME);
}

static const struct point *points_of(const struct game_instance *instance, const char *name,
				     size_t *count)
{
	static struct trace_fields fields;

	instance_fields(instance, &fields);
	for (size_t i = 0; i < fields.count; i++) {
		if (!strcmp(fields.fields[i].name, name)) {
			*count = fields.fields[i].count;
			return fields.points + fields.fields[i].first;
		}
	}
	fail_msg("no field '%s'", name);
	return NULL;
}

static int distance_to_apple(const struct game_instance *instance)
{
	struct point head = point_field(instance, "snake", 0),
		     apple = point_field(instance, "apple", 0);

	return abs(head.x - apple.x) + abs(head.y - apple.y);
}

/* The next move would not bring it nearer. */
static bool snake_should_turn(const struct game_instance *instance, int64_t now_us)
{
	static struct game_instance ahead;

	ahead = *instance;
	instance_advance(&ahead, now_us + number_field(instance, "move_ms") * US_PER_MS);
	return distance_to_apple(&ahead) >= distance_to_apple(instance) &&
	       instance_status(&ahead).score == instance_status(instance).score;
}

/* It is flying away from the nearest enemy that is still ahead. */
static bool pilot_should_reverse(const struct game_instance *instance)
{
	struct point player = point_field(instance, "player", 0),
		     target = { FIELD_WIDTH / 2, INT_MIN };
	size_t count = 0;
	const struct point *enemies = points_of(instance, "enemies", &count);

	for (size_t i = 0; i < count; i++)
		if (enemies[i].y < player.y - 100 && enemies[i].y > target.y)
			target = enemies[i];
	return (target.x - player.x) * instance->one_button.direction < 0;
}

/* In most modes it presses when the lone button stands for what the automatic player would do. */
static bool wants_to_press(const struct cabinet *cabinet)
{
	const struct game_instance *instance = &cabinet->instance;
	const struct one_button *one = &instance->one_button;
	enum one_button_kind kind = cabinet->playing->mode->instructions->one_button.kind;
	int64_t now_us = cabinet->now_us - cabinet->instance_epoch_us;
	unsigned int wanted;

	if (game_is_paused(cabinet))
		return choice_is_marked(cabinet);
	if (!strcmp(instance->game->name, "snake"))
		return snake_should_turn(instance, now_us);
	if (kind == ONE_BUTTON_DRIFT)
		return !one->direction || pilot_should_reverse(instance);
	wanted = instance->ops->autoplay(instance->state, &(struct bot){ 0 }, now_us);
	if (kind == ONE_BUTTON_GLIDE)
		return !one->direction ||
		       wanted & BIT(one->direction > 0 ? BUTTON_LEFT : BUTTON_RIGHT);
	return wanted & (__builtin_popcount(one->choices) > 1 ? one->scanned :
			 one->choices			      ?:
								wanted);
}

/* With no more than four presses a second. */
static void play_until(struct visitor *visitor, int points)
{
	for (int ms = 0; visitor_view(visitor) == VIEW_GAME &&
			 cabinet_status(visitor->cabinet).instance.score < points;
	     ms += GLANCE_MS) {
		assert_true(ms < PATIENCE_MS);
		visitor_wait_ms(visitor, GLANCE_MS);
		if (visitor_view(visitor) != VIEW_GAME || !wants_to_press(visitor->cabinet))
			continue;
		visitor_tap(visitor, button);
		visitor_wait_ms(visitor, 100);
	}
}

static void enter_initials(struct visitor *visitor, const char *initials)
{
	for (const char *letter = initials; *letter; letter++) {
		char group[] = { '[', 'A' + (*letter - 'A') / 6 * 6, ']', 0 };
		char own[] = { '[', *letter, ']', 0 };

		pick(visitor,
		     lit(visitor, BUTTON_CONFIRM) && strstr(visitor_panel(visitor).lcd, group));
		pick(visitor,
		     lit(visitor, BUTTON_CONFIRM) && strstr(visitor_panel(visitor).lcd, own));
	}
}

/* The time limit ends the games that this player would not lose. */
static void visit_mode(struct visitor *visitor, const struct game *game,
		       const struct game_mode *mode)
{
	const struct cabinet_event *high = &visitor->last[EVENT_HIGH_SCORE];
	int heard = visitor->heard[EVENT_HIGH_SCORE];

	cabinet_attract(visitor->cabinet, visitor->now_us);
	cabinet_set_scores(visitor->cabinet, &(struct scores){ 0 });
	turn_it_on(visitor);
	find_mode(visitor, game, mode);
	play_until(visitor, INT_MAX);
	if (!cabinet_status(visitor->cabinet).instance.score)
		fail_msg("%s %s: button %d scores nothing", game->name, mode->name, button);
	wait_until(visitor, visitor_view(visitor) == VIEW_INITIALS);
	enter_initials(visitor, "JOY");

	assert_int_equal(visitor->heard[EVENT_HIGH_SCORE], heard + 1);
	assert_string_equal(high->score.initials, "JOY");
	assert_true(high->leaderboard.one_button && !high->leaderboard.slower && !high->scripted);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_int_equal(visitor_replay(visitor).score, high->score.points);
}

static void each_button_alone_plays_every_mode_and_enters_initials(void **state)
{
	struct visitor *visitor = *state;

	visitor->options.time_limit_seconds = 40;
	visitor_add_quizzes(visitor);
	for (button = 0; button < BUTTON_COUNT; button++) {
		for (int i = 0; i < game_count; i++) {
			const struct game *game = sample_game(i);

			for (int mode = 0; mode < game->mode_count; mode++)
				if (!game->modes[mode].two_players)
					visit_mode(visitor, game, &game->modes[mode]);
		}
	}
}

static void use_one_button(struct visitor *visitor)
{
	button = BUTTON_UP;
	visitor->options.one_button = true;
	visitor_add_quizzes(visitor);
}

static void waiting_offers_to_leave_any_game_that_goes_on(void **state)
{
	struct visitor *visitor = *state;
	int left = 0;

	use_one_button(visitor);
	for (int i = 0; i < game_count; i++) {
		visitor_start(visitor, sample_game(i)->name, "");
		wait_until(visitor,
			   visitor_view(visitor) != VIEW_GAME || lcd_says(visitor, "Continue"));
		if (visitor_view(visitor) != VIEW_GAME)
			continue;
		pick(visitor, true);
		assert_false(visitor_reads(visitor, "Paused"));
		wait_until(visitor,
			   visitor_view(visitor) != VIEW_GAME || lit(visitor, BUTTON_BACK));
		if (visitor_view(visitor) != VIEW_GAME)
			continue;
		visitor_tap(visitor, button);
		assert_int_equal(visitor_view(visitor), VIEW_MENU);
		left++;
	}
	assert_true(left >= game_count - 1);
}

static void a_pause_stops_the_game_and_leaves_its_recording_true(void **state)
{
	struct visitor *visitor = *state;
	int64_t paused_us;

	use_one_button(visitor);
	visitor_start(visitor, "flyshoot", "arcade");
	visitor_tap(visitor, button);
	wait_until(visitor, lcd_says(visitor, "Continue"));
	paused_us = visitor->cabinet->instance.now_us;
	visitor_wait_ms(visitor, 9000);
	assert_int_equal(visitor->cabinet->instance.now_us, paused_us);
	pick(visitor, lit(visitor, BUTTON_CONFIRM));
	play_until(visitor, 20);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_true(visitor->last[EVENT_GAME_FINISHED].score.points > 0);
	assert_int_equal(visitor_replay(visitor).score,
			 visitor->last[EVENT_GAME_FINISHED].score.points);
}

static void a_trembling_hand_chooses_once(void **state)
{
	use_one_button(*state);
	for (int i = 0; i < 4; i++)
		visitor_tap(*state, button);
	assert_true(visitor_reads(*state, "Choose a game"));
}

static void languages_are_scanned_and_back_is_a_stop(void **state)
{
	static const struct language languages[] = { { .code = "a", .name = "Aa" },
						     { .code = "b", .name = "Bb" } };
	struct visitor *visitor = *state;

	visitor->options.languages = languages;
	visitor->options.language_count = ARRAY_SIZE(languages);
	use_one_button(visitor);
	visitor_tap(visitor, button);
	pick(visitor, lcd_says(visitor, "Bb"));
	assert_string_equal(cabinet_status(visitor->cabinet).language, "b");
	pick(visitor, lit(visitor, BUTTON_BACK));
	assert_int_equal(visitor_view(visitor), VIEW_LANGUAGE);
	pick(visitor, lit(visitor, BUTTON_BACK));
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
}

static void simons_questions_are_answered_by_its_lamps(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = false;
	use_one_button(visitor);
	visitor_tap(visitor, button);
	pick(visitor, visitor_panel(visitor).lamps == BIT(1));
	pick(visitor, visitor_panel(visitor).lamps == BIT(2));
	wait_until(visitor, lcd_says(visitor, "Play again?"));
	assert_string_equal(visitor->last[EVENT_GAME_FINISHED].leaderboard.mode, "react3");
	pick(visitor, visitor_panel(visitor).lamps == BIT(1));
	assert_string_equal(visitor_panel(visitor).lcd, "Goodbye");
}

static void modes_for_two_are_not_offered(void **state)
{
	struct visitor *visitor = *state;

	for (int one_button = 0; one_button <= 1; one_button++) {
		bool offered = false;

		visitor->options.one_button = one_button;
		visitor_reconfigure(visitor);
		for (int i = 0; i < visitor->cabinet->catalogue->count; i++) {
			const struct catalogue_entry *entry =
				&visitor->cabinet->catalogue->entries[i];

			offered |= entry->offered && entry->mode->two_players;
		}
		assert_int_equal(offered, !one_button);
	}
}

static void an_offer_taken_by_mistake_costs_one_press(void **state)
{
	struct visitor *visitor = *state;

	for (int second = NEXT; second <= CONFIRM; second++) {
		cabinet_attract(visitor->cabinet, visitor->now_us);
		visitor_tap(visitor, CONFIRM);
		visitor_wait_ms(visitor, 11000);
		visitor_tap(visitor, CONFIRM);
		assert_int_equal(visitor_view(visitor), VIEW_ACCESSIBILITY);
		visitor_wait_ms(visitor, 600);
		visitor_tap(visitor, second);
		assert_false(visitor_reads(visitor, "lights up"));
		assert_int_equal(visitor_view(visitor),
				 second == NEXT ? VIEW_ACCESSIBILITY : VIEW_MENU);
	}
	visitor_tap(visitor, NEXT);
	visitor_wait_ms(visitor, 11000);
	assert_false(visitor_reads(visitor, "press this button again"));
}

static void a_card_leaves_time_to_read_it_before_the_offer(void **state)
{
	static const struct {
		int idle_s, wait_s;
		enum view_id view;
	} cases[] = {
		{ 60, 11, VIEW_GAME },
		{ 60, 19, VIEW_GAME },
		{ 60, 21, VIEW_ACCESSIBILITY },
		{ 60, 27, VIEW_GAME },
		{ 0, 21, VIEW_ACCESSIBILITY },
		/* The offer must end before the countdown begins, at 20 s. */
		{ 40, 13, VIEW_GAME },
		{ 40, 15, VIEW_ACCESSIBILITY },
	};
	struct visitor *visitor = *state;

	visitor->options.quick_start = true;
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		visitor->options.idle_seconds = cases[i].idle_s;
		visitor_reconfigure(visitor);
		cabinet_attract(visitor->cabinet, visitor->now_us);
		visitor_tap(visitor, NEXT);
		visitor_wait_ms(visitor, cases[i].wait_s * 1000);
		visitor_tap(visitor, NEXT);
		assert_int_equal(visitor_view(visitor), cases[i].view);
	}
}

static void choices_made_on_the_card_last_for_the_visit(void **state)
{
	static const int presses[] = { CONFIRM, PREVIOUS, CONFIRM, NEXT, CONFIRM, NEXT, CONFIRM };
	struct visitor *visitor = *state;
	const struct cabinet_event *began = &visitor->last[EVENT_PLAY_BEGAN];

	visitor_offer(visitor, &(struct mode_id){ "snake", "classic" }, 1);
	for (size_t i = 0; i < ARRAY_SIZE(presses); i++)
		visitor_tap(visitor, presses[i]);
	button = BUTTON_LEFT;
	pick(visitor, lit(visitor, BUTTON_BACK));
	pick(visitor, lit(visitor, BUTTON_CONFIRM));
	assert_true(began->leaderboard.slower && began->leaderboard.one_button);
	assert_int_equal(began->setup->speed_percent, 70);
	assert_int_equal(began->setup->scan_ms, 2000);

	wait_until(visitor, visitor_view(visitor) == VIEW_ATTRACT);
	visitor_tap(visitor, CONFIRM);
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor->heard[EVENT_PLAY_BEGAN], 2);
	assert_false(began->leaderboard.slower || began->leaderboard.one_button);
	assert_true(began->setup->speed_percent == 100 && !began->setup->one_button);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(each_button_alone_plays_every_mode_and_enters_initials),
		visitor_test(waiting_offers_to_leave_any_game_that_goes_on),
		visitor_test(a_pause_stops_the_game_and_leaves_its_recording_true),
		visitor_test(a_trembling_hand_chooses_once),
		visitor_test(languages_are_scanned_and_back_is_a_stop),
		visitor_test(simons_questions_are_answered_by_its_lamps),
		visitor_test(modes_for_two_are_not_offered),
		visitor_test(an_offer_taken_by_mistake_costs_one_press),
		visitor_test(a_card_leaves_time_to_read_it_before_the_offer),
		visitor_test(choices_made_on_the_card_last_for_the_visit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
