// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/trace_fields.h"

#include <assert.h>

static struct field *add(struct fields *fields, const char *name, enum field_kind kind)
{
	struct field *field = &fields->fields[fields->count];

	assert(fields->count < FIELDS_MAX);
	fields->count++;
	*field = (struct field){ .name = name, .kind = kind, .first = fields->points_used };
	return field;
}

void fields_add_number(struct fields *fields, const char *name, int64_t number)
{
	add(fields, name, FIELD_NUMBER)->number = number;
}

void fields_add_text(struct fields *fields, const char *name, const char *text)
{
	add(fields, name, FIELD_TEXT)->text = text;
}

void fields_add_point(struct fields *fields, const char *name, int x, int y)
{
	add(fields, name, FIELD_POINT);
	fields_append(fields, x, y);
}

void fields_add_null(struct fields *fields, const char *name)
{
	add(fields, name, FIELD_NULL);
}

void fields_add_list(struct fields *fields, const char *name)
{
	add(fields, name, FIELD_LIST);
}

void fields_append(struct fields *fields, int x, int y)
{
	assert(fields->count > 0 && fields->points_used < FIELD_POINTS_MAX);
	fields->points[fields->points_used++] = (struct point){ x, y };
	fields->fields[fields->count - 1].count++;
}
