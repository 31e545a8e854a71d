/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A compiled overlay, with parameters applied to it as the Raspberry Pi's overlay loader does.
 * It is a flattened device tree, so libfdt's functions read it too.
 */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_OVERLAY_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_OVERLAY_H

#include <libfdt.h>

#include "tools/gameboardctl/files.h"

enum target_kind {
	TARGET_FRAGMENTS, /* its property is a list such as "+1-2=3!4" */
	TARGET_STRING,
	TARGET_CELL,
	TARGET_BOOLEAN,
	TARGET_INVERTED_BOOLEAN,
	TARGET_OTHER, /* bytes, and integers of other sizes: no pin is one */
};

/* One of the things that a parameter changes. */
struct target {
	enum target_kind kind;
	int node;
	char property[128];
	unsigned int offset; /* of a cell, in bytes */
	bool is_fixed; /* it gets @value, whatever the parameter's is */
	char value[128];
	int next;
};

/* The nodes' offsets last until the overlay is next changed; the loop allows for that. */
#define for_each_target(target, overlay, parameter) \
	for (struct target target = {}; overlay_next_target(overlay, parameter, &(target));)

struct effect {
	int targets, changed;
};

/* A copy with room for changes, which the caller frees. NULL if @file is no device tree. */
void *overlay_open(const struct blob *file);

bool overlay_has_parameter(const void *overlay, const char *parameter);
bool overlay_next_target(const void *overlay, const char *parameter, struct target *target);

/* The loader's reading of a number: as in C, or a lower-case word such as "on". */
bool overlay_parse_number(const char *text, uint32_t *number);

struct effect overlay_apply(void *overlay, const char *parameter, const char *value);

/* The label in the base tree that @phandle stands for, or NULL if it is the overlay's own. */
const char *overlay_base_label(const void *overlay, uint32_t phandle);

/* The node that @fragment adds to the tree, or a negative value if it is dormant. */
int overlay_fragment_body(const void *overlay, int fragment);

/* Cell @index of a property, or 0 if there is none. */
uint32_t overlay_cell(const void *overlay, int node, const char *property, unsigned int index);

/* Whether @node has it, or gets it from another fragment of the overlay. */
bool overlay_has_property(const void *overlay, int node, const char *property);

/* Whether neither @node nor any above it is disabled or dormant. */
bool overlay_is_enabled(const void *overlay, int node);

#endif
