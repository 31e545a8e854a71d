// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/quiz/question_text.h"

#include <errno.h>
#include <string.h>

static int no_memory(struct lines *lines)
{
	return lines_fail(lines, "out of memory");
}

/* The rest of the line. NULL, with the error set, unless it is text that a quiz may hold. */
static const char *take_text(struct lines *lines)
{
	const char *text = lines_unescape(lines), *rest = text;
	uint32_t c;

	while ((c = utf8_next(&rest)) && c != UTF8_REPLACEMENT)
		;
	if (!c && *text && rest - text <= QUIZ_TEXT_BYTES_MAX)
		return text;
	lines_fail(lines, "expected 1 to %d bytes of UTF-8", QUIZ_TEXT_BYTES_MAX);
	return NULL;
}

static int read_text(struct lines *lines, char **result)
{
	const char *text = take_text(lines);

	if (!text)
		return -EINVAL;
	if (*result)
		return lines_fail(lines, "the question has that already");
	*result = strdup(text);
	return *result ? 0 : no_memory(lines);
}

static int read_answer_set(const struct question *question, struct lines *lines, unsigned int *set)
{
	int64_t number;

	do {
		if (!parse_integer(lines_word(lines) ?: "", 1, question->answer_count, &number))
			return lines_fail(lines, "expected the number of an answer above");
		*set |= BIT(number - 1);
	} while (*lines->rest);
	return 0;
}

static int read_detail(struct question *question, const char *key, struct lines *lines)
{
	int64_t seconds;

	if (!strcasecmp(key, "answer")) {
		if (question->answer_count == BUTTON_COUNT)
			return lines_fail(lines, "there are more answers than buttons");
		return read_text(lines, &question->answers[question->answer_count++]);
	}
	if (!strcasecmp(key, "right"))
		return read_answer_set(question, lines, &question->right);
	if (!strcasecmp(key, "last"))
		return read_answer_set(question, lines, &question->last);
	if (!strcasecmp(key, "explanation"))
		return read_text(lines, &question->explanation);
	if (strcasecmp(key, "seconds") != 0)
		return lines_fail(lines, "a question has no '%.40s'", key);
	if (!parse_integer(lines->rest, 0, QUIZ_SECONDS_MAX, &seconds))
		return lines_fail(lines, "expected seconds from 0 to %d", QUIZ_SECONDS_MAX);
	question->seconds = (int)seconds;
	return 0;
}

static int read_line(struct quiz *quiz, const char *key, struct lines *lines)
{
	struct question *question;
	const char *title;

	if (!strcasecmp(key, "title")) {
		title = take_text(lines);
		if (!title)
			return -EINVAL;
		return quiz_retitle(quiz, title) ? no_memory(lines) : 0;
	}
	if (strcasecmp(key, "question") != 0) {
		if (!quiz->count)
			return lines_fail(lines, "expected a question, not '%.40s'", key);
		return read_detail(&quiz->questions[quiz->count - 1], key, lines);
	}
	if (quiz->count == QUIZ_ROUND)
		return lines_fail(lines, "a game has no more than %d questions", QUIZ_ROUND);
	question = quiz_add_question(quiz);
	return question ? read_text(lines, &question->text) : no_memory(lines);
}

/* @language may be @quiz itself. */
static int check_language(const struct quiz *quiz, const struct quiz *language, struct lines *lines)
{
	struct error cause;

	if (!quiz->count || language->count != quiz->count)
		return lines_fail(lines, "a quiz needs questions, and as many in each language");
	for (int i = 0; i < quiz->count; i++) {
		const struct question *question = &language->questions[i];

		if (question->answer_count < 2 || !question->right)
			return lines_fail(lines, "'%.60s' needs two answers, and a line 'right'",
					  question->text);
		if (!question_matches(&quiz->questions[i], question, &cause))
			return lines_fail(lines, "%s", cause.text);
	}
	return 0;
}

static int add_language(struct quiz *quiz, struct quiz **language, struct lines *lines)
{
	const char *code = take_text(lines);
	int count = 0;

	for (const struct quiz *other = quiz; other; other = other->translation)
		count++;
	if (count == QUIZ_LANGUAGES_MAX)
		return lines_fail(lines, "there are more than %d languages", QUIZ_LANGUAGES_MAX);
	if (!code)
		return -EINVAL;
	*language = quiz_new(quiz->title.english, code);
	if (!*language)
		return no_memory(lines);
	quiz_add_translation(quiz, *language);
	return 0;
}

int quiz_read_text(struct quiz *quiz, struct lines *lines)
{
	struct quiz *language = quiz;
	int first_line = lines->number;
	int ret;

	while ((ret = lines_next(lines)) > 0) {
		const char *key = lines_word(lines);

		if (!strcasecmp(key, "endquiz"))
			return check_language(quiz, language, lines);
		if (strcasecmp(key, "language") != 0)
			ret = read_line(language, key, lines);
		else
			ret = check_language(quiz, language, lines) ?:
				      add_language(quiz, &language, lines);
		if (ret < 0)
			return ret;
	}
	return ret ?: lines_fail(lines, "the quiz on line %d has no 'endquiz'", first_line);
}

static void write_answer_set(FILE *file, const char *key, unsigned int set)
{
	if (!set)
		return;
	fputs(key, file);
	for (int i = 0; i < BUTTON_COUNT; i++)
		if (set & BIT(i))
			fprintf(file, " %d", i + 1);
	fputc('\n', file);
}

static void write_question(const struct question *question, FILE *file)
{
	lines_write_escaped(file, "question", question->text);
	for (int i = 0; i < question->answer_count; i++)
		lines_write_escaped(file, "\tanswer", question->answers[i]);
	write_answer_set(file, "\tright", question->right);
	write_answer_set(file, "\tlast", question->last);
	if (question->seconds)
		fprintf(file, "\tseconds %d\n", question->seconds);
	if (question->explanation)
		lines_write_escaped(file, "\texplanation", question->explanation);
}

void quiz_write_text(const struct quiz *quiz, uint64_t seed, FILE *file)
{
	int numbers[QUIZ_ROUND];
	int count = quiz_draw_round(quiz, seed, numbers);

	fputs("quiz\n", file);
	for (const struct quiz *language = quiz; language; language = language->translation) {
		if (language != quiz)
			lines_write_escaped(file, "language", language->title.key);
		lines_write_escaped(file, "title", language->title.english);
		for (int i = 0; i < count; i++)
			write_question(&language->questions[numbers[i]], file);
	}
	fputs("endquiz\n", file);
}
