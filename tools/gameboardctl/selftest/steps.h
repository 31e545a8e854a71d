/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The self-test's steps. Each tries one part with the person, and notes its faults. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SELFTEST_STEPS_H
#define GAMEBOARD_GAMEBOARDCTL_SELFTEST_STEPS_H

#include "session.h"

void walk_buttons(struct session *session);
void walk_switches(struct session *session);
void walk_lamps(struct session *session);
void walk_tally(struct session *session);
void walk_digits(struct session *session);
void walk_lcd(struct session *session);
void walk_speaker(struct session *session);

#endif
