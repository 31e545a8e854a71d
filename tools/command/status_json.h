/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The object of 'gameboardctl status --json', which is MQTT's state too. */
#ifndef GAMEBOARD_COMMAND_STATUS_JSON_H
#define GAMEBOARD_COMMAND_STATUS_JSON_H

#include "loop/health.h"
#include "tools/command/bus_json.h"

/* The components without which a cabinet always needs attention. */
#define STATUS_REQUIRED BIT(COMPONENT_BUTTONS)

/* A row of the Health property. */
enum { HEALTH_FIELD_PART, HEALTH_FIELD_STATE, HEALTH_FIELD_DETAIL, HEALTH_FIELD_HINT };

/* Returns an enum component, or -1. */
int status_find_component(const char *name);

/*
 * @properties is NULL for a cabinet that does not answer. @required has a bit for each component
 * that must not be missing. The caller releases the object.
 */
json_object *status_json(json_object *properties, unsigned int required);

#endif
