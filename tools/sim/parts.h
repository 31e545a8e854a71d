/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The parts that change by themselves: the LCD, the light strip and the relays. */
#ifndef GAMEBOARD_SIM_PARTS_H
#define GAMEBOARD_SIM_PARTS_H

#include "output/lcd_layout.h"
#include "output/relay_rules.h"
#include "simulator.h"

/* It starts out zeroed. */
struct parts {
	struct output_config config;
	struct lcd_layout layout;
	struct light_effects effects;
	int64_t off_us[SIM_RELAYS];
};

void parts_notify(struct parts *parts, const struct cabinet_event *event, int64_t now_us);

/* Brings what @sim shows of them up to date with its panel. */
void parts_show(struct parts *parts, struct simulator *sim, int64_t now_us);

#endif
