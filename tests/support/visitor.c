// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/sample_quiz.h"
#include "tests/support/visitor.h"

#include <stdlib.h>
#include <string.h>

#include "cabinet/internal.h"
#include "cabinet/replay.h"
#include "core/bot.h"
#include "tests/support/test.h"

#define SEED 7
#define WIDE_MARGIN 106
#define TIMEOUT_STEPS (3600 * STEPS_PER_S)

static void forget_recording(struct visitor *visitor)
{
	if (visitor->recorder)
		fclose(visitor->recorder);
	free(visitor->recording);
}

static void hear(void *context, const struct cabinet_event *event)
{
	struct visitor *visitor = context;

	visitor->heard[event->kind]++;
	visitor->last[event->kind] = *event;
	if (event->kind == EVENT_PLAY_BEGAN) {
		forget_recording(visitor);
		visitor->recorder = open_memstream(&visitor->recording, &visitor->recording_size);
		recording_write_header(visitor->recorder, event->game, event->setup);
	} else if (event->kind == EVENT_PLAY_INPUT) {
		recording_write_input(visitor->recorder, &event->input);
	} else if (event->kind == EVENT_PLAY_ENDED) {
		recording_write_end(visitor->recorder, event->time_us);
		fflush(visitor->recorder);
	}
}

int visitor_arrive(void **state)
{
	struct visitor *visitor = calloc(1, sizeof(*visitor));

	assert_non_null(visitor);
	/* Just short of 2^32 ms, which every test then passes through. */
	visitor->now_us = (INT64_C(1) << 32) * US_PER_MS - US_PER_S;
	visitor->platform = (struct platform_state){ true, true, true, .volume = 50 };
	cabinet_default_options(&visitor->options);
	visitor->cabinet =
		cabinet_new(&visitor->options, &(struct cabinet_listener){ hear, visitor }, SEED,
			    visitor->now_us);
	cabinet_set_platform(visitor->cabinet, &visitor->platform, visitor->now_us);
	*state = visitor;
	return 0;
}

int visitor_leave(void **state)
{
	struct visitor *visitor = *state;

	cabinet_free(visitor->cabinet);
	forget_recording(visitor);
	free(visitor);
	return 0;
}

void visitor_reconfigure(struct visitor *visitor)
{
	assert_int_equal(cabinet_set_options(visitor->cabinet, &visitor->options, visitor->now_us),
			 0);
	cabinet_set_platform(visitor->cabinet, &visitor->platform, visitor->now_us);
}

void visitor_add_quizzes(struct visitor *visitor)
{
	visitor->options.quizzes = sample_quizzes();
	visitor_reconfigure(visitor);
}

void visitor_offer(struct visitor *visitor, struct mode_id *ids, size_t count)
{
	visitor->options.offered = (struct mode_list){ ids, count };
	visitor_reconfigure(visitor);
	visitor->options.offered = (struct mode_list){ 0 };
}

void visitor_wait_ms(struct visitor *visitor, int64_t length_ms)
{
	visitor->now_us += length_ms * US_PER_MS;
	cabinet_advance(visitor->cabinet, visitor->now_us);
}

void visitor_press(struct visitor *visitor, int button)
{
	cabinet_input(visitor->cabinet, &(struct input){ visitor->now_us, INPUT_PRESS, button, 0 });
}

void visitor_release(struct visitor *visitor, int button)
{
	cabinet_input(visitor->cabinet,
		      &(struct input){ visitor->now_us, INPUT_RELEASE, button, 0 });
}

void visitor_tap(struct visitor *visitor, int button)
{
	visitor_press(visitor, button);
	visitor_wait_ms(visitor, 50);
	visitor_release(visitor, button);
	visitor_wait_ms(visitor, 50);
}

void visitor_flip(struct visitor *visitor, enum switch_id id, bool on)
{
	cabinet_input(visitor->cabinet, &(struct input){ visitor->now_us, INPUT_SWITCH, id, on });
}

void visitor_start(struct visitor *visitor, const char *game, const char *mode)
{
	struct error err;

	assert_int_equal(cabinet_start_game(visitor->cabinet, game, mode, visitor->now_us, &err),
			 0);
	visitor->cabinet->session.scripted = false;
}

void visitor_score(struct visitor *visitor, int points)
{
	int64_t start_us = visitor->now_us;
	struct bot bot = { 0 };

	for (int step = 1; visitor_view(visitor) == VIEW_GAME &&
			   cabinet_status(visitor->cabinet).instance.score < points;
	     step++) {
		assert_true(step < TIMEOUT_STEPS);
		visitor->now_us = start_us + step_time_us(step);
		cabinet_autoplay(visitor->cabinet, &bot, visitor->now_us);
	}
	for (int button = 0; button < BUTTON_COUNT; button++)
		visitor_release(visitor, button);
}

int visitor_lose_simon(struct visitor *visitor)
{
	unsigned int first = 0;
	int right;

	for (int step = 0; !first || !cabinet_status(visitor->cabinet).instance.waiting; step++) {
		assert_true(step < TIMEOUT_STEPS);
		visitor_wait_ms(visitor, 10);
		first = first ?: visitor_panel(visitor).lamps;
	}
	right = __builtin_ctz(first);
	visitor_press(visitor, (right + 1) % BUTTON_COUNT);
	visitor_release(visitor, (right + 1) % BUTTON_COUNT);
	assert_int_equal(cabinet_status(visitor->cabinet).instance.state, GAME_LOST);
	return right;
}

struct game_status visitor_replay(const struct visitor *visitor)
{
	FILE *file = fmemopen(visitor->recording, visitor->recording_size, "r");
	static struct replay replay;
	struct game_status status;
	struct error err;
	int ret;

	assert_int_equal(replay_open(&replay, file, "last", NULL, &err), 0);
	while ((ret = replay_step(&replay, TIME_NEVER)) > 0)
		;
	assert_int_equal(ret, 0);
	status = replay_status(&replay).instance;
	replay_close(&replay);
	fclose(file);
	return status;
}

enum view_id visitor_view(const struct visitor *visitor)
{
	return cabinet_status(visitor->cabinet).view;
}

struct panel visitor_panel(const struct visitor *visitor)
{
	struct panel panel;

	cabinet_panel(visitor->cabinet, &panel);
	return panel;
}

bool visitor_reads(struct visitor *visitor, const char *text)
{
	struct scene *scene = &visitor->scene;

	scene_begin(scene, (struct point){ WIDE_MARGIN, 0 });
	cabinet_draw(visitor->cabinet, visitor->now_us, scene);
	for (size_t i = 0; i < scene->count; i++)
		if (scene->items[i].kind == ITEM_TEXT &&
		    strstr(scene_item_text(scene, &scene->items[i]), text))
			return true;
	return false;
}
