/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the doctor's checks share. */
#ifndef GAMEBOARD_GAMEBOARDCTL_DOCTOR_H
#define GAMEBOARD_GAMEBOARDCTL_DOCTOR_H

#include "board/output_config.h"
#include "board/wiring.h"
#include "tools/gameboardctl/table.h"

#define SERVICE_USER "gameboard"

/* With a warning the cabinet still plays; a problem makes the exit status 1. */
enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_PROBLEM };

struct doctor {
	struct wiring wiring;
	struct output_config outputs; /* check_settings() fills it in */
	const char *check; /* the one that is running */
	bool as_json;
	struct table findings;
	int counts[VERDICT_PROBLEM + 1];
};

/* Only VERDICT_OK may have an empty @hint. */
void doctor_finds(struct doctor *doctor, enum verdict verdict, const char *hint, const char *format,
		  ...) PRINTF_LIKE(4, 5);

void check_overlay(struct doctor *doctor);
void check_pins(struct doctor *doctor);
void check_module(struct doctor *doctor);
void check_permissions(struct doctor *doctor);
void check_settings(struct doctor *doctor);
void check_parts(struct doctor *doctor);
void check_display(struct doctor *doctor);
void check_sound(struct doctor *doctor);
void check_storage(struct doctor *doctor);

#endif
