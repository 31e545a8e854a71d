/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An SQLite file layer in memory, where only what was synced is sure to outlast a power cut. */
#ifndef GAMEBOARD_TESTS_SUPPORT_FRAGILE_DISK_H
#define GAMEBOARD_TESTS_SUPPORT_FRAGILE_DISK_H

#include <stdbool.h>

#include "core/random.h"

/* Change it only while the store is idle. */
struct fragile_disk {
	int changes_until_cut; /* 0 for no cut */
	bool full, read_only, ignores_syncs;

	bool dead;
	int changes;
};

extern struct fragile_disk fragile_disk;

/* An empty one, for every database opened from now on. */
void fragile_disk_install(void);
void fragile_disk_remove(void);

/* Each sector that was not synced is kept, lost or garbled; so is each new or deleted name. */
void fragile_disk_reboot(struct rng *rng);

#endif
