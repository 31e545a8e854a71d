// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/replay.h"

#include <errno.h>

#include "cabinet/time_up.h"

static int read_ahead(struct replay *replay)
{
	int ret = recording_next(&replay->recording, &replay->next);

	replay->has_next = ret > 0;
	return ret;
}

static int go_to(struct replay *replay, int64_t now_us)
{
	replay->now_us = now_us;
	while (replay->has_next && replay->next.time_us <= now_us) {
		int ret;

		if (replay->cabinet)
			cabinet_input(replay->cabinet, &replay->next);
		else
			instance_input(&replay->instance, &replay->next);
		ret = read_ahead(replay);
		if (ret < 0)
			return ret;
	}
	if (replay->cabinet)
		cabinet_advance(replay->cabinet, now_us);
	else
		instance_advance(&replay->instance, now_us);
	return 1;
}

static struct cabinet *new_cabinet(const struct recording *recording,
				   struct cabinet_options options)
{
	options.offered = (struct mode_list){ 0 };
	options.language_count = min(options.language_count, 1);
	options.idle_seconds = recording->idle_seconds;
	options.flash_limit = recording->setup.flash_limit;
	options.initials = recording->initials;
	options.blocked_initials = NULL;
	options.quick_start = recording->quick_start;
	options.time_limit_seconds = recording->setup.time_limit_s;
	options.speed_percent = recording->setup.speed_percent;
	options.one_button = recording->setup.one_button;
	options.scan_ms = recording->setup.scan_ms;
	options.levels = recording->setup.levels;
	return cabinet_new(&options, NULL, recording->setup.seed, 0);
}

int replay_open(struct replay *replay, FILE *file, const char *name,
		const struct cabinet_options *content, struct error *err)
{
	struct recording *recording = &replay->recording;
	struct cabinet_options options = content ? *content : (struct cabinet_options){ 0 };
	int ret;

	replay->language = options.language_count ? options.languages : NULL;
	replay->cabinet = NULL;
	ret = recording_open(recording, file, name, options.quizzes, err);
	if (ret < 0)
		return ret;
	if (recording->game) {
		instance_start(&replay->instance, recording->game, &recording->setup);
	} else {
		replay->cabinet = new_cabinet(recording, options);
		if (!replay->cabinet)
			return error_set(err, -ENOMEM, "%s: out of memory", name);
	}
	ret = read_ahead(replay);
	if (ret >= 0)
		ret = go_to(replay, 0);
	return min(ret, 0);
}

void replay_close(struct replay *replay)
{
	cabinet_free(replay->cabinet);
	replay->cabinet = NULL;
	recording_close(&replay->recording);
}

int replay_step(struct replay *replay, int64_t limit_us)
{
	/* The line read ahead is the next input or the end. */
	int64_t line_us = replay->recording.time_us;
	int64_t due_us = replay->cabinet ? cabinet_deadline_us(replay->cabinet) :
					   instance_deadline_us(&replay->instance);

	if (!replay->has_next && replay->now_us >= line_us)
		return 0;
	return go_to(replay, min(min(line_us, due_us), limit_us));
}

struct cabinet_status replay_status(const struct replay *replay)
{
	if (replay->cabinet)
		return cabinet_status(replay->cabinet);
	return (struct cabinet_status){
		.view = VIEW_GAME,
		.game = replay->instance.game,
		.instance = instance_status(&replay->instance),
		.switches = replay->instance.switches,
		.blanked = instance_blanked(&replay->instance),
	};
}

void replay_panel(const struct replay *replay, struct panel *panel)
{
	if (replay->cabinet) {
		cabinet_panel(replay->cabinet, panel);
		return;
	}
	instance_panel(&replay->instance, replay->language, panel);
	time_up_panel(&replay->instance, replay->language, panel);
}

bool replay_take_sound(struct replay *replay, struct game_event *sound)
{
	if (replay->cabinet)
		return cabinet_take_sound(replay->cabinet, sound);
	return event_queue_take(&replay->instance.sounds, sound);
}

void replay_fields(const struct replay *replay, struct trace_fields *fields)
{
	if (replay->cabinet)
		cabinet_fields(replay->cabinet, fields);
	else
		instance_fields(&replay->instance, fields);
}

void replay_draw(const struct replay *replay, struct point margin, struct scene *scene)
{
	scene_begin(scene, margin);
	if (replay->cabinet) {
		cabinet_draw(replay->cabinet, replay->now_us, scene);
		return;
	}
	instance_draw(&replay->instance, replay->language, scene);
	time_up_draw(&replay->instance, scene);
}
