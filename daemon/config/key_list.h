/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The lines of [keys] that give a control its keys and axes, such as "p2_left = KEY_J, ABS_RX-". */
#ifndef GAMEBOARD_CONFIG_KEY_LIST_H
#define GAMEBOARD_CONFIG_KEY_LIST_H

#include "input/key_settings.h"
#include "util/conf.h"

/* A struct binding_list. A key that is named again keeps only its later meaning. */
extern const struct conf_type setting_bindings;

extern const char *const key_preset_names[PRESET_COUNT];

/* By a name such as "p2_left". Fills in the control and the player. */
bool binding_find_control(const char *name, struct key_binding *binding);

/* A line for each control that has any of the @count @bindings, after @indent. */
void bindings_write(const struct key_binding *bindings, int count, const char *indent, FILE *file);

/* Only the key or the axis. */
void binding_write_source(const struct key_binding *binding, FILE *file);

#endif
