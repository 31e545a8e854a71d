// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/trace_fields.h"

#include <assert.h>

static struct trace_field *add(struct trace_fields *fields, const char *name,
			       enum trace_field_kind kind)
{
	struct trace_field *field = &fields->fields[fields->count];

	assert(fields->count < TRACE_FIELDS_MAX);
	fields->count++;
	*field = (struct trace_field){ .name = name, .kind = kind, .first = fields->points_used };
	return field;
}

void trace_add_number(struct trace_fields *fields, const char *name, int64_t number)
{
	add(fields, name, TRACE_NUMBER)->number = number;
}

void trace_add_text(struct trace_fields *fields, const char *name, const char *text)
{
	add(fields, name, TRACE_TEXT)->text = text;
}

void trace_add_point(struct trace_fields *fields, const char *name, int x, int y)
{
	add(fields, name, TRACE_POINT);
	trace_append(fields, x, y);
}

void trace_add_null(struct trace_fields *fields, const char *name)
{
	add(fields, name, TRACE_NULL);
}

void trace_add_list(struct trace_fields *fields, const char *name)
{
	add(fields, name, TRACE_LIST);
}

void trace_append(struct trace_fields *fields, int x, int y)
{
	assert(fields->count > 0 && fields->points_used < TRACE_POINTS_MAX);
	fields->points[fields->points_used++] = (struct point){ x, y };
	fields->fields[fields->count - 1].count++;
}

void trace_add_texts(struct trace_fields *fields, const char *name)
{
	add(fields, name, TRACE_TEXTS);
}

void trace_append_text(struct trace_fields *fields, const char *text)
{
	struct trace_field *field = &fields->fields[fields->count - 1];

	assert(field->kind == TRACE_TEXTS && field->number < TRACE_TEXTS_MAX);
	field->texts[field->number++] = text;
}

void trace_add_buttons(struct trace_fields *fields, const char *name, unsigned int buttons)
{
	add(fields, name, TRACE_BUTTONS)->number = buttons;
}
