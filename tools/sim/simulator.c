// SPDX-License-Identifier: GPL-2.0-or-later
#include "simulator.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>

#include "content/levels.h"
#include "loop/clock.h"

const char switch_keys[SWITCH_COUNT] = { 'r', 's', 'c', 'v' };

int switch_for_key(int key)
{
	for (int id = 0; id < SWITCH_COUNT; id++)
		if (key == switch_keys[id])
			return id;
	return -1;
}

static void on_event(void *context, const struct cabinet_event *event)
{
	struct simulator *sim = context;

	if (event->kind == EVENT_VOLUME_CHOSEN)
		sim->platform.volume = event->volume;
	if (sim->store)
		store_note(sim->store, event, time(NULL));
}

static void on_scores_loaded(void *context, const struct scores *scores)
{
	struct simulator *sim = context;

	cabinet_set_scores(sim->cabinet, scores);
}

static void on_score_stored(void *context, bool saved)
{
	struct simulator *sim = context;

	cabinet_score_stored(sim->cabinet, saved, clock_now_us());
}

static void on_plays_counted(void *context)
{
	struct simulator *sim = context;
	struct store_plays plays = store_plays(sim->store, time(NULL));

	sim->platform.plays_today = plays.today;
	sim->platform.plays_total = plays.total;
}

static void on_volume_loaded(void *context, const struct saved_volume *volume)
{
	struct simulator *sim = context;

	sim->platform.volume = volume->chosen;
}

static void on_storage_health(void *context, enum component component, const struct health *health)
{
	struct simulator *sim = context;

	sim->storage = *health;
}

static int open_store(struct simulator *sim, const char *directory)
{
	const struct store_listener listener = {
		.scores_loaded = on_scores_loaded,
		.score_stored = on_score_stored,
		.plays_counted = on_plays_counted,
		.volume_loaded = on_volume_loaded,
		.context = sim,
	};
	const struct health_listener health = { on_storage_health, sim };
	int ret = sd_event_new(&sim->loop);

	return ret < 0 ? ret : store_new(sim->loop, directory, &listener, &health, &sim->store);
}

int sim_open(struct simulator *sim, const struct settings *settings, const char *directory)
{
	const struct cabinet_listener listener = { on_event, sim };
	struct cabinet_options options = settings_cabinet_options(settings);
	uint64_t seed;

	*sim = (struct simulator){
		.settings = settings,
		.platform = { true, true, true, .volume = settings->volume },
	};
	if (getrandom(&seed, sizeof(seed), 0) < 0)
		return -errno;
	sim->cabinet = cabinet_new(&options, &listener, seed, clock_now_us());
	if (!sim->cabinet)
		return -ENOMEM;
	return directory ? open_store(sim, directory) : 0;
}

void sim_close(struct simulator *sim)
{
	/* Going to sleep ends a game properly, with its score and its recording. */
	if (sim->cabinet)
		cabinet_set_asleep(sim->cabinet, true, clock_now_us());
	store_free(sim->store);
	sd_event_unref(sim->loop);
	cabinet_free(sim->cabinet);
	if (sim->storage.state == HEALTH_FAULTY)
		warnx("scores may not have been kept: %s", sim->storage.detail);
}

int sim_tick(struct simulator *sim)
{
	int64_t now_us = clock_now_us();
	int64_t wait_us;

	while (sim->loop && sd_event_run(sim->loop, 0) > 0)
		;
	cabinet_set_platform(sim->cabinet, &sim->platform, now_us);
	cabinet_panel(sim->cabinet, &sim->panel);
	wait_us = min(cabinet_deadline_us(sim->cabinet) - now_us, step_time_us(1));
	return (int)((wait_us + US_PER_MS - 1) / US_PER_MS);
}

static void give(struct simulator *sim, enum input_kind kind, int index, int value)
{
	cabinet_input(sim->cabinet, &(struct input){ clock_now_us(), kind, index, value });
}

void sim_button(struct simulator *sim, enum button button, bool down)
{
	if (!!(sim->held & BIT(button)) == down)
		return;
	sim->held ^= BIT(button);
	give(sim, down ? INPUT_PRESS : INPUT_RELEASE, button, 0);
}

void sim_flip(struct simulator *sim, enum switch_id id)
{
	give(sim, INPUT_SWITCH, id, !(cabinet_status(sim->cabinet).switches & BIT(id)));
}

void sim_point(struct simulator *sim, int pixels)
{
	if (pixels)
		give(sim, INPUT_POINTER, 0, pixels);
}

void sim_draw(const struct simulator *sim, struct point margin, struct scene *scene)
{
	scene_begin(scene, margin);
	cabinet_draw(sim->cabinet, clock_now_us(), scene);
}
