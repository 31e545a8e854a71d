// SPDX-License-Identifier: GPL-2.0-or-later
/* The rules of a quiz: each question is shown, opened, answered and explained. */
#include "games/quiz/quiz.h"

#include <stdio.h>
#include <string.h>

#include "core/bot.h"

/*
 * A question opens once the buttons have been left alone for READING_US, so that a hand which is
 * still hammering does not answer it unseen. The limits keep questions under 15 s apart.
 */
#define READING_US (1000 * US_PER_MS)
#define READING_MAX_US (3500 * US_PER_MS)
#define VERDICT_US (2500 * US_PER_MS)
#define EXPLAINING_MAX_US (11000 * US_PER_MS)
/* About 170 words a minute. Counting bytes gives dense scripts, such as Chinese, more time. */
#define EXPLANATION_US_PER_BYTE (60 * US_PER_MS)

#define RIGHT_POINTS 100
#define SPEED_POINTS_MAX 100

#define BOT_THINKING_US (2500 * US_PER_MS)

const struct message quiz_messages[QUIZ_MESSAGE_COUNT] = {
#define MESSAGE(name, key, english) { key, english },
#include "games/quiz/messages.def"
#undef MESSAGE
};

#define MESSAGE(name) (&quiz_messages[QUIZ_MSG_##name])

static const struct note question_tune[] = { { 523, 70 }, { 784, 70 }, { 0 } };
static const struct note right_tune[] = { { 659, 90 }, { 784, 90 }, { 1047, 200 }, { 0 } };
static const struct note wrong_tune[] = { { 262, 160 }, { 196, 300 }, { 0 } };

const struct question *quiz_question(const struct quiz_round *round,
				     const struct language *language)
{
	const struct quiz *quiz = round->base.setup.quiz;
	const struct quiz *wanted =
		container_of(message_in(language, &quiz->title), struct quiz, title);

	return &wanted->questions[round->numbers[round->current]];
}

/* One-button play is untimed: the scan may need longer to reach an answer than is allowed. */
int quiz_seconds(const struct quiz_round *round)
{
	return round->base.setup.one_button ? 0 : quiz_question(round, NULL)->seconds;
}

unsigned int quiz_right_buttons(const struct quiz_round *round)
{
	const struct question *question = quiz_question(round, NULL);
	unsigned int buttons = 0;

	for (int button = 0; button < question->answer_count; button++)
		if (question->right & BIT(round->answers[button]))
			buttons |= BIT(button);
	return buttons;
}

const struct message *quiz_verdict_message(const struct quiz_round *round)
{
	enum quiz_verdict verdict = round->verdicts[round->current];

	if (verdict == VERDICT_LATE)
		return MESSAGE(TIME_IS_UP);
	return verdict == VERDICT_RIGHT ? MESSAGE(RIGHT) : MESSAGE(WRONG);
}

static void shuffle(struct rng *rng, int *values, int count)
{
	for (int i = count - 1; i > 0; i--) {
		int other = rng_below(rng, i + 1), value = values[other];

		values[other] = values[i];
		values[i] = value;
	}
}

static void enter(struct quiz_round *round, enum quiz_phase phase, int64_t now_us, int64_t due_us)
{
	round->phase = phase;
	round->phase_us = now_us;
	round->due_us = due_us;
}

static void show_question(struct quiz_round *round, int64_t now_us)
{
	const struct question *question = quiz_question(round, NULL);
	int count = 0;

	for (int i = 0; i < question->answer_count; i++)
		if (!(question->last & BIT(i)))
			round->answers[count++] = i;
	shuffle(&round->rng, round->answers, count);
	for (int i = 0; i < question->answer_count; i++)
		if (question->last & BIT(i))
			round->answers[count++] = i;
	round->chosen = -1;
	round->points = 0;
	round->seconds_left = quiz_seconds(round);
	action_play_sound(&round->base, question_tune, SOUND_QUESTION);
	enter(round, QUIZ_READING, now_us, now_us + READING_US);
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct quiz_round *round = state;

	action_start(&round->base, setup, now_us);
	round->base.state = GAME_PLAYING;
	round->rng.state = setup->seed;
	/* A reset brings the same questions in a new order, as the recording holds no others. */
	round->count = quiz_draw_round(setup->quiz, setup->first_seed, round->numbers);
	shuffle(&round->rng, round->numbers, round->count);
	show_question(round, now_us);
}

static void explain(struct quiz_round *round, enum quiz_verdict verdict, int64_t now_us)
{
	int64_t bytes = (int64_t)strlen(quiz_question(round, NULL)->explanation ?: "");

	round->verdicts[round->current] = verdict;
	if (verdict == VERDICT_RIGHT)
		action_play_tune(&round->base, right_tune, SOUND_RIGHT);
	else
		action_play_tune(&round->base, wrong_tune, SOUND_WRONG);
	enter(round, QUIZ_EXPLAINING, now_us,
	      now_us + min(VERDICT_US + bytes * EXPLANATION_US_PER_BYTE, EXPLAINING_MAX_US));
}

static void answer(struct quiz_round *round, int button, int64_t now_us)
{
	int seconds = quiz_seconds(round);
	bool right = quiz_right_buttons(round) & BIT(button);

	round->chosen = button;
	if (right) {
		round->points = RIGHT_POINTS;
		if (seconds)
			round->points += SPEED_POINTS_MAX * round->seconds_left / seconds;
		round->base.score += round->points;
		round->base.lives++;
	}
	explain(round, right ? VERDICT_RIGHT : VERDICT_WRONG, now_us);
}

static void take_input(void *state, const struct input *input)
{
	struct quiz_round *round = state;

	if (input->kind != INPUT_PRESS || round->base.stage != STAGE_OPEN)
		return;
	round->unattended = false;
	if (round->phase == QUIZ_READING)
		round->due_us = min(input->time_us + READING_US, round->phase_us + READING_MAX_US);
	else if (round->phase == QUIZ_OPEN &&
		 input->index < quiz_question(round, NULL)->answer_count)
		answer(round, input->index, input->time_us);
}

static int64_t deadline_us(const void *state)
{
	const struct quiz_round *round = state;

	return action_deadline_us(&round->base, round->due_us);
}

static void finish(struct quiz_round *round, int64_t now_us)
{
	bool won = 2 * round->base.lives >= round->count;

	action_end(&round->base, won ? GAME_WON : GAME_LOST,
		   won ? MESSAGE(WELL_DONE) : MESSAGE(GOOD_TRY), now_us);
	action_play_tune(&round->base, won ? action_won_tune : action_lost_tune,
			 won ? SOUND_WON : SOUND_LOST);
}

static void expire(void *state, int64_t now_us)
{
	struct quiz_round *round = state;

	action_expire(&round->base, now_us);
	if (round->base.stage != STAGE_OPEN)
		return;
	switch (round->phase) {
	case QUIZ_READING:
		enter(round, QUIZ_OPEN, now_us,
		      round->seconds_left ? now_us + US_PER_S : TIME_NEVER);
		break;
	case QUIZ_OPEN:
		round->due_us += US_PER_S;
		if (--round->seconds_left)
			break;
		round->unattended = true;
		explain(round, VERDICT_LATE, now_us);
		break;
	case QUIZ_EXPLAINING:
		if (round->current + 1 == round->count) {
			finish(round, now_us);
			break;
		}
		round->current++;
		show_question(round, now_us);
		break;
	}
}

/* A visitor may use all of a question's time, even if it is longer than the idle timeout. */
static struct game_status status(const void *state)
{
	const struct quiz_round *round = state;
	struct game_status now = action_status(state);

	if (now.stage == STAGE_OPEN)
		now.waiting = round->unattended || round->due_us == TIME_NEVER;
	if (now.stage == STAGE_OPEN && round->phase == QUIZ_OPEN)
		now.choices = BIT(quiz_question(round, NULL)->answer_count) - 1;
	return now;
}

static void fill_panel(const void *state, const struct language *language, struct panel *panel)
{
	const struct quiz_round *round = state;
	char line[TRANSLATION_BYTES_MAX + 32];

	action_panel(state, language, panel);
	if (round->base.stage != STAGE_OPEN)
		return;
	if (round->phase == QUIZ_EXPLAINING) {
		panel->lamps = quiz_right_buttons(round);
		panel_set_lcd_message(panel, language, quiz_verdict_message(round));
		return;
	}
	panel->clip = quiz_question(round, language)->sound_path ?:
			      quiz_question(round, NULL)->sound_path;
	snprintf(line, sizeof(line), "%s %d/%d", translate(language, MESSAGE(QUESTION)),
		 round->current + 1, round->count);
	panel_set_lcd(panel, line);
	panel->lcd_english = MESSAGE(QUESTION)->english;
	if (round->phase == QUIZ_OPEN)
		panel->lamps = BIT(quiz_question(round, NULL)->answer_count) - 1;
	if (round->seconds_left)
		panel_set_number(panel, round->seconds_left);
}

/* In the quiz's first language, whatever the visitor reads; and only once a press would answer. */
static void add_fields(const void *state, struct trace_fields *fields)
{
	const struct quiz_round *round = state;
	const struct question *question = quiz_question(round, NULL);
	int count = round->phase == QUIZ_READING ? 0 : question->answer_count;

	if (count)
		trace_add_text(fields, "question", question->text);
	else
		trace_add_null(fields, "question");
	trace_add_texts(fields, "answers");
	for (int button = 0; button < count; button++)
		trace_append_text(fields, question->answers[round->answers[button]]);
	trace_add_buttons(fields, "right", count ? quiz_right_buttons(round) : 0);
}

/* The bot takes time to read, and misses every third question to show both verdicts. */
static unsigned int autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct quiz_round *round = state;
	const struct question *question = quiz_question(round, NULL);
	unsigned int right = quiz_right_buttons(round);
	unsigned int wrong = (BIT(question->answer_count) - 1) & ~right;
	int64_t thinking_us = BOT_THINKING_US;

	if (question->seconds)
		thinking_us = min(thinking_us, question->seconds * US_PER_S / 2);
	if (round->phase != QUIZ_OPEN || bot->held || now_us < round->phase_us + thinking_us)
		return 0;
	return BIT(__builtin_ctz(round->current % 3 == 2 && wrong ? wrong : right));
}

static const struct game_ops ops = {
	.state_size = sizeof(struct quiz_round),
	.start = start,
	.input = take_input,
	.deadline_us = deadline_us,
	.expire = expire,
	.events = action_events,
	.status = status,
	.panel = fill_panel,
	.draw = quiz_draw,
	.fields = add_fields,
	.autoplay = autoplay,
};

static const struct instructions instructions = {
	.goal = MESSAGE(GOAL),
	.buttons = { MESSAGE(ANSWER), MESSAGE(ANSWER), MESSAGE(ANSWER), MESSAGE(ANSWER) },
	.leave_chord = BUTTONS_ALL,
};

struct game_mode quiz_mode(const struct quiz *quiz)
{
	struct game_mode mode = { quiz->name, &quiz->title, MESSAGE(UNTIMED), &instructions, &ops };

	for (int i = 0; i < quiz->count; i++)
		if (quiz->questions[i].seconds)
			mode.description = MESSAGE(TIMED);
	mode.quiz = quiz;
	return mode;
}

const struct game quiz_game = {
	.name = "quiz",
	.rules = 1,

	.messages = { quiz_messages, QUIZ_MESSAGE_COUNT },
	.title = MESSAGE(TITLE),
	.thumbnail = PICTURE_QUIZ_THUMBNAIL,
	.colour = COLOUR_ORANGE,
	.fills_screen = true,
	.music = true,
};
