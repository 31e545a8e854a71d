// SPDX-License-Identifier: GPL-2.0-or-later
/* The report's sections that list things, each with a bar. */
#include <string.h>

#include "config/settings.h"
#include "content/language.h"
#include "games/registry.h"
#include "chart.h"
#include "html.h"
#include "page.h"
#include "tools/command/bus_json.h"

static void begin_table(FILE *file, const char *const *headings)
{
	fputs("<table><thead><tr>", file);
	for (; *headings; headings++)
		fprintf(file, "<th>%s</th>", *headings);
	fputs("</tr></thead>\n", file);
}

#define BEGIN_TABLE(file, ...) begin_table(file, (const char *const[]){ __VA_ARGS__, NULL })

/* @detail may be NULL. */
static void begin_row(FILE *file, const char *name, const char *detail)
{
	fputs("<tr><td><bdi>", file);
	html_text(file, name);
	fputs("</bdi>", file);
	if (detail) {
		fputs(" <span><bdi>", file);
		html_text(file, detail);
		fputs("</bdi></span>", file);
	}
	fputs("</td>", file);
}

static void add_bar(FILE *file, int64_t part, int64_t whole, int64_t full)
{
	fputs("<td class=\"wide\">", file);
	chart_bar(file, part, whole, full);
	fputs("</td>", file);
}

static void add_cell(FILE *file, struct caption caption)
{
	fprintf(file, "<td>%s</td>", caption.text);
}

static void end_row(FILE *file, struct caption last)
{
	add_cell(file, last);
	fputs("</tr>\n", file);
}

static int compare_numbers(int64_t a, int64_t b)
{
	return (a > b) - (a < b);
}

static int most_played_first(const void *a, const void *b)
{
	return compare_numbers(((const struct count_record *)b)->plays,
			       ((const struct count_record *)a)->plays);
}

static GArray *sum_by_mode(const struct usage *usage)
{
	GArray *sums = g_array_new(false, false, sizeof(struct count_record));

	for (size_t i = 0; i < usage->count_count; i++) {
		const struct count_record *row = &usage->counts[i];
		struct count_record *sum = (void *)sums->data;
		size_t j = 0;

		while (j < sums->len &&
		       (strcmp(sum[j].leaderboard.game, row->leaderboard.game) != 0 ||
			strcmp(sum[j].leaderboard.mode, row->leaderboard.mode) != 0))
			j++;
		if (j == sums->len) {
			g_array_append_vals(sums, row, 1);
			continue;
		}
		sum[j].plays += row->plays;
		sum[j].abandoned += row->abandoned;
		sum[j].seconds += row->seconds;
	}
	g_array_sort(sums, most_played_first);
	return sums;
}

/* A quiz, and a game or mode that no longer exists, has only its name. */
static void begin_game_row(FILE *file, const struct leaderboard *name)
{
	int index = game_find(name->game);
	const struct game *game = index < 0 ? NULL : games[index];
	int mode = game ? game_find_mode(game, name->mode) : -1;

	begin_row(file, game ? game->title->english : name->game,
		  mode < 0 ? name->mode : game->modes[mode].title->english);
}

void section_games(FILE *file, const struct report *report)
{
	const struct count_record *rows;
	GArray *sums;

	if (!section_begin(
		    file, "Games", !report->summary.plays,
		    "The dark part of a bar was played to its end, and the pale part left early."))
		return;
	sums = sum_by_mode(&report->usage);
	rows = (void *)sums->data;
	BEGIN_TABLE(file, "Game", "", "Played", "Finished", "Mean length");
	for (const struct count_record *row = rows; row < rows + sums->len && row->plays; row++) {
		begin_game_row(file, &row->leaderboard);
		add_bar(file, row->plays - row->abandoned, row->plays, rows->plays);
		add_cell(file, caption_number(row->plays));
		add_cell(file, caption_share(row->plays - row->abandoned, row->plays));
		end_row(file, caption_duration(row->seconds / row->plays));
	}
	fputs("</table>\n", file);
	g_array_unref(sums);
}

static void end_share_row(FILE *file, int64_t part, int64_t whole)
{
	add_bar(file, part, whole, whole);
	add_cell(file, caption_number(part));
	end_row(file, caption_share(part, whole));
}

static void ignore_mistake(void *context, const struct error *err)
{
}

static void begin_language_row(FILE *file, const char *code)
{
	struct language language = { 0 };
	struct error err;

	if (*code && !strchr(code, '/') &&
	    language_find(NULL, SETTINGS_LANGUAGES_PATH, code, &err) == 0)
		language_load(&language, NULL, SETTINGS_LANGUAGES_PATH, code,
			      &(struct error_listener){ ignore_mistake });
	begin_row(file, *language.english_name ? language.english_name : code, NULL);
	words_free(&language);
}

static int most_counted_first(const void *a, const void *b)
{
	return compare_numbers(((const struct figure_record *)b)->count,
			       ((const struct figure_record *)a)->count);
}

void section_languages(FILE *file, const struct report *report)
{
	GArray *sums = usage_by_key(&report->usage, FIGURE_LANGUAGE);

	g_array_sort(sums, most_counted_first);
	section_begin(file, "Languages", false, "The one that each visit was in.");
	BEGIN_TABLE(file, "Language", "", "Visits", "Share");
	for (size_t i = 0; i < sums->len; i++) {
		const struct figure_record *sum = &g_array_index(sums, struct figure_record, i);

		begin_language_row(file, sum->key);
		end_share_row(file, sum->count, report->summary.visits);
	}
	fputs("</table>\n", file);
	g_array_unref(sums);
}

void section_assists(FILE *file, const struct report *report)
{
	section_begin(file, "Access", false, "Games that were played with an assist.");
	BEGIN_TABLE(file, "Assist", "", "Games", "Share");
	begin_row(file, "Slower pace", NULL);
	end_share_row(file, usage_sum(&report->usage, FIGURE_ASSIST, "slower").count,
		      report->summary.plays);
	begin_row(file, "One button", NULL);
	end_share_row(file, usage_sum(&report->usage, FIGURE_ASSIST, "one_button").count,
		      report->summary.plays);
	fputs("</table>\n", file);
}

static int by_quiz_and_hardest_first(const void *left, const void *right)
{
	const struct question_record *a = left, *b = right;
	double harder =
		(double)a->correct * (double)b->asked - (double)b->correct * (double)a->asked;

	return strcmp(a->leaderboard.mode, b->leaderboard.mode) ?: (harder > 0) - (harder < 0);
}

void section_questions(FILE *file, const struct report *report)
{
	GArray *sorted = g_array_new(false, false, sizeof(struct question_record));
	const char *quiz = NULL;

	g_array_append_vals(sorted, report->usage.questions, report->usage.question_count);
	g_array_sort(sorted, by_quiz_and_hardest_first);
	section_begin(file, "Quiz questions", false, "The share of right answers, hardest first.");
	for (size_t i = 0; i < sorted->len; i++) {
		const struct question_record *row =
			&g_array_index(sorted, struct question_record, i);

		if (!quiz || strcmp(quiz, row->leaderboard.mode) != 0) {
			fputs(quiz ? "</table>\n<h3><bdi>" : "<h3><bdi>", file);
			quiz = row->leaderboard.mode;
			html_text(file, quiz);
			fputs("</bdi></h3>\n", file);
			BEGIN_TABLE(file, "Question", "", "Right", "Answers");
		}
		begin_row(file, row->text, NULL);
		add_bar(file, row->correct, row->asked, row->asked);
		add_cell(file, caption_share(row->correct, row->asked));
		end_row(file, caption_number(row->asked));
	}
	fputs("</table>\n", file);
	g_array_unref(sorted);
}

/* The report's wording of a condition that is no fault, or NULL for a fault. */
static const char *describe_if_harmless(const char *condition)
{
	if (strcmp(condition, "ok") == 0)
		return "good";
	/* A cabinet that is played with a USB encoder has no buttons of its own. */
	return strcmp(condition, "missing") == 0 ? "not measured" : NULL;
}

static void add_present_wear(FILE *file, json_object *wear)
{
	const char *condition = json_text_at(wear, WEAR_CONDITION);
	bool measured = json_object_get_boolean(json_object_array_get_idx(wear, WEAR_MEASURED));
	const char *harmless = describe_if_harmless(condition);

	if (measured)
		fprintf(file, "<td>%.1f ms</td>",
			json_object_get_double(
				json_object_array_get_idx(wear, WEAR_WORST_BOUNCE_US)) /
				1000);
	else
		fputs("<td>–</td>", file);
	fputs(harmless ? "<td>" : "<td class=\"fault\">", file);
	html_text(file, harmless ?: condition);
	fputs("</td></tr>\n", file);
}

void section_buttons(FILE *file, const struct report *report)
{
	struct figure_record sums[BUTTON_COUNT];
	int64_t most = 0;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		sums[button] =
			usage_sum(&report->usage, FIGURE_BUTTON, button_colour_names[button]);
		most = max(most, sums[button].count);
	}
	section_begin(
		file, "Wear of the buttons", false,
		"Faults are the false contacts that were filtered out. More of them, or a longer "
		"bounce, mean that a switch is wearing.");
	BEGIN_TABLE(file, "Button", "", "Presses", "Faults", "Worst bounce now", "Condition now");
	for (size_t i = 0; i < BUTTON_COUNT && i < json_object_array_length(report->buttons); i++) {
		struct caption name;

		g_strlcpy(name.text, button_colour_names[i], sizeof(name.text));
		name.text[0] = g_ascii_toupper(name.text[0]);
		begin_row(file, name.text, NULL);
		add_bar(file, sums[i].count, sums[i].count, most);
		add_cell(file, most ? caption_number(sums[i].count) : (struct caption){ "–" });
		add_cell(file, most ? caption_number(sums[i].amount) : (struct caption){ "–" });
		add_present_wear(file, json_object_array_get_idx(report->buttons, i));
	}
	fputs("</table>\n", file);
}
