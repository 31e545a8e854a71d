/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The named values that a game adds to each line of a trace. */
#ifndef GAMEBOARD_CORE_TRACE_FIELDS_H
#define GAMEBOARD_CORE_TRACE_FIELDS_H

#include <stddef.h>
#include <stdint.h>

#include "core/geometry.h"

#define TRACE_FIELDS_MAX 16
#define TRACE_POINTS_MAX 512
#define TRACE_TEXTS_MAX 4

enum trace_field_kind {
	TRACE_NUMBER,
	TRACE_TEXT,
	TRACE_POINT,
	TRACE_LIST,
	TRACE_TEXTS,
	TRACE_BUTTONS,
	TRACE_NULL,
};

struct trace_field {
	const char *name;
	enum trace_field_kind kind;
	int64_t number;
	const char *text;
	const char *texts[TRACE_TEXTS_MAX]; /* as many as @number */
	size_t first, count; /* of fields.points */
};

/* Starts out zeroed. Names and texts are not copied. */
struct trace_fields {
	size_t count;
	size_t points_used;
	struct trace_field fields[TRACE_FIELDS_MAX];
	struct point points[TRACE_POINTS_MAX];
};

void trace_add_number(struct trace_fields *fields, const char *name, int64_t number);
void trace_add_text(struct trace_fields *fields, const char *name, const char *text);
void trace_add_point(struct trace_fields *fields, const char *name, int x, int y);
void trace_add_null(struct trace_fields *fields, const char *name);

/* An empty list of points, which trace_append() then lengthens. */
void trace_add_list(struct trace_fields *fields, const char *name);
void trace_append(struct trace_fields *fields, int x, int y);

/* An empty list of texts, which trace_append_text() then lengthens. */
void trace_add_texts(struct trace_fields *fields, const char *name);
void trace_append_text(struct trace_fields *fields, const char *text);

/* A list of the buttons whose bits are set. */
void trace_add_buttons(struct trace_fields *fields, const char *name, unsigned int buttons);

#endif
