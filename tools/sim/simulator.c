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
	struct machine *machine = context;

	if (event->kind == EVENT_VOLUME_CHOSEN)
		machine->facts.volume = event->volume;
	if (machine->store)
		store_note(machine->store, event, time(NULL));
}

static void on_scores_loaded(void *context, const struct scores *scores)
{
	struct machine *machine = context;

	cabinet_set_scores(machine->cabinet, scores);
}

static void on_score_stored(void *context, bool saved)
{
	struct machine *machine = context;

	cabinet_score_stored(machine->cabinet, saved);
}

static void on_plays_counted(void *context)
{
	struct machine *machine = context;
	struct store_plays plays = store_plays(machine->store, time(NULL));

	machine->facts.plays_today = plays.today;
	machine->facts.plays_total = plays.total;
}

static void on_volume_loaded(void *context, const struct kept_volume *volume)
{
	struct machine *machine = context;

	machine->facts.volume = volume->chosen;
}

static void on_storage_health(void *context, enum part part, const struct health *health)
{
	struct machine *machine = context;

	machine->storage = *health;
}

static void on_level_refused(void *context, const struct problem *problem)
{
	warnx("%s", problem->text);
}

static int open_store(struct machine *machine, const char *directory)
{
	const struct store_listener listener = {
		.scores_loaded = on_scores_loaded,
		.score_stored = on_score_stored,
		.plays_counted = on_plays_counted,
		.volume_loaded = on_volume_loaded,
		.context = machine,
	};
	const struct health_listener health = { on_storage_health, machine };
	int ret = sd_event_new(&machine->loop);

	return ret < 0 ? ret :
			 store_new(machine->loop, directory, &listener, &health, &machine->store);
}

int machine_open(struct machine *machine, const struct settings *settings, const char *directory)
{
	const struct cabinet_listener listener = { on_event, machine };
	struct cabinet_options options = settings_cabinet_options(settings);
	static struct level_set levels;
	uint64_t seed;

	*machine = (struct machine){
		.settings = settings,
		.facts = { true, true, true, .volume = settings->volume },
	};
	if (getrandom(&seed, sizeof(seed), 0) < 0)
		return -errno;
	levels_load(&levels, settings->levels, &(struct levels_listener){ on_level_refused, NULL });
	options.levels = &levels;
	machine->cabinet = cabinet_new(&options, &listener, seed, clock_now_us());
	if (!machine->cabinet)
		return -ENOMEM;
	return directory ? open_store(machine, directory) : 0;
}

void machine_close(struct machine *machine)
{
	/* Going to sleep ends a game properly, with its score and its recording. */
	if (machine->cabinet)
		cabinet_set_asleep(machine->cabinet, true, clock_now_us());
	store_free(machine->store);
	sd_event_unref(machine->loop);
	cabinet_free(machine->cabinet);
	if (machine->storage.state == HEALTH_FAULTY)
		warnx("scores may not have been kept: %s", machine->storage.detail);
}

int machine_tick(struct machine *machine)
{
	int64_t now_us = clock_now_us();
	int64_t wait_us;

	while (machine->loop && sd_event_run(machine->loop, 0) > 0)
		;
	cabinet_set_facts(machine->cabinet, &machine->facts, now_us);
	cabinet_panel(machine->cabinet, &machine->panel);
	wait_us = min(cabinet_deadline_us(machine->cabinet) - now_us, step_time_us(1));
	return (int)((wait_us + US_PER_MS - 1) / US_PER_MS);
}

static void give(struct machine *machine, enum input_kind kind, int index, int value)
{
	cabinet_input(machine->cabinet, &(struct input){ clock_now_us(), kind, index, value });
}

void machine_button(struct machine *machine, enum button button, bool down)
{
	if (!!(machine->held & BIT(button)) == down)
		return;
	machine->held ^= BIT(button);
	give(machine, down ? INPUT_PRESS : INPUT_RELEASE, button, 0);
}

void machine_flip(struct machine *machine, enum switch_id id)
{
	give(machine, INPUT_SWITCH, id, !(cabinet_status(machine->cabinet).switches & BIT(id)));
}

void machine_point(struct machine *machine, int pixels)
{
	if (pixels)
		give(machine, INPUT_POINTER, 0, pixels);
}

void machine_draw(const struct machine *machine, struct point room, struct scene *scene)
{
	scene_begin(scene, room);
	cabinet_draw(machine->cabinet, clock_now_us(), scene);
}
