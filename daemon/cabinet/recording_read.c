// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/recording.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cabinet/cabinet.h"

#define START_MS_MAX 10000

static bool is(const char *word, const char *wanted)
{
	return word && strcasecmp(word, wanted) == 0;
}

static int expected(struct lines *lines, const char *what, const char *found)
{
	if (!found)
		return lines_fail(lines, "expected %s at the end of the line", what);
	return lines_fail(lines, "expected %s, not '%.40s'", what, found);
}

static int end_line(struct lines *lines)
{
	return *lines->rest ? expected(lines, "the end of the line", lines->rest) : 0;
}

static int read_int(struct lines *lines, const char *what, int low, int high, int *result)
{
	const char *word = lines_word(lines);
	char description[80];
	int64_t number;

	if (word && parse_integer(word, low, high, &number)) {
		*result = (int)number;
		return 0;
	}
	snprintf(description, sizeof(description), "%s from %d to %d", what, low, high);
	return expected(lines, description, word);
}

static int read_on_off(struct lines *lines, bool *result)
{
	const char *word = lines_word(lines);

	*result = is(word, "on");
	return *result || is(word, "off") ? 0 : expected(lines, "'on' or 'off'", word);
}

static int read_signature(struct lines *lines)
{
	int version = 0;
	int ret = lines_next(lines);

	if (ret < 0)
		return ret;
	if (!ret || !is(lines_word(lines), "gameboard-recording"))
		return lines_fail(lines, "a recording begins with 'gameboard-recording 1'");
	ret = read_int(lines, "a version", 1, INT_MAX, &version);
	if (version > RECORDING_VERSION)
		return lines_fail(lines, "version %d needs a newer gameboard; this one reads %d",
				  version, RECORDING_VERSION);
	return ret ?: end_line(lines);
}

static int read_game(struct recording *recording)
{
	struct lines *lines = &recording->lines;
	const char *name = lines_word(lines);
	struct error cause;
	int index;

	if (recording->named)
		return lines_fail(lines, "the game has been named already");
	if (!name)
		return expected(lines, "a game, or 'cabinet'", name);
	recording->named = true;
	if (is(name, "cabinet"))
		return 0;
	index = game_lookup(name, &cause);
	if (index < 0)
		return lines_fail(lines, "%s", cause.text);
	recording->game = games[index];
	return 0;
}

static bool is_quiz(const struct recording *recording)
{
	return recording->game && !recording->game->mode_count;
}

static int read_mode(struct recording *recording)
{
	struct lines *lines = &recording->lines;
	const char *name = lines_unescape(lines);
	struct error cause;

	if (!recording->game)
		return lines_fail(lines, "a mode needs the name of a game before it");
	/* Which quizzes there are is known only at the end of the header. */
	if (is_quiz(recording)) {
		if (!mode_name_is_valid(name))
			return expected(lines, "the name of a quiz", name);
		utf8_copy(recording->quiz_name, MODE_NAME_SIZE, name, SIZE_MAX);
		recording->quiz_line = lines->number;
		return 0;
	}
	recording->setup.mode = game_lookup_mode(recording->game, name, &cause);
	return recording->setup.mode < 0 ? lines_fail(lines, "%s", cause.text) : 0;
}

static int read_quiz(struct recording *recording)
{
	struct lines *lines = &recording->lines;

	if (!is_quiz(recording) || recording->own_quiz)
		return lines_fail(lines, "questions come once, after 'game quiz'");
	recording->own_quiz = quiz_new(*recording->quiz_name ? recording->quiz_name : "quiz", "");
	if (!recording->own_quiz)
		return lines_fail(lines, "out of memory");
	return end_line(lines) ?: quiz_read_text(recording->own_quiz, lines);
}

static int use_own_quiz(struct recording *recording)
{
	struct quiz *quiz = recording->own_quiz;

	if (*recording->quiz_name)
		memcpy(quiz->name, recording->quiz_name, sizeof(quiz->name));
	quiz_set_unref(recording->quizzes);
	recording->quizzes = quiz_set_new();
	if (!recording->quizzes)
		return -ENOMEM;
	recording->own_quiz = NULL;
	return quiz_set_add(recording->quizzes, quiz);
}

static int find_quiz(struct recording *recording)
{
	struct lines *lines = &recording->lines;
	struct error cause;

	if (recording->own_quiz && use_own_quiz(recording) < 0)
		return lines_fail(lines, "out of memory");
	if (recording->quizzes) {
		recording->game = &recording->quizzes->game;
		if (*recording->quiz_name)
			recording->setup.mode =
				game_lookup_mode(recording->game, recording->quiz_name, &cause);
		if (recording->setup.mode >= 0)
			return 0;
	} else {
		error_set(&cause, 0, "it holds no questions; give --config FILE with its quiz");
	}
	lines->number = recording->quiz_line ?: lines->number;
	return lines_fail(lines, "%s", cause.text);
}

static int read_seed(struct recording *recording)
{
	const char *word = lines_word(&recording->lines);
	char *end;

	if (word && isdigit((unsigned char)*word)) {
		errno = 0;
		recording->setup.seed = strtoull(word, &end, 10);
		if (!errno && !*end)
			return 0;
	}
	return expected(&recording->lines, "a seed from 0 to 18446744073709551615", word);
}

static int read_withheld_mode(struct recording *recording)
{
	struct lines *lines = &recording->lines;
	const char *name = lines_word(lines);
	struct error cause;
	int mode;

	if (!recording->game || is_quiz(recording))
		return lines_fail(lines, "'without' needs a game with modes of its own before it");
	if (!name)
		return expected(lines, "a mode", name);
	mode = game_lookup_mode(recording->game, name, &cause);
	if (mode < 0)
		return lines_fail(lines, "%s", cause.text);
	recording->setup.withheld_modes |= BIT(mode);
	return 0;
}

static int read_option(struct recording *recording)
{
	struct game_setup *setup = &recording->setup;
	struct lines *lines = &recording->lines;
	const char *name = lines_word(lines);

	if (is(name, "flash_limit"))
		return read_on_off(lines, &setup->flash_limit);
	if (is(name, "start_ms"))
		return read_int(lines, "milliseconds", 0, START_MS_MAX, &setup->start_ms);
	if (is(name, "speed_percent"))
		return read_int(lines, "percent", SPEED_PERCENT_MIN, 100, &setup->speed_percent);
	if (is(name, "time_limit_seconds"))
		return read_int(lines, "seconds", 0, TIME_LIMIT_S_MAX, &setup->time_limit_s);
	if (is(name, "one_button"))
		return read_on_off(lines, &setup->one_button);
	if (is(name, "scan_ms"))
		return read_int(lines, "milliseconds", SCAN_MS_MIN, SCAN_MS_MAX, &setup->scan_ms);
	if (is(name, "without"))
		return read_withheld_mode(recording);
	if (is(name, "initials"))
		return read_on_off(lines, &recording->initials);
	if (is(name, "quick_start"))
		return read_on_off(lines, &recording->quick_start);
	if (is(name, "idle_seconds"))
		return read_int(lines, "seconds", 0, RECORDING_HOURS_MAX * 3600,
				&recording->idle_seconds);
	return expected(lines,
			"flash_limit, start_ms, speed_percent, time_limit_seconds, one_button, "
			"scan_ms, without, initials, quick_start or idle_seconds",
			name);
}

static int read_level(struct recording *recording)
{
	struct level_set *set = &recording->levels;
	struct lines *lines = &recording->lines;
	int first_line = lines->number;
	int ret;

	if (set->count == LEVELS_MAX)
		return lines_fail(lines, "there are more than %d levels", LEVELS_MAX);
	while ((ret = lines_next(lines)) > 0) {
		if (is(lines->rest, "endlevel")) {
			lines_word(lines);
			recording->setup.levels = set;
			return level_finish(&set->levels[set->count++], lines);
		}
		ret = level_add_row(&set->levels[set->count], lines);
		if (ret < 0)
			return ret;
	}
	return ret ?: lines_fail(lines, "the level on line %d has no 'endlevel'", first_line);
}

static int read_header_line(struct recording *recording)
{
	struct lines *lines = &recording->lines;
	const char *key = lines_word(lines);

	if (is(key, "game"))
		return read_game(recording);
	if (is(key, "mode"))
		return read_mode(recording);
	if (is(key, "seed"))
		return read_seed(recording);
	if (is(key, "rules"))
		return read_int(lines, "a version", 1, INT_MAX, &recording->rules);
	if (is(key, "option"))
		return read_option(recording);
	if (is(key, "level"))
		return read_level(recording);
	if (is(key, "quiz"))
		return read_quiz(recording);
	return expected(lines, "game, mode, seed, rules, option, level, quiz or a time", key);
}

int recording_open(struct recording *recording, FILE *file, const char *name,
		   struct quiz_set *quizzes, struct error *err)
{
	struct lines *lines = &recording->lines;
	int ret;

	*recording = (struct recording){
		.setup = { .flash_limit = true, .speed_percent = 100, .scan_ms = SCAN_MS_DEFAULT },
		.idle_seconds = IDLE_SECONDS_DEFAULT,
		.initials = true,
		.quizzes = quiz_set_ref(quizzes),
		.lines = { file, name, RECORDING_BYTES_MAX, err },
	};
	ret = read_signature(lines);
	if (ret < 0)
		return ret;
	while ((ret = lines_next(lines)) > 0 && !isdigit((unsigned char)*lines->rest)) {
		ret = read_header_line(recording) ?: end_line(lines);
		if (ret < 0)
			return ret;
	}
	if (ret < 0)
		return ret;
	recording->line_pending = ret;
	if (!recording->named)
		return lines_fail(lines, "no 'game' line comes before the inputs");
	return is_quiz(recording) ? find_quiz(recording) : 0;
}

void recording_close(struct recording *recording)
{
	quiz_free(recording->own_quiz);
	quiz_set_unref(recording->quizzes);
	recording->own_quiz = NULL;
	recording->quizzes = NULL;
}

static int read_time(struct recording *recording)
{
	struct lines *lines = &recording->lines;
	const char *word = lines_word(lines);
	int64_t time_us;

	if (word[strspn(word, "0123456789")])
		return expected(lines, "a time in whole microseconds", word);
	if (!parse_integer(word, 0, RECORDING_US_MAX, &time_us))
		return lines_fail(lines, "the time is past the limit of %d hours",
				  RECORDING_HOURS_MAX);
	if (time_us < recording->time_us)
		return lines_fail(lines, "the time goes back, from %lld to %lld",
				  (long long)recording->time_us, (long long)time_us);
	recording->time_us = time_us;
	return 0;
}

static int read_switch(struct lines *lines, struct input *input)
{
	const char *name = lines_word(lines);
	bool on;
	int ret;

	for (input->index = 0; input->index < SWITCH_COUNT; input->index++) {
		if (is(name, switch_names[input->index])) {
			ret = read_on_off(lines, &on);
			input->value = on;
			return ret;
		}
	}
	return expected(lines, "reset, start, screen or service", name);
}

static int read_action(struct recording *recording, struct input *input)
{
	struct lines *lines = &recording->lines;
	const char *action = lines_word(lines);

	*input = (struct input){ .time_us = recording->time_us };
	if (is(action, "press") || is(action, "release")) {
		input->kind = is(action, "press") ? INPUT_PRESS : INPUT_RELEASE;
		return read_int(lines, "a button", 0, BUTTON_COUNT - 1, &input->index);
	}
	if (is(action, "switch")) {
		input->kind = INPUT_SWITCH;
		return read_switch(lines, input);
	}
	if (is(action, "pointer")) {
		input->kind = INPUT_POINTER;
		return read_int(lines, "pixels", -POINTER_MAX, POINTER_MAX, &input->value);
	}
	if (is(action, "shown")) {
		input->kind = INPUT_CUE_SHOWN;
		return 0;
	}
	recording->ended = is(action, "end");
	return recording->ended ?
		       0 :
		       expected(lines, "press, release, switch, pointer, shown or end", action);
}

int recording_next(struct recording *recording, struct input *input)
{
	int ret;

	if (recording->ended)
		return 0;
	ret = recording->line_pending ? 1 : lines_next(&recording->lines);
	recording->line_pending = false;
	if (ret <= 0)
		return ret;
	ret = read_time(recording) ?: read_action(recording, input) ?: end_line(&recording->lines);
	return ret ?: !recording->ended;
}
