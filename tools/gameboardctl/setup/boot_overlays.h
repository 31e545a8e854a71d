/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The overlays on the boot partition, in the places where the firmware looks for them. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_BOOT_OVERLAYS_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_BOOT_OVERLAYS_H

#include "boot_config.h"

#define BOOT_PREFIXES_MAX 16

/* Filters can give each model another prefix. A prefix need not end in a slash. */
struct boot_overlays {
	const char *folder;
	int count;
	char prefixes[BOOT_PREFIXES_MAX][2 * BOOT_TEXT_SIZE];
};

/* These two give an exit status, having said what went wrong. */
int boot_overlays_find(struct boot_overlays *overlays, const struct boot_config *config);
int boot_overlays_install(const struct boot_overlays *overlays, const char *name,
			  const struct blob *file, bool dry_run);

/* As from overlay_open(). NULL if it is not there, or cannot be read. */
void *boot_overlays_open(const struct boot_overlays *overlays, const char *name);

#endif
