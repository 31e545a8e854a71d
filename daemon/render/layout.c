// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/layout.h"

#include <errno.h>

static bool within(int value, int low, int high)
{
	return value >= low && value <= high;
}

int layout_check(const struct render_options *options, struct error *err)
{
	const struct margins *margins = &options->margins;
	const int sides[] = { margins->top, margins->right, margins->bottom, margins->left };

	if (!within(options->width, RENDER_SIDE_MIN, RENDER_SIDE_MAX) ||
	    !within(options->height, RENDER_SIDE_MIN, RENDER_SIDE_MAX))
		return error_set(err, -EINVAL,
				 "cannot draw at %dx%d: each side must be %d to %d pixels",
				 options->width, options->height, RENDER_SIDE_MIN, RENDER_SIDE_MAX);
	if (!within(options->rotation, 0, 270) || options->rotation % 90)
		return error_set(err, -EINVAL, "cannot rotate by %d degrees: use 0, 90, 180 or 270",
				 options->rotation);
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

struct layout layout_of(const struct render_options *options)
{
	struct layout layout = {
		.quarter_turns = options->rotation / 90,
		.screen = { 0, 0, options->width, options->height },
		.upright_size = { options->width, options->height },
	};
	struct point spare;
	struct rect safe;

	if (layout.quarter_turns & 1)
		layout.upright_size = (struct point){ options->height, options->width };
	safe = inside_margins(layout.upright_size, &options->margins);
	layout.scale = min(rect_width(safe) * SCALE_ONE / FIELD_WIDTH,
			   rect_height(safe) * SCALE_ONE / FIELD_HEIGHT);

	spare.x = (rect_width(safe) - layout_length(&layout, FIELD_WIDTH)) / 2;
	spare.y = (rect_height(safe) - layout_length(&layout, FIELD_HEIGHT)) / 2;
	layout.origin = (struct point){ safe.left + spare.x, safe.top + spare.y };
	layout.room.x = spare.x * SCALE_ONE / layout.scale;
	layout.room.y = spare.y * SCALE_ONE / layout.scale;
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
	struct rect rect = {
		layout_length(layout, box.x),
		layout_length(layout, box.y),
		layout_length(layout, box.x + box.w),
		layout_length(layout, box.y + box.h),
	};

	/* A thin line must not vanish from a small screen. */
	rect.right = max(rect.right, rect.left + 1);
	rect.bottom = max(rect.bottom, rect.top + 1);
	return to_buffer(layout, rect);
}

struct rect layout_place_rigid(const struct layout *layout, struct box box)
{
	struct rect size = { 0, 0, layout_length(layout, box.w), layout_length(layout, box.h) };

	return to_buffer(layout, rect_moved(size, layout_length(layout, box.x),
					    layout_length(layout, box.y)));
}

static int to_units(const struct layout *layout, int pixels)
{
	int64_t middle = (int64_t)pixels * SCALE_ONE + SCALE_ONE / 2;

	return middle / layout->scale - (middle < 0);
}

struct point layout_locate(const struct layout *layout, struct point pixel)
{
	struct rect upright =
		rect_turned((struct rect){ pixel.x, pixel.y, pixel.x + 1, pixel.y + 1 },
			    layout->screen.right, layout->screen.bottom, 4 - layout->quarter_turns);

	return (struct point){ to_units(layout, upright.left - layout->origin.x),
			       to_units(layout, upright.top - layout->origin.y) };
}
