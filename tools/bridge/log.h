/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The bridge's log. Each topic has the journal's rate limit, so a flood cannot fill the card. */
#ifndef GAMEBOARD_BRIDGE_LOG_H
#define GAMEBOARD_BRIDGE_LOG_H

#include <syslog.h>
#include <systemd/sd-event.h>

#include "util/util.h"

enum log_topic { LOG_TOPIC_BUS, LOG_TOPIC_MQTT, LOG_TOPIC_METRICS, LOG_TOPIC_OSC, LOG_TOPIC_TEXT };

/* Returns 0 or a negative errno value. */
int log_start(sd_event *loop);

/* From the loop's thread only. */
void log_message(enum log_topic topic, int priority, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
