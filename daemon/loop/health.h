/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The health of each component. A component reports; the service logs and publishes. */
#ifndef GAMEBOARD_LOOP_HEALTH_H
#define GAMEBOARD_LOOP_HEALTH_H

#include "util/util.h"

enum component {
	COMPONENT_BUTTONS,
	COMPONENT_SWITCHES,
	COMPONENT_LAMPS,
	COMPONENT_TALLY,
	COMPONENT_DIGITS,
	COMPONENT_LCD,
	COMPONENT_SPEAKER,
	COMPONENT_SCREEN,
	COMPONENT_SOUND,
	COMPONENT_STORAGE,
	COMPONENT_SETTINGS,
	COMPONENT_STRIP,
	COMPONENT_RELAYS,
	COMPONENT_CEC,
	COMPONENT_COINS,
	COMPONENT_COUNT,
};

enum health_state {
	HEALTH_MISSING, /* not fitted or not there yet, which may be intended */
	HEALTH_OK,
	HEALTH_FAULTY,
	HEALTH_DENIED, /* gave EACCES; the service publishes it as missing or as faulty */
	HEALTH_UNUSED, /* nobody asked for it; published as missing, and otherwise not mentioned */
};

#define HINT_PERMISSION "The service lacks a permission. 'gameboardctl doctor' says which."

struct health {
	enum health_state state;
	char detail[256]; /* which device it is, or what is wrong with it */
	const char *hint; /* a constant; "" if there is nothing to do */
};

struct health_listener {
	void (*reported)(void *context, enum component component, const struct health *health);
	void *context;
};

extern const char *const component_names[COMPONENT_COUNT];
extern const char *const health_state_names[];

/* From the event loop's thread only. Saying the same again is harmless. */
void health_report(const struct health_listener *listener, enum component component,
		   enum health_state state, const char *hint, const char *format, ...)
	PRINTF_LIKE(5, 6);

/* For a failed call on a device. @error is a negative errno value; @what names the file or line. */
void health_report_errno(const struct health_listener *health, enum component component, int error,
			 const char *what);

#endif
