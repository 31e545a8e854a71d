// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdlib.h>
#include <string.h>

#include "config/settings.h"
#include "games/registry.h"
#include "tests/support/test.h"

#define WRITTEN_MAX 32768

/* As it is written back, with no value left at its default. */
static const char every_key[] = "[cabinet]\n"
				"version = 1\n"
				"name = Hall 2\n"
				"games = simon:rush, arkanoid\n"
				"languages = de, en\n"
				"idle_seconds = 45\n"
				"quick_start = on\n"
				"time_limit_seconds = 180\n"
				"speed_percent = 80\n"
				"one_button = on\n"
				"scan_ms = 2000\n"
				"flash_limit = off\n"
				"initials = off\n"
				"blocked_initials = BUM, 42\n"
				"levels = /srv/My Levels\n"
				"quizzes = /srv/quizzes\n"
				"theme = gallery\n"
				"\n[sound]\n"
				"volume = 35\n"
				"music_volume = 10\n"
				"attract = on\n"
				"device = hdmi:CARD=vc4hdmi1\n"
				"\n[screen]\n"
				"connector = VGA-1\n"
				"mode = 1280x720@50\n"
				"aspect_ratio = 16:9\n"
				"rotation = 270\n"
				"margins = 1 2 3 4\n"
				"font = " GAMEBOARD_FONT "\n"
				"cec = on\n"
				"\n[board]\n"
				"way = libgpiod\n"
				"press_us = 100 200 300 400\n"
				"release_us = 5000 6000 7000 8000\n"
				"self_tuning = off\n"
				"controllers = off\n"
				"pointer_percent = -250\n"
				"digits_brightness = 30\n"
				"\n[strip]\n"
				"lamp_leds = 3\n"
				"brightness = 80\n"
				"max_milliamps = 2000\n"
				"colour_order = rgb\n"
				"\n[relays]\n"
				"on_win = relay0\n"
				"win_ms = 900\n"
				"on_high_score = relay7\n"
				"high_score_ms = 800\n"
				"on_coin = relay1\n"
				"coin_ms = 60\n"
				"\n[keys]\n"
				"preset = mame\n"
				"stick_rotation = 90\n"
				"player2 = usb-1.2/*\n"
				"ignore = Acme*, 05e0:1200\n"
				"grab_readers = on\n"
				"left = KEY_J, ABS_RX-\n"
				"\n[coins]\n"
				"price = 50\n"
				"pulse_value = 10\n"
				"key_value = 20\n"
				"currency = 0,00 kr\n"
				"\n[hours]\n"
				"daily = 08:00-20:00\n"
				"monday = 01:00-20:00\n"
				"tuesday = 02:00-20:00\n"
				"wednesday = 03:00-20:00\n"
				"thursday = 04:00-20:00\n"
				"friday = 05:00-20:00\n"
				"saturday = 06:00-20:00\n"
				"sunday = closed\n"
				"closed = 2027-04-02, 12-24..01-06\n"
				"03-01..10-31 saturday = 10:00-20:00\n"
				"trust_clock = on\n";

static struct error err;

static void keep_first(void *context, const struct error *mistake)
{
	if (!*err.text)
		err = *mistake;
}

/* With every good line applied. The first bad one is in the problem. */
static struct settings *read_bytes(const char *text, size_t size)
{
	struct settings *settings = settings_new();
	FILE *file = fmemopen((void *)text, size, "r");
	int ret;

	err.text[0] = '\0';
	ret = conf_read(&settings->schema, settings, file, "f",
			&(struct error_listener){ keep_first });
	assert_int_equal(ret > 0, err.text[0] != '\0');
	fclose(file);
	return settings;
}

static struct settings *read_good(const char *text)
{
	struct settings *settings = read_bytes(text, strlen(text));

	assert_string_equal(err.text, "");
	return settings;
}

/* Frees @settings. */
static void write_into(char text[WRITTEN_MAX], struct settings *settings, bool every_word)
{
	FILE *file = fmemopen(text, WRITTEN_MAX, "w");

	settings_write(settings, every_word, file);
	assert_int_equal(fclose(file), 0);
	settings_free(settings);
}

static void expect_same(const char *typed, const char *clean)
{
	static char first[WRITTEN_MAX], second[WRITTEN_MAX];

	write_into(first, read_good(typed), false);
	write_into(second, read_good(clean), false);
	assert_string_equal(first, second);
}

static void every_key_reaches_the_part_that_it_is_for(void **state)
{
	struct settings *settings = read_good(every_key);
	struct cabinet_options cabinet = settings_cabinet_options(settings);
	struct display_options display = settings_display_options(settings);
	static char text[WRITTEN_MAX];

	assert_true(mode_list_has(&cabinet.offered, "simon", "rush"));
	assert_true(mode_list_has(&cabinet.offered, "arkanoid", "arcade"));
	assert_false(mode_list_has(&cabinet.offered, "simon", "classic"));
	assert_false(mode_list_has(&cabinet.offered, "snake", "classic"));
	assert_true(cabinet.idle_seconds == 45 && !cabinet.flash_limit && !cabinet.initials);
	assert_string_equal(settings->levels, "/srv/My Levels");
	assert_int_equal(settings->volume, 35);
	assert_string_equal(settings->sound_device, "hdmi:CARD=vc4hdmi1");
	assert_string_equal(display.connector, "VGA-1");
	assert_true(display.width == 1280 && display.height == 720 && display.refresh_hz == 50);
	assert_true(display.rotation == 270 && display.margins.top == 1 &&
		    display.margins.right == 2 && display.margins.bottom == 3 &&
		    display.margins.left == 4);
	assert_true(display.aspect.x == 16 && display.aspect.y == 9);
	assert_string_equal(display.font, GAMEBOARD_FONT);
	assert_true(settings->board.backend == BOARD_LIBGPIOD &&
		    settings->board.press_us[1] == 200 && settings->board.release_us[3] == 8000 &&
		    !settings->board.self_tuning && !settings->board.controllers &&
		    settings->board.pointer_percent == -250);
	for (int weekday = 1; weekday < DAYS_PER_WEEK; weekday++)
		assert_int_equal(settings->hours.days[weekday].spans[0].from_min, weekday * 60);
	assert_true(settings->hours.days[0].kind == DAY_CLOSED && settings->trust_clock);

	write_into(text, settings, false);
	assert_string_equal(text, every_key);
}

static void a_cabinets_number_is_part_of_its_name(void **state)
{
	struct settings *settings = read_good("name = Cabinet #2 #east wing\n");

	assert_string_equal(settings->name, "Cabinet #2");
	settings_free(settings);
	expect_same("volume = 50 #2 was too quiet\n", "volume = 50\n");
}

static void the_defaults_are_the_cabinets_own(void **state)
{
	struct settings *settings = settings_new();
	struct cabinet_options ours = settings_cabinet_options(settings), its;

	cabinet_default_options(&its);
	assert_int_equal(ours.offered.count, its.offered.count);
	assert_true(ours.speed_percent == its.speed_percent && ours.scan_ms == its.scan_ms);
	assert_int_equal(ours.idle_seconds, its.idle_seconds);
	assert_true(ours.flash_limit && ours.initials && hours_always_open(&settings->hours));
	settings_free(settings);
}

static void the_way_that_a_file_is_typed_makes_no_difference(void **state)
{
	static const char *const cases[][2] = {
		{ "\xef\xbb\xbf[sound]\r\nvolume = 5\r\n\r\n", "volume=5" },
		{ "[sound]\rvolume = 5\r", "volume=5" },
		{ " [ SOUND ] # loud\n\tVolume\t=\t5  ; quiet", "volume=5" },
		{ "\u00a0volume\u00a0=\u00a05\u00a0\n\u00a0\n", "volume=5" },
		{ "\"volume\" = ' 5 ' # 'why'", "volume=5" },
		{ "volume = \u201c5\u201d", "volume=5" },
		{ "# caf\xe9\nvolume = +05 # caf\xe9", "volume=5" },
		{ "volume = 9\nvolume = 5", "volume=5" },
		{ "volume = 9\nvolume =", "#" },
		{ "volume = 9\nvolume = # as it was", "#" },
		{ "Idle Seconds = 5\nflash-limit = NO", "idle_seconds=5\nflash_limit=off" },
		{ "games = \"Simon : RUSH\", 'snake/fast'; ", "games=simon:rush snake:fast" },
		{ "games = ALL", "#" },
		{ "mode = 800 X 600 @ 75 Hz", "mode=800x600@75" },
		{ "aspect_ratio = 4 : 3", "aspect_ratio=4:3" },
		{ "aspect_ratio = 16/9", "aspect_ratio=16:9" },
		{ "margins = 5%, 2%", "margins=5 2 5 2" },
		{ "press_us = 7", "press_us=7,7,7,7" },
		{ "way = LibGpiod\ndevice = AUTO\nfont = Auto", "way=libgpiod" },
		{ "[Words.Snake]\r\nTITLE = 'Wurm'\r\n", "[words snake]\ntitle=Wurm" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		expect_same(cases[i][0], cases[i][1]);
}

static void a_name_that_is_like_none_gets_no_hint(void **state)
{
	static const char *const lines[] = { "tickets = 1", "[network]", "games = tetris",
					     "games = snake:turbo", "way = serial" };

	for (size_t i = 0; i < ARRAY_SIZE(lines); i++) {
		struct settings *settings = settings_new();
		FILE *file = fmemopen((char *)lines[i], strlen(lines[i]), "r");

		*err.text = '\0';
		assert_int_equal(conf_read(&settings->schema, settings, file, "f",
					   &(struct error_listener){ keep_first }),
				 1);
		assert_null(strstr(err.text, "nearest"));
		fclose(file);
		settings_free(settings);
	}
}

static void a_bad_line_gets_its_place_its_cause_and_the_nearest_name(void **state)
{
	static const char *const cases[][2] = {
		{ "\r\n# a\r\nvolme = 3",
		  "f:3: there is no key 'volme'; the nearest is 'volume', under [sound]" },
		{ "idle = 3", "the nearest is 'idle_seconds'" },
		{ "sound_volume = 3", "the nearest is 'volume'" },
		{ "rotate = 90", "the nearest is 'rotation'" },
		{ "[screne]\nmode = x",
		  "f:1: there is no section [screne]; the nearest is [screen]" },
		{ "[words snak]", "the nearest is [words snake]" },
		{ "[screen]\nvolume = 3", "f:2: 'volume' belongs under [sound], not [screen]" },
		{ "[sound", "f:1: a heading is a name in brackets" },
		{ "volume: 3", "f:1: 'volume: 3' is not of the form KEY = VALUE" },
		{ "version = 2", "f:1: version: this gameboard reads settings up to version 1" },
		{ "volume = 101", "f:1: volume: '101' is not a whole number from 0 to 100" },
		{ "connector = #090d1e", "f:1: connector: put '#090d1e' in quotes" },
		{ "volume = 4,5", "not a whole number" },
		{ "idle_seconds = 99999999999999999999", "from 0 to 86400" },
		{ "initials = maybe", "'maybe' is neither on nor off" },
		{ "blocked_initials = bum, rude", "'rude' cannot be initials" },
		{ "games = snak", "there is no game 'snak'; the nearest is 'snake'" },
		{ "games = simon:rsh", "simon has no mode 'rsh'; the nearest is 'rush'" },
		{ "games = ,", "name at least one game" },
		{ "way = gpiod", "the nearest is 'libgpiod'" },
		{ "on_win = 0", "'0' is not a choice; the choices are none, relay0, relay1," },
		{ "levels = levels", "not a full path" },
		{ "font = /dev/null/a.ttf", "/dev/null/a.ttf" },
		{ "mode = 1080p", "a mode such as 1920x1080" },
		{ "aspect_ratio = 1.33", "'1.33' is not auto, or whole numbers such as 4:3" },
		{ "aspect_ratio = 4", "such as 4:3" },
		{ "aspect_ratio = 4:0", "such as 4:3" },
		{ "aspect_ratio = 9:1", "from 1:8 to 8:1" },
		{ "rotation = 45", "not 0, 90, 180 or 270" },
		{ "margins = 1 2 3", "top, right, bottom, left" },
		{ "margins = 26", "from 0 to 25" },
		{ "release_us = 25,000", "one for each button" },
		{ "monday = 9-5", "f:1: monday: '9-5' ends before it begins" },
		{ "[words]\ntitel = a",
		  "f:2: there is no key 'titel'; the nearest is 'title', under [words]" },
		{ "[words]\ntitle = caf\xe9", "f:2: this is not UTF-8" },
		{ "[words]\ntitle = \033[2J", "f:2: there is a control character, U+001B" },
	};
	static char text[WRITTEN_MAX], defaults[WRITTEN_MAX];

	write_into(defaults, settings_new(), false);
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		write_into(text, read_bytes(cases[i][0], strlen(cases[i][0])), false);
		if (!strstr(err.text, cases[i][1]))
			fail_msg("'%s' gave '%s'", cases[i][0], err.text);
		assert_string_equal(text, defaults);
	}
}

static void expect_only_skipped(const char *bad, size_t size)
{
	static char text[40000];
	char *end = stpcpy(mempcpy(stpcpy(text, "volume = 5\n"), bad, size), "\nrotation = 90\n");
	struct settings *settings = read_bytes(text, end - text);

	assert_memory_equal(err.text, "f:2: ", 5);
	assert_true(settings->volume == 5 && settings->rotation == 90);
	settings_free(settings);
}

static void good_lines_count_on_both_sides_of_any_bad_one(void **state)
{
	static char filler[30000];

	expect_only_skipped("volume = x", 10);
	expect_only_skipped("[scren]", 7);
	expect_only_skipped("[screen", 7);
	expect_only_skipped(filler, 4096);
	expect_only_skipped(filler, sizeof(filler));
	expect_only_skipped(memset(filler, '#', sizeof(filler)), sizeof(filler));
}

static void expect_too_long(const char *start, char filling, size_t size, const char *cause)
{
	char *text = malloc(size);

	assert_non_null(text);
	memset(text, filling, size);
	memcpy(text, start, strlen(start)); /* NOLINT(bugprone-not-null-terminated-result) */
	settings_free(read_bytes(text, size));
	assert_non_null(strstr(err.text, cause));
	free(text);
}

static void what_is_too_long_is_refused_and_never_cut(void **state)
{
	expect_too_long("connector=", 'a', 10 + 64, "longer than 63 bytes");
	expect_too_long("levels=/", 'a', 7 + 512, "longer than 511 bytes");
	expect_too_long("[words]\ntitle=", 'a', 14 + 160, "longer than 159 bytes");
	expect_too_long("#", 'a', 20000, "the line is longer than 16384 bytes");
	expect_too_long("#", '\n', CONF_BYTES_MAX + 1, "the file is longer than");
	expect_too_long("\xff\xfe[", '\0', 4, "save it as UTF-8");
}

static void words_stay_as_they_were_typed(void **state)
{
	static const char *const cases[][2] = {
		{ "Schlange f\u00fcr \u65e5\u672c", "Schlange f\u00fcr \u65e5\u672c" },
		{ "No. #1 ; 100%s = [a] # a comment", "No. #1 ; 100%s = [a]" },
		{ "\" # \"\"a\"\" \"", " # \"a\" " },
		{ "\"A\" or \"B\"", "\"A\" or \"B\"" },
		{ "'tis l'heure", "'tis l'heure" },
		{ "", "Snake" },
	};
	const struct message *title = games[game_find("snake")]->messages.messages;
	static char text[WRITTEN_MAX];

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		snprintf(text, sizeof(text), "[words snake]\ntitle = x\ntitle = %s", cases[i][0]);
		for (int round = 0; round < 2; round++) {
			struct settings *settings = read_good(text);

			assert_string_equal(translate(&settings->words, title), cases[i][1]);
			write_into(text, settings, false);
		}
	}
}

static void every_word_is_listed_and_can_be_replaced(void **state)
{
	static char english[WRITTEN_MAX], again[WRITTEN_MAX];
	size_t messages = cabinet_messages.count;
	struct settings *settings;

	for (int game = 0; game < game_count; game++)
		messages += games[game]->messages.count;
	write_into(english, settings_new(), true);
	settings = read_good(english);
	for (const char *line = strstr(english, "[words]"); (line = strstr(line + 1, " = "));)
		messages--;
	assert_int_equal(messages, 0);
	write_into(again, settings, true);
	assert_string_equal(again, english);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_key_reaches_the_part_that_it_is_for),
		cmocka_unit_test(a_cabinets_number_is_part_of_its_name),
		cmocka_unit_test(the_defaults_are_the_cabinets_own),
		cmocka_unit_test(the_way_that_a_file_is_typed_makes_no_difference),
		cmocka_unit_test(a_name_that_is_like_none_gets_no_hint),
		cmocka_unit_test(a_bad_line_gets_its_place_its_cause_and_the_nearest_name),
		cmocka_unit_test(good_lines_count_on_both_sides_of_any_bad_one),
		cmocka_unit_test(what_is_too_long_is_refused_and_never_cut),
		cmocka_unit_test(words_stay_as_they_were_typed),
		cmocka_unit_test(every_word_is_listed_and_can_be_replaced),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
