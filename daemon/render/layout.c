// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/layout.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define LARGE_SPRITE_SIDE 32

static bool within(int value, int low, int high)
{
	return value >= low && value <= high;
}

int layout_check(const struct render_options *options, struct error *err)
{
	const struct margins *margins = &options->margins;
	const int sides[] = { margins->top, margins->right, margins->bottom, margins->left };
	struct point aspect = options->aspect;

	if (!within(options->width, RENDER_SIDE_MIN, RENDER_SIDE_MAX) ||
	    !within(options->height, RENDER_SIDE_MIN, RENDER_SIDE_MAX))
		return error_set(err, -EINVAL,
				 "cannot draw at %dx%d: each side must be %d to %d pixels",
				 options->width, options->height, RENDER_SIDE_MIN, RENDER_SIDE_MAX);
	if (!within(options->rotation, 0, 270) || options->rotation % 90)
		return error_set(err, -EINVAL, "cannot rotate by %d degrees: use 0, 90, 180 or 270",
				 options->rotation);
	if (min(aspect.x, aspect.y) < 0 ||
	    max(aspect.x, aspect.y) > (int64_t)ASPECT_RATIO_MAX * min(aspect.x, aspect.y))
		return error_set(err, -EINVAL, "a screen of %d:%d is not between 1:%d and %d:1",
				 aspect.x, aspect.y, ASPECT_RATIO_MAX, ASPECT_RATIO_MAX);
	for (size_t i = 0; i < ARRAY_SIZE(sides); i++)
		if (!within(sides[i], 0, MARGIN_PERCENT_MAX))
			return error_set(err, -EINVAL, "a margin of %d%% is not between 0 and %d%%",
					 sides[i], MARGIN_PERCENT_MAX);
	return 0;
}

static int percent_rounded_up(int length, int percent)
{
	return (length * percent + 99) / 100;
}

static struct rect inside_margins(struct point size, const struct margins *margins)
{
	return (struct rect){
		percent_rounded_up(size.x, margins->left),
		percent_rounded_up(size.y, margins->top),
		size.x - percent_rounded_up(size.x, margins->right),
		size.y - percent_rounded_up(size.y, margins->bottom),
	};
}

static struct point turned(struct point size, int quarter_turns)
{
	return quarter_turns & 1 ? (struct point){ size.y, size.x } : size;
}

/* A pixel's height over its width. Within 1% it is square, since 1366x768 is sold as 16:9. */
static double stretch_of(const struct render_options *options)
{
	int64_t width = (int64_t)options->aspect.x * options->height;
	int64_t height = (int64_t)options->aspect.y * options->width;

	return llabs(width - height) * 100 <= width ? 1 : (double)height / (double)width;
}

/* The largest scale at which the field fits in @safe, with its shape right. */
static struct point fit_field(struct rect safe, double stretch)
{
	int across = rect_width(safe) * SCALE_ONE / FIELD_WIDTH;
	int down = rect_height(safe) * SCALE_ONE / FIELD_HEIGHT;

	return (struct point){ min(across, llround(down * stretch)),
			       min(down, llround(across / stretch)) };
}

struct layout layout_of(const struct render_options *options)
{
	double stretch = stretch_of(options);
	struct layout layout = {
		.quarter_turns = options->rotation / 90,
		.screen = { 0, 0, options->width, options->height },
		.stretch = (float)stretch,
		.theme = options->theme,
	};
	struct point field, spare;
	struct rect safe;

	layout.upright_size =
		turned((struct point){ options->width, options->height }, layout.quarter_turns);
	safe = inside_margins(layout.upright_size, &options->margins);
	layout.scale = fit_field(safe, layout.quarter_turns & 1 ? 1 / stretch : stretch);

	field = layout_size(&layout, FIELD_WIDTH, FIELD_HEIGHT);
	spare = (struct point){ (rect_width(safe) - field.x) / 2,
				(rect_height(safe) - field.y) / 2 };
	layout.origin = (struct point){ safe.left + spare.x, safe.top + spare.y };
	layout.margin.x = spare.x * SCALE_ONE / layout.scale.x;
	layout.margin.y = spare.y * SCALE_ONE / layout.scale.y;
	layout.field = layout_place(&layout, box_at(0, 0, FIELD_WIDTH, FIELD_HEIGHT));
	return layout;
}

static struct rect to_buffer(const struct layout *layout, struct rect on_field)
{
	return rect_turned(rect_moved(on_field, layout->origin.x, layout->origin.y),
			   layout->upright_size.x, layout->upright_size.y, layout->quarter_turns);
}

struct rect layout_place(const struct layout *layout, struct box box)
{
	struct point start = layout_size(layout, box.x, box.y);
	struct point end = layout_size(layout, box.x + box.w, box.y + box.h);
	struct rect rect = { start.x, start.y, end.x, end.y };

	/* A thin line must not vanish from a small screen. */
	rect.right = max(rect.right, rect.left + 1);
	rect.bottom = max(rect.bottom, rect.top + 1);
	return to_buffer(layout, rect);
}

static struct rect place_sized(const struct layout *layout, struct box box, struct point size)
{
	struct point start = layout_size(layout, box.x, box.y);

	return to_buffer(layout,
			 rect_moved((struct rect){ 0, 0, size.x, size.y }, start.x, start.y));
}

struct rect layout_place_rigid(const struct layout *layout, struct box box)
{
	return place_sized(layout, box, layout_size(layout, box.w, box.h));
}

static int pixels_rounded_up(int scale, int units)
{
	return (int)(((int64_t)units * scale + SCALE_ONE - 1) / SCALE_ONE);
}

struct rect layout_place_sprite(const struct layout *layout, struct box box)
{
	if (min(box.w, box.h) < LARGE_SPRITE_SIDE)
		return layout_place(layout, box);
	return place_sized(layout, box,
			   (struct point){ pixels_rounded_up(layout->scale.x, box.w),
					   pixels_rounded_up(layout->scale.y, box.h) });
}

struct point layout_corner(const struct layout *layout, int radius, struct rect frame)
{
	struct point radii = turned(layout_size(layout, radius, radius), layout->quarter_turns);
	struct point half = { rect_width(frame) / 2, rect_height(frame) / 2 };
	struct point limit = { (int)(half.y * layout->stretch), (int)(half.x / layout->stretch) };

	return (struct point){ min(radii.x, min(half.x, limit.x)),
			       min(radii.y, min(half.y, limit.y)) };
}

static int to_units(int scale, int pixels)
{
	int64_t middle = (int64_t)pixels * SCALE_ONE + SCALE_ONE / 2;

	return middle / scale - (middle < 0);
}

struct point layout_locate(const struct layout *layout, struct point pixel)
{
	struct rect upright =
		rect_turned((struct rect){ pixel.x, pixel.y, pixel.x + 1, pixel.y + 1 },
			    layout->screen.right, layout->screen.bottom, 4 - layout->quarter_turns);

	return (struct point){ to_units(layout->scale.x, upright.left - layout->origin.x),
			       to_units(layout->scale.y, upright.top - layout->origin.y) };
}

/* With pixels that are not square, the longer side keeps its count of them. */
struct render_options render_as_seen(const struct render_options *options)
{
	struct point size = { options->width, options->height }, aspect = options->aspect;
	int64_t side = max(size.x, size.y), longer = max(aspect.x, aspect.y);

	if (stretch_of(options) != 1)
		size = (struct point){ max(side * aspect.x / longer, RENDER_SIDE_MIN),
				       max(side * aspect.y / longer, RENDER_SIDE_MIN) };
	size = turned(size, options->rotation / 90);
	return (struct render_options){ size.x, size.y, .margins = options->margins,
					.font = options->font, .theme = options->theme };
}
