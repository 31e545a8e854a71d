/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The guest's wires, for programs that play or measure. Any failure ends the program. */
#ifndef GAMEBOARD_TESTS_SUPPORT_RIG_H
#define GAMEBOARD_TESTS_SUPPORT_RIG_H

#include "core/input.h"
#include "tests/vm/modules/rig/edge.h"
#include "tools/gameboardctl/edge_file.h"

extern const unsigned int rig_button_lines[BUTTON_COUNT];
extern const unsigned int rig_lamp_lines[BUTTON_COUNT];

/* The descriptor reads the changes from now on. */
int rig_open(void);

void rig_drive(int rig, int64_t time_ns, unsigned int line, unsigned int level);

/* A clean press and release. */
void rig_tap(int rig, enum button button, int64_t time_us, int64_t length_us);

/* Queue the edges of a contact to ground from @start_ns on. Returns the time of the last. */
int64_t rig_play(int rig, int64_t start_ns, unsigned int line, const struct actuation *actuation);

/* Wait for the next change of a lamp's line, and say which lamp it is. */
int rig_next_lamp(int rig, struct rig_edge *edge);

void sleep_until_us(int64_t time_us);

#endif
