// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/quiz_file.h"

#include <errno.h>
#include <string.h>

#include "content/quiz_cells.h"
#include "content/spreadsheet.h"

/* Quizizz's template has a row of instructions under its headings. */
#define INSTRUCTIONS_START "Text of the question"

struct reader {
	struct spreadsheet sheet;
	struct error err;
	const struct quiz_listeners *listeners;
	int mistakes;
	struct quiz *quiz;

	int width; /* of the row of headings; 0 until it has come */
	int places[COLUMN_COUNT]; /* each column's place from 1, or 0 if the file has none */
	bool correct_is_text; /* as in Gimkit's template, where the others are "Incorrect Answer" */
	bool titled;
	const struct spreadsheet_row *row;
};

#define fail(reader, ...) spreadsheet_fail(&(reader)->sheet, (reader)->row->number, __VA_ARGS__)

static const char *cell(const struct reader *reader, int column)
{
	return reader->places[column] ? reader->row->cells[reader->places[column] - 1] : NULL;
}

static enum quiz_column heading_at(const struct spreadsheet_row *row, int index)
{
	return row->cells[index] ? quiz_column_of(row->cells[index]) : COLUMN_IGNORED;
}

static bool is_headings(const struct spreadsheet_row *row)
{
	bool question = false, answer = false;

	for (int i = 0; i < row->used; i++) {
		enum quiz_column column = heading_at(row, i);

		question |= column == COLUMN_QUESTION;
		answer |= column == COLUMN_CORRECT || column >= COLUMN_ANSWER;
	}
	return question && answer;
}

static int count_columns(const struct reader *reader, int first)
{
	int count = 0;

	for (int i = 0; i < ANSWER_COLUMNS; i++)
		count += reader->places[first + i] != 0;
	return count;
}

static int read_headings(struct reader *reader)
{
	const struct spreadsheet_row *row = reader->row;
	int answers, incorrect;

	reader->width = row->width;
	for (int i = 0; i < row->used; i++) {
		enum quiz_column column = heading_at(row, i);

		if (column == COLUMN_UNKNOWN) {
			if (quiz_heading_meant(row->cells[i]))
				return fail(reader,
					    "there is no heading '%.60s'; did you mean '%s'?",
					    row->cells[i], quiz_heading_meant(row->cells[i]));
			fail(reader, "the column '%.60s' is not one that a quiz uses",
			     row->cells[i]);
			error_report(&reader->listeners->warnings, &reader->err);
		} else if (column != COLUMN_IGNORED && reader->places[column]) {
			return fail(reader, "the headings '%.60s' and '%.60s' mean the same",
				    cell(reader, column), row->cells[i]);
		}
		reader->places[column] = i + 1;
	}
	answers = count_columns(reader, COLUMN_ANSWER);
	incorrect = count_columns(reader, COLUMN_INCORRECT);
	reader->correct_is_text = incorrect;
	if (!reader->places[COLUMN_CORRECT])
		return fail(reader, "there is no heading 'Correct answer'");
	if (answers && incorrect)
		return fail(reader,
			    "use the headings 'Answer N' or 'Incorrect answer N', not both");
	if (answers < 2 && !incorrect)
		return fail(reader, "there must be the headings 'Answer 1' and 'Answer 2'");
	return 0;
}

/* The text of the answer in the @index-th answer column, or NULL. */
static const char *answer_cell(const struct reader *reader, int index)
{
	if (!reader->correct_is_text)
		return cell(reader, COLUMN_ANSWER + index);
	return cell(reader, index ? COLUMN_INCORRECT + index - 1 : COLUMN_CORRECT);
}

static int count_answers(const struct reader *reader)
{
	int count = 0;

	for (int i = 0; i < ANSWER_COLUMNS; i++)
		count += answer_cell(reader, i) != NULL;
	return count;
}

/* Templates number their unused rows, and headings come again where two files were joined. */
static bool holds_no_question(const struct reader *reader)
{
	const char *text = cell(reader, COLUMN_QUESTION), *correct = cell(reader, COLUMN_CORRECT);

	if (!text)
		return !correct && !count_answers(reader) && !cell(reader, COLUMN_EXPLANATION);
	if (reader->places[COLUMN_TYPE] &&
	    !strncasecmp(text, INSTRUCTIONS_START, strlen(INSTRUCTIONS_START)))
		return true;
	return correct && quiz_column_of(text) == COLUMN_QUESTION &&
	       quiz_column_of(correct) == COLUMN_CORRECT;
}

static int copy_text(struct reader *reader, const char *text, char **copy)
{
	if (!text)
		return 0;
	if (strlen(text) > QUIZ_TEXT_BYTES_MAX)
		return fail(reader, "'%.40s...' is longer than %d bytes", text,
			    QUIZ_TEXT_BYTES_MAX);
	*copy = strdup(text);
	return *copy ? 0 : fail(reader, "%m");
}

static int check_playable(struct reader *reader)
{
	const char *text = cell(reader, COLUMN_QUESTION), *type = cell(reader, COLUMN_TYPE);
	int count = count_answers(reader);

	if (reader->row->used > reader->width)
		return fail(reader, "there are more cells than headings; "
				    "put text in quotes if it has the separator in it");
	if (!text)
		return fail(reader, "the question is empty");
	if (type && !quiz_type_is_choice(type))
		return fail(reader, "four buttons cannot play '%.60s', of the type '%.40s'", text,
			    type);
	if (count < 2 || count > BUTTON_COUNT)
		return fail(reader,
			    "four buttons cannot play '%.60s': it needs 2 to 4 answers, and has %d",
			    text, count);
	return cell(reader, COLUMN_CORRECT) ? 0 :
					      fail(reader, "'%.60s' has no correct answer", text);
}

/* The cell names answers by number or letter, never by their text: "4" could then mean two. */
static int read_correct(struct reader *reader, unsigned int *columns)
{
	const char *text = cell(reader, COLUMN_CORRECT);

	*columns = reader->correct_is_text ? BIT(0) : quiz_parse_correct(text);
	if (!*columns)
		return fail(
			reader,
			"the correct answer '%.60s' is not an answer's number or letter, such as 2 or B, or a list such as 1 & 3",
			text);
	for (int i = 0; i < ANSWER_COLUMNS; i++)
		if ((*columns & BIT(i)) && !answer_cell(reader, i))
			return fail(reader,
				    "the correct answer is '%.60s', but there is no answer %d",
				    text, i + 1);
	return 0;
}

static int read_answers(struct reader *reader, struct question *question)
{
	unsigned int correct;
	int ret = read_correct(reader, &correct);

	for (int i = 0; i < ANSWER_COLUMNS && !ret; i++) {
		const char *text = answer_cell(reader, i);
		bool right = correct & BIT(i);

		if (!text)
			continue;
		for (int other = 0; other < question->answer_count; other++)
			if (!strcmp(question->answers[other], text) &&
			    right != !!(question->right & BIT(other)))
				return fail(reader, "'%.60s' is both a right and a wrong answer",
					    text);
		question->right |= right ? BIT(question->answer_count) : 0;
		ret = copy_text(reader, text, &question->answers[question->answer_count++]);
	}
	return ret;
}

/* Where the right answer is always written first, the order would give it away. */
static void choose_order(struct question *question, bool order_is_meant)
{
	bool keep = question->answer_count == 2 && quiz_answer_is_yes_or_no(question->answers[0]) &&
		    quiz_answer_is_yes_or_no(question->answers[1]);

	for (int i = 0; i < question->answer_count; i++) {
		keep |= quiz_answer_names_letters(question->answers[i]);
		if (quiz_answer_sums_up(question->answers[i]))
			question->last |= BIT(i);
	}
	if (keep && order_is_meant)
		question->last = BIT(question->answer_count) - 1;
}

static int read_seconds(struct reader *reader, struct question *question)
{
	const char *text = cell(reader, COLUMN_SECONDS);

	question->seconds = text ? quiz_parse_seconds(text) : 0;
	if (question->seconds < 0 || question->seconds > QUIZ_SECONDS_MAX)
		return fail(reader, "the time limit '%.40s' is not whole seconds, up to %d", text,
			    QUIZ_SECONDS_MAX);
	return 0;
}

static int read_path(struct reader *reader, enum quiz_column column, char **path)
{
	const char *text = cell(reader, column);

	if (!text || !(strstr(text, "://") || !strncasecmp(text, "data:", strlen("data:"))))
		return copy_text(reader, text, path);
	fail(reader,
	     "'%.80s' is left out, as nothing is fetched; save it beside the quiz, and give its file's name",
	     text);
	error_report(&reader->listeners->warnings, &reader->err);
	return 0;
}

static int read_question(struct reader *reader, struct question *question)
{
	int ret = check_playable(reader);

	question->row = reader->row->number;
	ret = ret ?: copy_text(reader, cell(reader, COLUMN_QUESTION), &question->text);
	ret = ret ?: read_answers(reader, question);
	ret = ret ?: read_seconds(reader, question);
	ret = ret ?: copy_text(reader, cell(reader, COLUMN_EXPLANATION), &question->explanation);
	ret = ret ?: read_path(reader, COLUMN_PICTURE, &question->picture_path);
	ret = ret ?: read_path(reader, COLUMN_SOUND, &question->sound_path);
	if (!ret)
		choose_order(question, !reader->correct_is_text);
	return ret;
}

static int read_title(struct reader *reader)
{
	const char *title = cell(reader, COLUMN_TITLE);
	char line[MODE_NAME_SIZE];

	if (!title)
		return 0;
	if (strlen(title) >= sizeof(line))
		return fail(reader, "the title is longer than %zu bytes", sizeof(line) - 1);
	copy_printable(line, sizeof(line), title);
	if (reader->titled && strcmp(line, reader->quiz->title.english) != 0)
		return fail(reader, "the quiz has the title '%.60s' already",
			    reader->quiz->title.english);
	reader->titled = true;
	return quiz_retitle(reader->quiz, line) ? fail(reader, "%m") : 0;
}

/* A bad row does not end the reading, so that one check names several. */
static int note_result(struct reader *reader, int ret)
{
	if (!ret || reader->mistakes + 1 == QUIZ_MISTAKES_MAX)
		return ret;
	error_report(&reader->listeners->mistakes, &reader->err);
	reader->mistakes++;
	return 0;
}

static int take_row(void *context, const struct spreadsheet_row *row)
{
	struct reader *reader = context;
	struct question *question;

	reader->row = row;
	if (!reader->width)
		return is_headings(row) ? read_headings(reader) : 0;
	if (holds_no_question(reader))
		return cell(reader, COLUMN_QUESTION) ? 0 : note_result(reader, read_title(reader));
	if (reader->quiz->count == QUIZ_QUESTIONS_MAX)
		return fail(reader, "there are more than %d questions", QUIZ_QUESTIONS_MAX);
	question = quiz_add_question(reader->quiz);
	if (!question)
		return fail(reader, "%m");
	return note_result(reader, read_question(reader, question) ?: read_title(reader));
}

int quiz_read_csv(struct quiz *quiz, FILE *file, const char *name,
		  const struct quiz_listeners *listeners)
{
	struct reader reader = {
		.sheet = { name, is_headings, take_row, &reader, &reader.err },
		.listeners = listeners,
		.quiz = quiz,
	};
	int ret = spreadsheet_read(&reader.sheet, file);

	if (ret == -ENOMSG)
		spreadsheet_fail(
			&reader.sheet, 1,
			"there are no headings Question, Answer 1, Answer 2 and Correct answer");
	if (!ret && !quiz->count)
		ret = spreadsheet_fail(&reader.sheet, 1, "there is no question under the headings");
	if (ret)
		error_report(&listeners->mistakes, &reader.err);
	return reader.mistakes + (ret != 0);
}
