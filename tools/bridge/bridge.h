/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Connects the protocols to the cabinet. */
#ifndef GAMEBOARD_BRIDGE_BRIDGE_H
#define GAMEBOARD_BRIDGE_BRIDGE_H

#include "exporter.h"
#include "mqtt.h"
#include "osc.h"
#include "text.h"

/* Starts out zeroed, and lasts as long as the process: a thread in a name lookup cannot be ended. */
struct bridge {
	struct bridge_config config;
	struct link link;
	struct mqtt mqtt;
	struct exporter exporter;
	struct osc_server osc;
	struct text_server text;
};

/* Read @config first. Returns 0, or a negative errno value with @err. */
int bridge_start(struct bridge *bridge, sd_event *loop, struct error *err);

#endif
