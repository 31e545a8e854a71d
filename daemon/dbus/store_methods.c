// SPDX-License-Identifier: GPL-2.0-or-later
/* The methods for stored data. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "dbus/object.h"

/* GetScores cannot tell the newer variants apart, so it leaves them out. */
static int append_score(sd_bus_message *reply, const struct store_answer *answer, size_t i)
{
	const struct score_record *row = &answer->scores[i];

	if (leaderboard_variant(&row->leaderboard) & ~VARIANT_FLASH_LIMITED)
		return 0;
	return sd_bus_message_append(reply, "(" SCORE_RECORD_TYPES ")", row->leaderboard.game,
				     row->leaderboard.mode, row->leaderboard.flash_limited,
				     row->rank, row->score.points, row->score.initials,
				     row->score.wall_s);
}

static int append_place(sd_bus_message *reply, const struct store_answer *answer, size_t i)
{
	const struct score_record *row = &answer->scores[i];

	return sd_bus_message_append(reply, "(" PLACE_RECORD_TYPES ")", row->leaderboard.game,
				     row->leaderboard.mode, leaderboard_variant(&row->leaderboard),
				     row->leaderboard.less_is_better, row->rank, row->score.points,
				     row->score.initials, row->score.wall_s, row->score.won_ms);
}

static int append_count(sd_bus_message *reply, const struct store_answer *answer, size_t i)
{
	const struct count_record *row = &answer->counts[i];

	return sd_bus_message_append(reply, "(" COUNT_RECORD_TYPES ")", row->day,
				     row->leaderboard.game, row->leaderboard.mode,
				     row->leaderboard.flash_limited, row->plays, row->won,
				     row->abandoned, row->seconds);
}

static int append_figure(sd_bus_message *reply, const struct store_answer *answer, size_t i)
{
	const struct figure_record *row = &answer->figures[i];

	return sd_bus_message_append(reply, "(" FIGURE_RECORD_TYPES ")", row->day, row->kind,
				     row->key, row->count, row->amount);
}

static int append_question(sd_bus_message *reply, const struct store_answer *answer, size_t i)
{
	const struct question_record *row = &answer->questions[i];

	return sd_bus_message_append(reply, "(" QUESTION_RECORD_TYPES ")", row->month,
				     row->leaderboard.game, row->leaderboard.mode, row->text,
				     row->asked, row->correct);
}

static int append_recording(sd_bus_message *reply, const struct store_answer *answer, size_t i)
{
	const struct recording_record *row = &answer->recordings[i];

	return sd_bus_message_append(reply, "(" RECORDING_RECORD_TYPES ")", row->number, row->game,
				     row->mode, row->wall_s, row->bytes);
}

/* Each function that answers also releases the call. */
static void answer_simply(void *call, const struct store_answer *answer)
{
	if (answer->error)
		sd_bus_reply_method_errnof(call, answer->error, "%s", answer->err.text);
	else
		sd_bus_reply_method_return(call, answer->fd >= 0 ? "h" : "", answer->fd);
	sd_bus_message_unref(call);
}

static void answer_with_rows(sd_bus_message *call, const struct store_answer *answer,
			     const char *row_type,
			     int (*append)(sd_bus_message *, const struct store_answer *, size_t))
{
	sd_bus_message *reply = NULL;
	int ret;

	if (answer->error) {
		answer_simply(call, answer);
		return;
	}
	ret = sd_bus_message_new_method_return(call, &reply);
	if (ret >= 0)
		ret = sd_bus_message_open_container(reply, SD_BUS_TYPE_ARRAY, row_type);
	for (size_t i = 0; ret >= 0 && i < answer->count; i++)
		ret = append(reply, answer, i);
	if (ret >= 0)
		ret = sd_bus_message_close_container(reply);
	if (ret >= 0)
		ret = sd_bus_message_send(reply);
	if (ret < 0)
		sd_bus_reply_method_errno(call, ret, NULL);
	sd_bus_message_unref(reply);
	sd_bus_message_unref(call);
}

static void answer_scores(void *call, const struct store_answer *answer)
{
	answer_with_rows(call, answer, "(" SCORE_RECORD_TYPES ")", append_score);
}

static void answer_counts(void *call, const struct store_answer *answer)
{
	answer_with_rows(call, answer, "(" COUNT_RECORD_TYPES ")", append_count);
}

static void answer_places(void *call, const struct store_answer *answer)
{
	answer_with_rows(call, answer, "(" PLACE_RECORD_TYPES ")", append_place);
}

static void answer_figures(void *call, const struct store_answer *answer)
{
	answer_with_rows(call, answer, "(" FIGURE_RECORD_TYPES ")", append_figure);
}

static void answer_questions(void *call, const struct store_answer *answer)
{
	answer_with_rows(call, answer, "(" QUESTION_RECORD_TYPES ")", append_question);
}

static void answer_recordings(void *call, const struct store_answer *answer)
{
	answer_with_rows(call, answer, "(" RECORDING_RECORD_TYPES ")", append_recording);
}

static int ask(sd_bus_message *call, struct store *store, struct store_request *request,
	       sd_bus_error *error)
{
	int ret;

	request->context = call;
	request->answered = request->answered ?: answer_simply;
	ret = store_ask(store, request);
	if (ret == -EBUSY)
		return sd_bus_error_set_errnof(error, ret, "the store is busy; try again");
	if (ret < 0)
		return ret;
	sd_bus_message_ref(call);
	return 1;
}

static int get_scores(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_READ_SCORES, .answered = answer_scores };

	return ask(call, store, &request, error);
}

static int get_score_tables(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_READ_SCORES, .answered = answer_places };
	int today = 0, ret = sd_bus_message_read(call, "b", &today);

	request.today = today;
	return ret < 0 ? ret : ask(call, store, &request, error);
}

static int get_totals(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_READ_TOTALS, .answered = answer_counts };

	if (sd_bus_message_is_method_call(call, NULL, "GetScriptedTotals") > 0)
		request.variant = VARIANT_SCRIPTED;
	return ask(call, store, &request, error);
}

static int ask_after_day(sd_bus_message *call, struct store *store, struct store_request *request,
			 sd_bus_error *error)
{
	const char *after;
	int ret = sd_bus_message_read(call, "s", &after);

	if (ret < 0)
		return ret;
	if (*after && !day_is_valid(after))
		return sd_bus_error_set(error, SD_BUS_ERROR_INVALID_ARGS,
					"a day is written YYYY-MM-DD");
	snprintf(request->day, sizeof(request->day), "%s", after);
	return ask(call, store, request, error);
}

static int get_days(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_READ_DAYS, .answered = answer_counts };

	if (sd_bus_message_is_method_call(call, NULL, "GetScriptedDays") > 0)
		request.variant = VARIANT_SCRIPTED;
	return ask_after_day(call, store, &request, error);
}

static int get_figure_totals(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { STORE_READ_FIGURE_TOTALS, .answered = answer_figures };

	return ask(call, store, &request, error);
}

static int get_figures(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { STORE_READ_FIGURES, .answered = answer_figures };

	return ask_after_day(call, store, &request, error);
}

static int get_questions(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { STORE_READ_QUESTIONS, .answered = answer_questions };
	const char *month;
	int ret = sd_bus_message_read(call, "su", &month, &request.number);

	if (ret < 0)
		return ret;
	if (*month && !month_is_valid(month))
		return sd_bus_error_set(error, SD_BUS_ERROR_INVALID_ARGS,
					"a month is written YYYY-MM");
	snprintf(request.day, sizeof(request.day), "%s", month);
	return ask(call, store, &request, error);
}

static int reset_scores(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_RESET_SCORES };
	struct leaderboard leaderboard;
	struct error err;
	const char *game, *mode;
	int ret = sd_bus_message_read(call, "ss", &game, &mode);

	if (ret < 0)
		return ret;
	if (leaderboard_name_find(game, mode, &leaderboard, &err) < 0)
		return sd_bus_error_set(error, SD_BUS_ERROR_INVALID_ARGS, err.text);
	memcpy(request.game, leaderboard.game, sizeof(request.game));
	memcpy(request.mode, leaderboard.mode, sizeof(request.mode));
	return ask(call, store, &request, error);
}

/* A score is named by what it is. Its rank may have changed since the caller listed it. */
static int delete_score(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_DELETE_SCORE };
	struct score *score = &request.score;
	const char *game, *mode, *initials;
	int ret = sd_bus_message_read(call, "ssuisx", &game, &mode, &request.variant,
				      &score->points, &initials, &score->wall_s);

	if (ret < 0)
		return ret;
	snprintf(request.game, sizeof(request.game), "%s", game);
	snprintf(request.mode, sizeof(request.mode), "%s", mode);
	snprintf(score->initials, sizeof(score->initials), "%s", initials);
	return ask(call, store, &request, error);
}

static int list_recordings(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_LIST_RECORDINGS,
					 .answered = answer_recordings };

	return ask(call, store, &request, error);
}

static int open_recording(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_OPEN_RECORDING };
	int ret = sd_bus_message_read(call, "u", &request.number);

	return ret < 0 ? ret : ask(call, store, &request, error);
}

static int back_up(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_BACK_UP };

	return ask(call, store, &request, error);
}

static int restore(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_RESTORE };
	int ret = sd_bus_message_read(call, "h", &request.fd);

	/* The volume belongs to the room that this cabinet stands in, and is never restored. */
	if (sd_bus_message_is_method_call(call, NULL, "RestoreCounts") <= 0)
		request.groups |= TABLES_SCORES;
	if (sd_bus_message_is_method_call(call, NULL, "RestoreScores") <= 0)
		request.groups |= TABLES_COUNTS;
	return ret < 0 ? ret : ask(call, store, &request, error);
}

static int acknowledge_loss(sd_bus_message *call, void *store, sd_bus_error *error)
{
	struct store_request request = { .kind = STORE_ACKNOWLEDGE };

	return ask(call, store, &request, error);
}

#define METHOD(name, types, names, result_types, result_names, handler) \
	SD_BUS_METHOD_WITH_NAMES(name, types, names, result_types, result_names, handler, BY_POLICY)

const sd_bus_vtable bus_store_vtable[] = {
	SD_BUS_VTABLE_START(0),
	METHOD("GetScores", "", "", "a(" SCORE_RECORD_TYPES ")", SD_BUS_PARAM(scores), get_scores),
	METHOD("GetTotals", "", "", "a(" COUNT_RECORD_TYPES ")", SD_BUS_PARAM(counts), get_totals),
	METHOD("GetDays", "s", SD_BUS_PARAM(after_day), "a(" COUNT_RECORD_TYPES ")",
	       SD_BUS_PARAM(counts), get_days),
	METHOD("GetScoreTables", "b", SD_BUS_PARAM(today), "a(" PLACE_RECORD_TYPES ")",
	       SD_BUS_PARAM(scores), get_score_tables),
	METHOD("GetScriptedTotals", "", "", "a(" COUNT_RECORD_TYPES ")", SD_BUS_PARAM(counts),
	       get_totals),
	METHOD("GetScriptedDays", "s", SD_BUS_PARAM(after_day), "a(" COUNT_RECORD_TYPES ")",
	       SD_BUS_PARAM(counts), get_days),
	METHOD("GetFigureTotals", "", "", "a(" FIGURE_RECORD_TYPES ")", SD_BUS_PARAM(figures),
	       get_figure_totals),
	METHOD("GetFigures", "s", SD_BUS_PARAM(after_day), "a(" FIGURE_RECORD_TYPES ")",
	       SD_BUS_PARAM(figures), get_figures),
	METHOD("GetQuestions", "su", SD_BUS_PARAM(from_month) SD_BUS_PARAM(skip),
	       "a(" QUESTION_RECORD_TYPES ")", SD_BUS_PARAM(questions), get_questions),
	METHOD("DeleteScore", "ssuisx",
	       SD_BUS_PARAM(game) SD_BUS_PARAM(mode) SD_BUS_PARAM(variant) SD_BUS_PARAM(score)
		       SD_BUS_PARAM(initials) SD_BUS_PARAM(time),
	       "", "", delete_score),
	METHOD("ResetScores", "ss", SD_BUS_PARAM(game) SD_BUS_PARAM(mode), "", "", reset_scores),
	METHOD("ListRecordings", "", "", "a(" RECORDING_RECORD_TYPES ")", SD_BUS_PARAM(recordings),
	       list_recordings),
	METHOD("OpenRecording", "u", SD_BUS_PARAM(number), "h", SD_BUS_PARAM(file), open_recording),
	METHOD("Backup", "", "", "h", SD_BUS_PARAM(file), back_up),
	METHOD("Restore", "h", SD_BUS_PARAM(file), "", "", restore),
	METHOD("RestoreScores", "h", SD_BUS_PARAM(file), "", "", restore),
	METHOD("RestoreCounts", "h", SD_BUS_PARAM(file), "", "", restore),
	METHOD("AcknowledgeLoss", "", "", "", "", acknowledge_loss),
	SD_BUS_VTABLE_END,
};
