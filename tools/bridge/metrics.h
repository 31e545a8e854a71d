/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cabinet's figures, in Prometheus' text format. */
#ifndef GAMEBOARD_BRIDGE_METRICS_H
#define GAMEBOARD_BRIDGE_METRICS_H

#include <stdio.h>

#include "tools/command/bus_json.h"

/* Each object is as bus_json_read() gives it, or NULL if the cabinet did not answer. */
struct metrics {
	json_object *properties, *buttons, *totals, *scripted_totals;
	bool has_mqtt, mqtt_connected;
};

void metrics_write(const struct metrics *metrics, FILE *file);

#endif
