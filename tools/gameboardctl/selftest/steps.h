/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The self-test's steps. Each tries one part with the person, and notes its faults. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SELFTEST_STEPS_H
#define GAMEBOARD_GAMEBOARDCTL_SELFTEST_STEPS_H

#include "session.h"

void step_buttons(struct session *session);
void step_switches(struct session *session);
void step_lamps(struct session *session);
void step_tally(struct session *session);
void step_digits(struct session *session);
void step_lcd(struct session *session);
void step_speaker(struct session *session);

/* parts.c */
void step_strip(struct session *session);
void step_relays(struct session *session);
void step_cec(struct session *session);
void step_coins(struct session *session);

/* Shows the panel, and asks. Returns whether the answer is no. */
bool answer_is_no(struct session *session, const char *question,
		  void (*animate)(struct session *session));

#endif
