// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "content/language.h"
#include "tests/support/sample_quiz.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

static const char *const codes[] = { "en", "de", "ar" };
static struct language languages[ARRAY_SIZE(codes)];

static int load_languages(void **state)
{
	for (size_t i = 0; i < ARRAY_SIZE(codes); i++)
		language_load(&languages[i], NULL, "/nonexistent", codes[i],
			      &(struct error_listener){ 0 });
	return 0;
}

static int free_languages(void **state)
{
	for (size_t i = 0; i < ARRAY_SIZE(codes); i++)
		words_free(&languages[i]);
	return 0;
}

static void offer_languages(struct visitor *visitor, int first, int count)
{
	visitor->options.languages = languages + first;
	visitor->options.language_count = count;
	visitor_reconfigure(visitor);
}

static void choose(struct visitor *visitor, int language)
{
	visitor_tap(visitor, CONFIRM);
	assert_int_equal(visitor_view(visitor), VIEW_LANGUAGE);
	while (language--)
		visitor_tap(visitor, NEXT);
	visitor_tap(visitor, CONFIRM);
}

static void a_visitor_chooses_and_attract_returns_to_the_first(void **state)
{
	struct visitor *visitor = *state;

	offer_languages(visitor, 0, 3);
	assert_true(visitor_reads(visitor, "Deutsch"));
	choose(visitor, 1);
	assert_true(visitor_reads(visitor, "Wähle ein Spiel"));
	visitor_tap(visitor, BACK);
	assert_true(visitor_reads(visitor, "Wähle eine Sprache"));
	assert_true(visitor_reads(visitor, "English") && visitor_reads(visitor, "العربية"));
	visitor_tap(visitor, PREVIOUS);
	visitor_tap(visitor, PREVIOUS);
	assert_true(visitor_reads(visitor, "اختر اللغة"));
	visitor_wait_ms(visitor, 60000);
	assert_int_equal(visitor_view(visitor), VIEW_ATTRACT);
	assert_true(visitor_reads(visitor, "Press any button"));
}

static void one_language_is_not_asked_for(void **state)
{
	offer_languages(*state, 1, 1);
	assert_false(visitor_reads(*state, "Deutsch"));
	visitor_tap(*state, NEXT);
	assert_true(visitor_reads(*state, "Wähle ein Spiel"));
}

static void one_game_alone_still_has_the_choice(void **state)
{
	struct mode_id snake = { "snake", "classic" };

	offer_languages(*state, 0, 2);
	visitor_offer(*state, &snake, 1);
	choose(*state, 1);
	assert_true(visitor_reads(*state, "So wird gespielt"));
	visitor_tap(*state, BACK);
	assert_int_equal(visitor_view(*state), VIEW_LANGUAGE);
}

static void an_lcd_alone_has_it_too_but_lamps_alone_do_not(void **state)
{
	struct visitor *visitor = *state;

	visitor->platform.has_screen = false;
	offer_languages(visitor, 0, 2);
	visitor_tap(visitor, BACK);
	visitor_tap(visitor, NEXT);
	assert_string_equal(visitor_panel(visitor).lcd, "<Deutsch> S4:OK");
	visitor_tap(visitor, CONFIRM);
	visitor_wait_ms(visitor, 2000);
	assert_string_equal(visitor_panel(visitor).lcd, "Modus wählen");

	visitor->platform.has_lcd = false;
	visitor_reconfigure(visitor);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	visitor_tap(visitor, NEXT);
	assert_int_equal(visitor_view(visitor), VIEW_GAME);
}

static void a_reload_keeps_the_choice_while_it_is_offered(void **state)
{
	offer_languages(*state, 0, 3);
	choose(*state, 2);
	offer_languages(*state, 1, 2);
	assert_true(visitor_reads(*state, "اختر لعبة"));
	offer_languages(*state, 0, 2);
	assert_true(visitor_reads(*state, "Choose a game"));
}

/* For the caller to free. */
static char *recording_in(int language, const struct game *game)
{
	struct visitor *visitor;
	char *recording;
	void *state;

	assert_int_equal(visitor_arrive(&state), 0);
	visitor = state;
	visitor_add_quizzes(visitor);
	offer_languages(visitor, 0, 3);
	choose(visitor, language);
	visitor_start(visitor, game->name, "");
	visitor_score(visitor, 3);
	cabinet_attract(visitor->cabinet, visitor->now_us);
	assert_true(visitor_replay(visitor).score >= 3);
	assert_int_equal(visitor_replay(visitor).score,
			 visitor->last[EVENT_GAME_FINISHED].score.points);
	recording = strdup(visitor->recording);
	visitor_leave(&state);
	return recording;
}

static void every_game_is_recorded_and_replayed_alike_in_every_language(void **state)
{
	for (int game = 0; game < game_count; game++) {
		char *english = recording_in(0, sample_game(game));

		for (int language = 1; language < (int)ARRAY_SIZE(codes); language++) {
			char *other = recording_in(language, sample_game(game));

			assert_string_equal(other, english);
			free(other);
		}
		free(english);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		visitor_test(a_visitor_chooses_and_attract_returns_to_the_first),
		visitor_test(one_language_is_not_asked_for),
		visitor_test(one_game_alone_still_has_the_choice),
		visitor_test(an_lcd_alone_has_it_too_but_lamps_alone_do_not),
		visitor_test(a_reload_keeps_the_choice_while_it_is_offered),
		cmocka_unit_test(every_game_is_recorded_and_replayed_alike_in_every_language),
	};

	return cmocka_run_group_tests(tests, load_languages, free_languages);
}
