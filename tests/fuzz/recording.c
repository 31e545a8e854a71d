// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "cabinet/replay.h"
#include "tests/fuzz/targets.h"

/* Ten seconds of an action game. More would leave the reader too few tries. */
#define STEPS_MAX 600

static struct error err;

/* A cabinet's recording is only read, as nothing writes one. */
static int read_and_copy(struct recording *recording, FILE *file, FILE *copy)
{
	int ret = recording_open(recording, file, FUZZ_FILE_NAME, NULL, &err);
	int64_t before_us = 0;
	struct input input;

	if (ret < 0)
		return ret;
	if (recording->game)
		recording_write_header(copy, recording->game, &recording->setup);
	while ((ret = recording_next(recording, &input)) > 0) {
		assert(input.time_us >= before_us && input.time_us <= RECORDING_US_MAX);
		before_us = input.time_us;
		recording_write_input(copy, &input);
	}
	recording_write_end(copy, recording->time_us);
	return ret;
}

static void expect_same_setup(const struct recording *a, const struct recording *b)
{
	assert(strcmp(a->game->name, b->game->name) == 0 && a->setup.mode == b->setup.mode);
	assert(a->setup.seed == b->setup.seed && a->setup.start_ms == b->setup.start_ms);
	assert(a->setup.flash_limit == b->setup.flash_limit);
	assert(a->setup.speed_percent == b->setup.speed_percent);
	assert(a->setup.time_limit_s == b->setup.time_limit_s);
	assert(a->setup.withheld_modes == b->setup.withheld_modes);
	assert(a->setup.one_button == b->setup.one_button);
	assert(!a->setup.one_button || a->setup.scan_ms == b->setup.scan_ms);
	assert(memcmp(&a->levels, &b->levels, sizeof(a->levels)) == 0);
}

static void expect_same(FILE *file, FILE *copy)
{
	static struct recording a, b;
	struct input from_a = { 0 }, from_b = { 0 };
	int ret;

	rewind(file);
	rewind(copy);
	ret = recording_open(&a, file, FUZZ_FILE_NAME, NULL, &err);
	ret = ret ?: recording_open(&b, copy, "copy", NULL, &err);
	assert(ret == 0);
	expect_same_setup(&a, &b);
	do {
		ret = recording_next(&a, &from_a);
		assert(ret == recording_next(&b, &from_b) && a.time_us == b.time_us);
		assert(!ret || (from_a.kind == from_b.kind && from_a.index == from_b.index &&
				from_a.value == from_b.value));
	} while (ret);
	recording_close(&a);
	recording_close(&b);
}

static void play(FILE *file)
{
	static struct replay replay;
	static struct scene scene;
	struct trace_fields fields = { 0 };
	struct panel panel;
	int ret;

	rewind(file);
	ret = replay_open(&replay, file, FUZZ_FILE_NAME, NULL, &err);
	assert(ret == 0);
	for (int step = 0; step < STEPS_MAX; step++) {
		ret = replay_step(&replay, TIME_NEVER);
		if (ret <= 0)
			break;
	}
	assert(ret >= 0);
	replay_panel(&replay, &panel);
	replay_fields(&replay, &fields);
	replay_draw(&replay, (struct point){ 107, 0 }, &scene);
	assert(panel.tally >= 0 && panel.tally <= PANEL_TALLY_MAX && panel.lamps <= BUTTONS_ALL);
	replay_close(&replay);
}

void fuzz_recording(FILE *file)
{
	static struct recording recording;
	FILE *copy = scratch_file();

	if (read_and_copy(&recording, file, copy) < 0) {
		expect_placed(&err);
	} else {
		if (recording.game)
			expect_same(file, copy);
		play(file);
	}
	recording_close(&recording);
	fclose(copy);
}
