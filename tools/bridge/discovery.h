/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The message from which Home Assistant makes a device of the cabinet. */
#ifndef GAMEBOARD_BRIDGE_DISCOVERY_H
#define GAMEBOARD_BRIDGE_DISCOVERY_H

#include "tools/command/bus_json.h"
#include "topics.h"

/* Without @commands it has only sensors. The caller releases it. */
json_object *discovery_json(const struct topics *topics, json_object *properties, bool commands);

#endif
