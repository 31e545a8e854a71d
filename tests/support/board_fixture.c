// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/board_fixture.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "board/sysfs.h"

#define RIG_FOLDER "/sys/devices/platform/rig"

/* Longer than any shipped debounce time. */
#define SETTLE_US (60 * MS)

struct board_fixture fixture;
static uint64_t closed_lines;

static void on_input(void *context, const struct input *input)
{
	size_t length = strlen(fixture.heard), room = sizeof(fixture.heard) - length;
	char *end = fixture.heard + length;
	bool down = input->kind == INPUT_PRESS;

	assert_true(input->time_us <= clock_now_us());
	if (input->kind == INPUT_POINTER) {
		fixture.pixels += input->value;
	} else if (input->kind == INPUT_SWITCH) {
		snprintf(end, room, "%s=%d ", switch_names[input->index], input->value);
	} else {
		snprintf(end, room, "%c%d ", down ? '+' : '-', input->index);
		assert_int_not_equal(down, fixture.held >> input->index & 1);
		fixture.held ^= BIT(input->index);
	}
	if (down) {
		fixture.presses[input->index]++;
		fixture.pressed_us[input->index] = input->time_us;
	}
}

static void on_health(void *context, enum component component, const struct health *health)
{
	fixture.health[component] = *health;
}

static void on_learnt(void *context, const char *text)
{
	snprintf(fixture.learnt, sizeof(fixture.learnt), "%s", text ?: "");
	fixture.learnt_saves++;
}

int board_set_up(void **state)
{
	/* A warped clock would play every queued edge while a page is read from the disk. */
	mlockall(MCL_CURRENT);
	/* Nor may udev come between reading the clock and queueing an edge. */
	setpriority(PRIO_PROCESS, 0, -20);
	fixture = (struct board_fixture){
		.rig = rig_open(),
		.config = { .module_tried = true, .self_tuning = true, .pointer_percent = 100 },
	};
	panel_clear(&fixture.panel);
	return sd_event_new(&fixture.loop);
}

int board_tear_down(void **state)
{
	/* Or the module would keep what it has learnt for the next test. */
	fixture.config.self_tuning = false;
	if (fixture.hardware)
		apply_config();
	leave_board();
	WAIT_FOR(rig_shows("unplayed", "0"));
	for (unsigned int line = 0; line < RIG_LINES; line++)
		if (closed_lines >> line & 1)
			set_contact(line, false);
	run_for(SETTLE_US);
	sd_event_unref(fixture.loop);
	return close(fixture.rig);
}

void take_board(void)
{
	static const struct hardware_listener listener = { &fixture.mux,
							   { on_health },
							   { fixture.learnt, on_learnt } };

	run_for(SETTLE_US);
	fixture.held = 0;
	fixture.mux = (struct input_mux){ on_input };
	assert_int_equal(board_hardware_ops.create(fixture.loop, &fixture.config, &listener,
						   &fixture.hardware),
			 0);
}

void leave_board(void)
{
	if (fixture.hardware)
		board_hardware_ops.free(fixture.hardware);
	fixture.hardware = NULL;
}

void apply_config(void)
{
	board_hardware_ops.configure(fixture.hardware, &fixture.config);
}

void show_panel(void)
{
	board_hardware_ops.show(fixture.hardware, &fixture.panel);
}

struct button_wear wear_of(enum button button)
{
	struct button_wear wear;

	board_hardware_ops.read_wear(fixture.hardware, button, &wear);
	return wear;
}

void run_for(int64_t length_us)
{
	int64_t end_us = clock_now_us() + length_us;

	for (; length_us > 0; length_us = end_us - clock_now_us())
		assert_true(sd_event_run(fixture.loop, length_us) >= 0);
}

const char *take_heard(size_t length)
{
	static char heard[sizeof(fixture.heard)];
	int64_t give_up_us = clock_now_us() + BOARD_TIMEOUT_US;

	while (strlen(fixture.heard) < length && clock_now_us() < give_up_us)
		run_for(SETTLE_US);
	run_for(SETTLE_US);
	memcpy(heard, fixture.heard, sizeof(heard));
	*fixture.heard = '\0';
	return heard;
}

void set_contact(unsigned int line, bool closed)
{
	closed_lines = (closed_lines & ~(UINT64_C(1) << line)) | (uint64_t)closed << line;
	rig_drive(fixture.rig, clock_now_us() * 1000, line, closed ? 0 : RIG_OPEN);
}

int64_t queue_taps(enum button button, int count, int64_t closed_us, int64_t open_us)
{
	int64_t start_us = clock_now_us() + 10 * MS + count * INT64_C(100);

	for (int i = 0; i < count; i++)
		rig_tap(fixture.rig, button, start_us + i * (closed_us + open_us), closed_us);
	return start_us;
}

const char *rig_text(const char *file)
{
	static char text[RIG_LINES + 2];

	return sysfs_text(RIG_FOLDER, file, text, sizeof(text));
}

bool rig_shows(const char *file, const char *text)
{
	return strcmp(rig_text(file), text) == 0;
}

void rig_put(const char *file, const char *text)
{
	int fd = sysfs_open(RIG_FOLDER, file, O_WRONLY);

	assert_int_equal(sysfs_rewrite(fd, text), 0);
	close(fd);
}

unsigned int lamp_levels(void)
{
	const char *levels = rig_text("levels");
	unsigned int lamps = 0;

	for (int lamp = 0; lamp < BUTTON_COUNT; lamp++)
		lamps |= levels[rig_lamp_lines[lamp]] == '1' ? BIT(lamp) : 0;
	return lamps;
}

void apply_overlay(const char *name)
{
	rig_put("apply_overlay", path_of("/overlays/%s.dtbo", name).text);
}

void run_command(const char *command)
{
	/* NOLINTNEXTLINE(cert-env33-c) */
	assert_int_equal(system(command), 0);
}
