// SPDX-License-Identifier: GPL-2.0-or-later
/* The outline of each kind of shape in a sprite. */
#include "render/shapes.h"

#include <assert.h>
#include <math.h>

#define PATH_POINTS_MAX 2048
#define PATH_CONTOURS_MAX 128

/* How far along its tangents the control points of a quarter circle lie. */
#define ARC_PULL 0.5523F

struct vector {
	float x, y;
};

struct path {
	struct projection projection;
	FT_Outline outline;
	FT_Vector points[PATH_POINTS_MAX];
	char tags[PATH_POINTS_MAX];
	short contours[PATH_CONTOURS_MAX];
};

static struct vector along(struct vector from, struct vector step, float times)
{
	return (struct vector){ from.x + step.x * times, from.y + step.y * times };
}

static struct vector quarter_turned(struct vector vector)
{
	return (struct vector){ -vector.y, vector.x };
}

static struct vector vector_at(const int16_t *values)
{
	return (struct vector){ values[0], values[1] };
}

static void add_point(struct path *path, struct vector point, char tag)
{
	int index = path->outline.n_points++;

	assert(index < PATH_POINTS_MAX);
	path->points[index] = project(&path->projection, point.x, point.y);
	path->tags[index] = tag;
}

static void close_contour(struct path *path)
{
	assert(path->outline.n_contours < PATH_CONTOURS_MAX);
	path->contours[path->outline.n_contours++] = path->outline.n_points - 1;
}

/* A quarter of an ellipse, between the ends of two of its radii. */
static void add_arc(struct path *path, struct vector centre, struct vector from, struct vector to)
{
	add_point(path, along(centre, from, 1), FT_CURVE_TAG_ON);
	add_point(path, along(along(centre, from, 1), to, ARC_PULL), FT_CURVE_TAG_CUBIC);
	add_point(path, along(along(centre, to, 1), from, ARC_PULL), FT_CURVE_TAG_CUBIC);
	add_point(path, along(centre, to, 1), FT_CURVE_TAG_ON);
}

/* @box is x, y, width and height. */
static void add_rounded(struct path *path, const int16_t *box, float radius_x, float radius_y)
{
	const struct vector radii[] = {
		{ -radius_x, 0 }, { 0, -radius_y }, { radius_x, 0 }, { 0, radius_y }
	};
	float left = box[0] + radius_x, right = box[0] + box[2] - radius_x;
	float top = box[1] + radius_y, bottom = box[1] + box[3] - radius_y;
	const struct vector centres[] = {
		{ left, top }, { right, top }, { right, bottom }, { left, bottom }
	};

	for (int i = 0; i < 4; i++)
		add_arc(path, centres[i], radii[i], radii[(i + 1) % 4]);
	close_contour(path);
}

static void add_box(struct path *path, const struct shape *shape)
{
	const int16_t *box = shape->values;
	float radius = shape->count > 4 ? fminf(box[4], min(box[2], box[3]) / 2.0F) : 0;

	add_rounded(path, box, radius, radius);
}

static void add_corners(struct path *path, const struct shape *shape, char tag)
{
	for (size_t i = 0; i + 1 < shape->count; i += 2)
		add_point(path, vector_at(shape->values + i), tag);
	close_contour(path);
}

/* Every segment winds the same way, so where two overlap they merge. */
static void add_segment(struct path *path, struct vector from, struct vector to, float radius)
{
	float angle = atan2f(to.y - from.y, to.x - from.x);
	struct vector spoke = { radius * sinf(angle), -radius * cosf(angle) };

	for (int i = 0; i < 4; i++) {
		add_arc(path, i < 2 ? to : from, spoke, quarter_turned(spoke));
		spoke = quarter_turned(spoke);
	}
	close_contour(path);
}

static void add_stroke(struct path *path, const struct shape *shape)
{
	const int16_t *values = shape->values;

	for (size_t i = 1; i + 3 < shape->count; i += 2)
		add_segment(path, vector_at(values + i), vector_at(values + i + 2),
			    values[0] / 2.0F);
}

static void trace(struct path *path, const struct shape *shape)
{
	/* FreeType 2.13.3 changed the signedness of both arrays. */
	path->outline = (FT_Outline){
		.points = path->points,
		.tags = (void *)path->tags,
		.contours = (void *)path->contours,
	};

	switch (shape->kind) {
	case SHAPE_BOX:
		add_box(path, shape);
		break;
	case SHAPE_OVAL:
		add_rounded(path, shape->values, shape->values[2] / 2.0F, shape->values[3] / 2.0F);
		break;
	case SHAPE_POLYGON:
		add_corners(path, shape, FT_CURVE_TAG_ON);
		break;
	case SHAPE_BLOB:
		add_corners(path, shape, FT_CURVE_TAG_CONIC);
		break;
	case SHAPE_STROKE:
		add_stroke(path, shape);
		break;
	}
}

static uint32_t colour_of(const struct theme *theme, const struct shape *shape, uint32_t tint)
{
	uint32_t argb = theme_colour(theme, shape->colour);

	if (WITH_ALPHA(shape->colour, OPAQUE) == TINT)
		return pixel_scale(tint, alpha_of(argb));
	return premultiplied(argb);
}

void shapes_draw(FT_Library library, const struct theme *theme, const struct sprite *sprite,
		 uint32_t tint, struct point size, int quarter_turns, const struct canvas *canvas)
{
	struct path path;

	path.projection = (struct projection){
		.scale_x = (float)size.x / sprite->width,
		.scale_y = (float)size.y / sprite->height,
		.frame = size,
		.quarter_turns = quarter_turns,
	};
	for (size_t i = 0; i < sprite->count; i++) {
		trace(&path, &sprite->shapes[i]);
		outline_fill(library, &path.outline, colour_of(theme, &sprite->shapes[i], tint),
			     canvas);
	}
}
