/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns an OSC packet into command lines. Paths are matched as they are, with no wildcards. */
#ifndef GAMEBOARD_BRIDGE_OSC_PACKET_H
#define GAMEBOARD_BRIDGE_OSC_PACKET_H

#include <stddef.h>

#define OSC_ROOT "/gameboard/"
#define OSC_REPLY_PATH OSC_ROOT "reply"
#define OSC_EVENT_ROOT OSC_ROOT "event/"

/* Each message calls one of these, or none if it is for somebody else or a button's release. */
struct osc_handler {
	void (*command)(void *context, const char *line);
	void (*fader)(void *context, int volume);
	void (*refused)(void *context, const char *cause);
	void *context;
};

/* @data is aligned to four bytes. A bundle's messages run at once, whatever its time. */
void osc_packet_parse(void *data, size_t size, const struct osc_handler *handler);

#endif
