/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The named values that a game adds to each line of a trace. */
#ifndef GAMEBOARD_CORE_TRACE_FIELDS_H
#define GAMEBOARD_CORE_TRACE_FIELDS_H

#include <stddef.h>
#include <stdint.h>

#include "core/geometry.h"

#define FIELDS_MAX 16
#define FIELD_POINTS_MAX 512

enum field_kind { FIELD_NUMBER, FIELD_TEXT, FIELD_POINT, FIELD_LIST, FIELD_NULL };

struct field {
	const char *name;
	enum field_kind kind;
	int64_t number;
	const char *text;
	size_t first, count; /* of fields.points */
};

/* Starts out zeroed. Names and texts are not copied. */
struct fields {
	size_t count;
	size_t points_used;
	struct field fields[FIELDS_MAX];
	struct point points[FIELD_POINTS_MAX];
};

void fields_add_number(struct fields *fields, const char *name, int64_t number);
void fields_add_text(struct fields *fields, const char *name, const char *text);
void fields_add_point(struct fields *fields, const char *name, int x, int y);
void fields_add_null(struct fields *fields, const char *name);

/* An empty list of points, which fields_append() then lengthens. */
void fields_add_list(struct fields *fields, const char *name);
void fields_append(struct fields *fields, int x, int y);

#endif
