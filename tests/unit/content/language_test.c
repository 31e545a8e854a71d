// SPDX-License-Identifier: GPL-2.0-or-later
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "config/load.h"
#include "content/language.h"
#include "output/lcd_line.h"
#include "tests/support/test.h"

static char folder[32], path[64];
static struct settings_load load;
static struct settings *settings;

static void write_file(const char *name, const char *text)
{
	char full[PATH_MAX];
	FILE *file;

	snprintf(full, sizeof(full), "%s/%s", folder, name);
	file = fopen(full, "w");
	assert_non_null(file);
	fputs(text, file);
	assert_int_equal(fclose(file), 0);
}

/* Returns the first mistake, or "". */
static const char *load_with(const char *text, const char *last_good)
{
	write_file("a.conf", text);
	load = (struct settings_load){ path, .last_good = last_good };
	settings_free(settings);
	settings = settings_load(&load);
	assert_non_null(settings);
	return load.first_mistake.text;
}

static const char *word(int language, enum cabinet_message message)
{
	return translate(&settings->languages[language], cabinet_message(message));
}

static const char *written(bool every_message)
{
	static char text[32768];
	FILE *file = fmemopen(text, sizeof(text), "w");

	settings_write(settings, every_message, file);
	assert_int_equal(fclose(file), 0);
	return text;
}

static int set_up(void **state)
{
	stpcpy(folder, "/tmp/languages-XXXXXX");
	if (!mkdtemp(folder))
		return -1;
	snprintf(path, sizeof(path), "%s/languages", folder);
	mkdir(path, 0700);
	snprintf(path, sizeof(path), "%s/a.conf", folder);
	return 0;
}

static int remove_one(const char *name, const struct stat *status, int kind, struct FTW *place)
{
	return remove(name);
}

static int tear_down(void **state)
{
	settings_free(settings);
	settings = NULL;
	return nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

static void every_shipped_language_has_every_message(void **state)
{
	for (const struct shipped_language *shipped = shipped_languages + 1; shipped->code;
	     shipped++) {
		const struct language *language;
		char text[32];

		snprintf(text, sizeof(text), "languages = %s", shipped->code);
		assert_string_equal(load_with(text, NULL), "");
		assert_non_null(strstr(shipped->text, "Model-translated"));
		language = settings->languages;
		assert_string_not_equal(language->name, shipped->code);
		assert_int_equal(language->right_to_left, !strcmp(shipped->code, "ar"));
		for (size_t i = 0; i < settings->schema.count; i++) {
			const struct conf_key *key = &settings->schema.keys[i];
			const struct message *message = key->data;

			if (key->type == &conf_word &&
			    translate(language, message) == message->english)
				fail_msg("%s.conf lacks [%s] %s", shipped->code, key->section,
					 key->name);
		}
	}
}

/* Simon's prompts last 2 s, which is too short to scroll. */
static void the_lcd_shows_each_message_whole_or_in_english(void **state)
{
	assert_string_equal(load_with("languages = de fr es ar zh", NULL), "");
	for (int i = 0; i < settings->language_count; i++) {
		const struct language *language = &settings->languages[i];

		for (size_t j = 0; j < language->count; j++) {
			const struct message *message = language->translations[j].message;
			struct lcd_line line = { 0 };

			lcd_line_set(&line, translate(language, message), message->english, 0);
			if (strcmp(line.text, translate(language, message)) != 0 &&
			    (i < 3 || strcmp(line.text, message->english) != 0))
				fail_msg("%s: %s shows as '%s'", language->code, message->key,
					 line.text);
			if (!strncmp(message->key, "lcd_", 4) && !strstr(message->key, "blurb"))
				assert_in_range(line.cells, 1, PANEL_LCD_COLUMNS);
		}
	}
}

static void a_file_overrides_word_by_word_and_adds_a_language(void **state)
{
	write_file("languages/de.conf", "[words]\nback = Retour\nnext = Next\nplay =\n");
	write_file("languages/DE_at.conf",
		   "[language]\nname = Österreichisch\n[words]\nnext = Weida");
	write_file("languages/he.conf", "[language]\ndirection = Right to left\n[words]\nback = x");
	assert_string_equal(load_with("languages = DE; de_AT, he", NULL), "");
	assert_non_null(strstr(written(false), "languages = de, de-AT, he\n"));
	assert_string_equal(word(0, CABINET_BACK), "Retour");
	assert_string_equal(word(0, CABINET_NEXT), "Next");
	assert_string_equal(word(0, CABINET_PLAY), "Spielen");
	assert_string_equal(settings->languages[0].name, "Deutsch");
	assert_string_equal(word(1, CABINET_NEXT), "Weida");
	assert_string_equal(word(1, CABINET_BACK), "Zurück");
	assert_string_equal(settings->languages[1].name, "Österreichisch");
	assert_string_equal(word(2, CABINET_PLAY), "Play");
	assert_string_equal(settings->languages[2].name, "he");
	assert_true(settings->languages[2].right_to_left);
}

static void the_settings_words_are_for_the_first_language(void **state)
{
	assert_string_equal(load_with("languages = de, fr\n[words]\nback = Weg\nplay = Play", NULL),
			    "");
	assert_string_equal(word(0, CABINET_BACK), "Weg");
	assert_string_equal(word(0, CABINET_PLAY), "Spielen");
	assert_string_equal(word(1, CABINET_BACK), "Retour");
	assert_non_null(strstr(written(true), "back = Weg\nnext = Nächstes\n"));
	assert_string_equal(strstr(written(false), "[words]"), "[words]\nback = Weg\n");
}

static void a_mistake_is_named_with_its_line(void **state)
{
	static const char *const cases[][2] = {
		{ "\nlanguages = en, xx", "a.conf:2: languages: 'xx' is not one of en, de, fr" },
		{ "languages = en, ../a", "a.conf:1: languages: '../a' is not a code" },
		{ "languages = de en DE", "'de' is there twice" },
		{ "languages = ,", "give at least one code" },
		{ "languages = es", "es.conf:2: version: " },
		{ "languages = fr", "fr.conf:2: there is no key 'bak'; the nearest is 'back'" },
	};

	write_file("languages/es.conf", "[language]\nversion = 2\n");
	write_file("languages/fr.conf", "[words]\nbak = x\nnext = Ensuite\n");
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		if (!strstr(load_with(cases[i][0], NULL), cases[i][1]))
			fail_msg("'%s' gives '%s'", cases[i][0], load.first_mistake.text);
	assert_string_equal(word(0, CABINET_NEXT), "Ensuite");
	assert_string_equal(word(0, CABINET_BACK), "Retour");
}

static void the_last_good_settings_keep_their_languages(void **state)
{
	write_file("languages/nl.conf", "[words]\nback = Terug\n");
	assert_string_equal(load_with("languages = de, nl\n[words]\nback = Weg", NULL), "");
	load_with("languages = xx", written(false));
	assert_true(load.used_last_good);
	assert_string_equal(word(0, CABINET_BACK), "Weg");
	assert_string_equal(word(1, CABINET_BACK), "Terug");
}

/* U+0378 is unassigned. */
static void a_letter_that_no_font_has_is_a_warning(void **state)
{
	write_file("languages/de.conf", "[words]\nback = a\xcd\xb8\n");
	assert_string_equal(load_with("languages = en, de", NULL), "");
	assert_non_null(strstr(load.warning.text, "language de: back: no font has"));
}

#define folder_test(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		folder_test(every_shipped_language_has_every_message),
		folder_test(the_lcd_shows_each_message_whole_or_in_english),
		folder_test(a_file_overrides_word_by_word_and_adds_a_language),
		folder_test(the_settings_words_are_for_the_first_language),
		folder_test(a_mistake_is_named_with_its_line),
		folder_test(the_last_good_settings_keep_their_languages),
		folder_test(a_letter_that_no_font_has_is_a_warning),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
