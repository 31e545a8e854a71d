/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A parameter of one of our overlays as a person types it. The firmware reads 024 as 20, ON as
 * off and GPIO24 not at all, so each is put in a plain form that it reads as meant.
 */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_PARAMETER_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_PARAMETER_H

#include "boot_config.h"
#include "util/error.h"

struct parameter {
	char name[BOOT_TEXT_SIZE], value[BOOT_TEXT_SIZE];
	char text[BOOT_TEXT_SIZE]; /* for config.txt; empty for a flag that is off */
};

/* Its type and range come from what it changes in @overlay. @typed is NULL for a bare name. */
int parameter_parse(struct parameter *parameter, const void *overlay, const char *name,
		    const char *typed, struct error *err);

#endif
