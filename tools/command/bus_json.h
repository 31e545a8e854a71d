/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cabinet's answers and signals, as JSON. The caller releases each object that it is given. */
#ifndef GAMEBOARD_COMMAND_BUS_JSON_H
#define GAMEBOARD_COMMAND_BUS_JSON_H

#include <json.h>
#include <stdbool.h>
#include <systemd/sd-bus.h>

#include "dbus/names.h"

/* The match rules for the signals that bus_json_event() knows. */
#define MATCH_CABINET "type='signal',sender='" BUS_NAME "',path='" BUS_PATH "'"
#define MATCH_OWNER                                                              \
	"type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged'," \
	"arg0='" BUS_NAME "'"

/* The columns that are read from a row of GetButtons, and from one of GetTotals. */
enum {
	WEAR_COLOUR,
	WEAR_CONDITION,
	WEAR_MEASURED = 3,
	WEAR_PRESSES,
	WEAR_GLITCHES,
	WEAR_DROPOUTS,
	WEAR_WORST_BOUNCE_US = 8,
};
enum { TOTAL_GAME = 1, TOTAL_MODE, TOTAL_PLAYS = 4, TOTAL_WON, TOTAL_ABANDONED, TOTAL_SECONDS };

/*
 * The next value of @message, or NULL at the end. A structure becomes an array, and a
 * dictionary of variants an object with snake_case keys.
 */
json_object *bus_json_read(sd_bus_message *message);

/* The fields of the event that @signal is, and its @name as in docs/control.md; or NULL. */
json_object *bus_json_event(sd_bus_message *signal, const char **name);

/* An array of every such name but "changed". */
json_object *bus_json_event_names(void);

/* Add the name and the time to an event's fields. */
void bus_json_stamp_event(json_object *fields, const char *name);

/* These give "", false or 0 for what is not there. A text lasts as long as its object. */
const char *json_text_at(json_object *array, size_t index);
const char *json_text_of(json_object *object, const char *key);
bool json_flag_of(json_object *object, const char *key);
size_t json_count(json_object *array);

void json_add_text(json_object *object, const char *key, const char *text);

/* @value as JSON on one line. The text lasts until @value is changed or released. */
const char *json_format(json_object *value);

#endif
