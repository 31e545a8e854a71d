/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The outputs that a kernel driver offers: LEDs and digits in sysfs, and the speaker's device. */
#ifndef GAMEBOARD_OUTPUT_DRIVER_OUTPUTS_H
#define GAMEBOARD_OUTPUT_DRIVER_OUTPUTS_H

#include "input/backend.h"

struct led_row {
	int fds[PANEL_TALLY_MAX];
	unsigned int fitted, known, lit; /* a bit for each LED */
};

/* Zero it to begin with. */
struct driver_outputs {
	unsigned int components; /* those that are open */
	struct led_row lamps, tally;
	int digits_fd, digit_count;
	int speaker_fd;
	struct path speaker_folder;
};

/* Open them anew, and report on each. */
void driver_outputs_connect(struct driver_outputs *outputs, const struct way_host *host);
int driver_outputs_write(struct driver_outputs *outputs, enum component component,
			 const struct panel *panel);
void driver_outputs_close(struct driver_outputs *outputs);

#endif
