/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A coin acceptor on a libgpiod line, behind the module's own pulse filter. */
#ifndef GAMEBOARD_INPUT_COIN_LINE_H
#define GAMEBOARD_INPUT_COIN_LINE_H

#include <systemd/sd-event.h>

#include "board/line.h"
#include "kmod/coin.h"

/* Set the two callbacks, and zero the rest. */
struct coin_line {
	void (*pulse)(struct coin_line *line);
	void (*lost)(struct coin_line *line); /* it has failed, and has been closed */

	struct line *line; /* NULL while closed */
	sd_event_source *edge_source, *timer;
	struct coin_filter filter;
};

/* Returns 0 or a negative errno value: -EOPNOTSUPP for a line whose edges have no exact times. */
int coin_line_open(struct coin_line *line, sd_event *loop, const struct pin *pin);
void coin_line_close(struct coin_line *line);

/* How long the present pulse has lasted, or 0. */
int64_t coin_line_held_ms(const struct coin_line *line);

#endif
