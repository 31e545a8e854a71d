/* SPDX-License-Identifier: GPL-2.0-or-later */
/* For cmocka programs in the guest: the daemon's side of the board, with the rig on the other. */
#ifndef GAMEBOARD_TESTS_SUPPORT_BOARD_FIXTURE_H
#define GAMEBOARD_TESTS_SUPPORT_BOARD_FIXTURE_H

#include <string.h>

#include "app/hardware.h"
#include "loop/clock.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#define MS US_PER_MS

/* Only ends a test that has failed; nothing is timed by it. */
#define BOARD_TIMEOUT_US (30 * US_PER_S)

struct board_fixture {
	int rig;
	sd_event *loop;
	struct hardware *hardware;
	struct input_mux mux;
	struct board_config config;
	struct panel panel;

	struct health health[COMPONENT_COUNT];
	char heard[256]; /* as in "+0 -0 reset=1 " */
	unsigned int held;
	int presses[BUTTON_COUNT];
	int64_t pressed_us[BUTTON_COUNT];
	int pixels;
	char learnt[256]; /* as in the state file */
	int learnt_saves;
};

extern struct board_fixture fixture;

/* The first leaves the board alone, and the second lets go of every contact. */
int board_set_up(void **state);
int board_tear_down(void **state);

#define BOARD_TEST(name) cmocka_unit_test_setup_teardown(name, board_set_up, board_tear_down)

/* With the fixture's configuration. */
void take_board(void);
void leave_board(void);
void apply_config(void);
void show_panel(void);
struct button_wear wear_of(enum button button);

/* Run the loop. */
void run_for(int64_t length_us);

#define WAIT_FOR(condition)                                       \
	for (int64_t began_us = clock_now_us(); !(condition);     \
	     run_for(20 * MS + (clock_now_us() - began_us) / 16)) \
	_assert_true(clock_now_us() < began_us + BOARD_TIMEOUT_US, #condition, __FILE__, __LINE__)

/* Wait for these inputs, and for no more; then forget them. */
#define assert_heard(wanted) assert_string_equal(take_heard(strlen(wanted)), wanted)
const char *take_heard(size_t length);

static inline bool backend_is(const char *name)
{
	return strcmp(board_hardware_ops.backend_name(fixture.hardware), name) == 0;
}

/* Close a line to ground, or let go of it, at once. */
void set_contact(unsigned int line, bool closed);

/* Queue presses from a little ahead on. Returns when the first begins. */
int64_t queue_taps(enum button button, int count, int64_t closed_us, int64_t open_us);

/* The rig's files in sysfs. The text lasts until the next call. */
const char *rig_text(const char *file);
bool rig_shows(const char *file, const char *text);
void rig_put(const char *file, const char *text);

/* A bit for each lamp's line that is high. */
unsigned int lamp_levels(void);

void apply_overlay(const char *name);
void run_command(const char *command);

#endif
