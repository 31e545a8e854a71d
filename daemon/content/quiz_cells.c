// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/quiz_cells.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "util/fuzzy_match.h"
#include "util/util.h"

#define KEY_SIZE 32
#define NUMBERS_SIZE 64

/* Whether @word is in @list, whose words each have a space before and after. */
static bool is_among(const char *word, const char *list)
{
	char spaced[KEY_SIZE + 2];

	return g_snprintf(spaced, sizeof(spaced), " %s ", word) < (int)sizeof(spaced) &&
	       !strchr(word, ' ') && strcasestr(list, spaced);
}

/* Without spaces and punctuation, and without a template's remarks, such as " - max 75". */
static void make_key(const char *text, char key[KEY_SIZE])
{
	size_t length = 0;

	for (; *text && *text != '(' && length < KEY_SIZE - 1; text++) {
		if (g_str_has_prefix(text, " - ") || g_str_has_prefix(text, " –"))
			break;
		if (g_str_has_prefix(text, "\u00a0"))
			text++;
		else if (g_ascii_isalnum(*text) || *text == '#' || (*text & 0x80))
			key[length++] = g_ascii_tolower(*text);
	}
	key[length] = '\0';
}

/* From 0, or -1. */
static int answer_index(char c)
{
	int index = g_ascii_isdigit(c) ? c - '1' : g_ascii_tolower(c) - 'a';

	return index >= 0 && index < ANSWER_COLUMNS ? index : -1;
}

enum quiz_column quiz_column_of(const char *heading)
{
	static const char *const keys[] = {
		[COLUMN_IGNORED] = " # question# questionnumber number no id note notes comment ",
		[COLUMN_QUESTION] = " question questions questiontext ",
		[COLUMN_TYPE] = " questiontype ",
		[COLUMN_CORRECT] = " correctanswer correctanswers correct rightanswer right ",
		[COLUMN_SECONDS] = " timelimit timeinseconds time seconds ",
		[COLUMN_EXPLANATION] = " explanation answerexplanation ",
		[COLUMN_PICTURE] = " picture image imagelink photo ",
		[COLUMN_SOUND] = " sound audio ",
		[COLUMN_TITLE] = " title quiztitle ",
	};
	char key[KEY_SIZE], *last;
	int index;

	make_key(heading, key);
	if (!*key)
		return COLUMN_UNKNOWN;
	for (size_t column = COLUMN_IGNORED; column < ARRAY_SIZE(keys); column++)
		if (is_among(key, keys[column]))
			return column;

	last = key + strlen(key) - 1;
	index = answer_index(*last);
	*last = '\0';
	if (index >= 0 && is_among(key, " answer option choice "))
		return COLUMN_ANSWER + index;
	if (index >= 0 && is_among(key, " incorrectanswer wronganswer "))
		return COLUMN_INCORRECT + index;
	return COLUMN_UNKNOWN;
}

const char *quiz_heading_meant(const char *heading)
{
	static const char *const ours[] = { "answer 1",	  "answer 2",	 "answer 3", "answer 4",
					    "time limit", "explanation", "picture" };
	const int two_letters_swapped = 4;
	struct suggestion suggestion = { .typed = heading };

	for (size_t i = 0; i < ARRAY_SIZE(ours); i++)
		if (abs((int)strlen(ours[i]) - (int)strlen(heading)) <= 1)
			suggestion_offer(&suggestion, ours[i]);
	return suggestion.distance <= two_letters_swapped ? suggestion.nearest : NULL;
}

bool quiz_type_is_choice(const char *type)
{
	char key[KEY_SIZE];

	make_key(type, key);
	return is_among(key, " multiplechoice checkbox multipleselect ");
}

/* Chinese and Arabic keyboards type digits and commas of their own. False if it is too long. */
static bool fold_to_ascii(const char *text, char ascii[NUMBERS_SIZE])
{
	const gunichar full_width_offset = U'！' - '!';
	size_t length = 0;

	for (; *text && length < NUMBERS_SIZE - 1; text = g_utf8_next_char(text)) {
		gunichar c = g_utf8_get_char(text);

		if (g_unichar_isdigit(c))
			c = '0' + g_unichar_digit_value(c);
		else if (g_unichar_isspace(c))
			c = ' ';
		else if (c == U'、' || c == U'،')
			c = ',';
		else if (c >= U'！' && c <= U'～')
			c -= full_width_offset;
		ascii[length++] = c < 0x80 ? (char)c : '?';
	}
	ascii[length] = '\0';
	return !*text;
}

/* A cell with a number's format has zeros after it, as in "2.0" and "20,00". */
static bool is_zero_fraction(const char *text, size_t length)
{
	return (length == 2 || length == 3) && strchr(".,", *text) &&
	       strspn(text + 1, "0") == length - 1;
}

static unsigned int answer_bit(char c)
{
	int index = answer_index(c);

	return index < 0 ? 0 : BIT(index);
}

/* A spreadsheet takes "1,2" for a number, and may save it as "1.2". Both mean 1 and 2. */
unsigned int quiz_parse_correct(const char *cell)
{
	static const char separators[] = " ,.;&+()'";
	char ascii[NUMBERS_SIZE];
	const char *text = ascii;
	unsigned int answers = 0;
	int count = 0;

	if (!fold_to_ascii(cell, ascii))
		return 0;
	if (g_ascii_isdigit(*text) && is_zero_fraction(text + 1, strlen(text + 1)))
		return answer_bit(*text);
	while (*(text += strspn(text, separators))) {
		size_t length = strcspn(text, separators);
		char word[KEY_SIZE];

		g_strlcpy(word, text, min(length + 1, sizeof(word)));
		text += length;
		if (is_among(word, " and or answer option "))
			continue;
		if (length != 1 || !answer_bit(*word))
			return 0;
		answers |= answer_bit(*word);
		count++;
	}
	return count == __builtin_popcount(answers) ? answers : 0;
}

int quiz_parse_seconds(const char *cell)
{
	char text[NUMBERS_SIZE];
	size_t digits = fold_to_ascii(cell, text) ? strspn(text, "0123456789") : 0;
	const char *unit = text + digits;
	size_t fraction = strspn(unit, ".,0");

	if (!digits || digits > 6 || (fraction && !is_zero_fraction(unit, fraction)))
		return -1;
	unit += fraction;
	unit += strspn(unit, " ");
	if (*unit && !is_among(unit, " s sec secs second seconds "))
		return -1;
	return (int)strtol(text, NULL, 10);
}

/* A false match does little harm: that answer is only never shuffled. */
bool quiz_answer_sums_up(const char *text)
{
	/* clang-format off */
	static const char *const phrases[] = {
		"the above", "of these", "of them", "all three", "both", "neither", "all answers",
		"genannten", "obigen", "davon", "beide", "alle drei", "alle antworten",
		"ci-dessus", "précédent", "ces réponses", "les deux", "les trois",
		"anteriores", "ambas", "ambos",
		"ما سبق", "مما سبق", "ما ذكر", "أعلاه", "以上", "上述",
	};
	/* clang-format on */

	for (size_t i = 0; i < ARRAY_SIZE(phrases); i++)
		if (strcasestr(text, phrases[i]))
			return true;
	return false;
}

bool quiz_answer_names_letters(const char *text)
{
	int letters = 0;

	for (const char *c = text; *c; c++)
		letters += *c >= 'A' && *c <= 'D' && !g_ascii_isalnum(c[1]) && c[1] != '.' &&
			   (c == text || !g_ascii_isalnum(c[-1]));
	return letters >= 2;
}

bool quiz_answer_is_yes_or_no(const char *text)
{
	return is_among(text, " true false yes no wahr richtig falsch ja nein vrai faux oui non "
			      "verdadero falso sí صح خطأ نعم لا 对 错 是 否 ");
}
