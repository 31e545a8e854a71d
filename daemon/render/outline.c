// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/outline.h"

#include <math.h>

#define SUBPIXELS 64

struct ink {
	const struct canvas *canvas;
	uint32_t colour;
};

FT_Vector project(const struct projection *projection, float x, float y)
{
	int across = lrintf((x * projection->scale_x + projection->shift_x) * SUBPIXELS);
	int down = lrintf((y * projection->scale_y + projection->shift_y) * SUBPIXELS);
	struct rect point = rect_turned((struct rect){ across, down, across, down },
					projection->frame.x * SUBPIXELS,
					projection->frame.y * SUBPIXELS, projection->quarter_turns);

	return (FT_Vector){ point.left, point.top };
}

static void fill_spans(int y, int count, const FT_Span *spans, void *context)
{
	const struct ink *ink = context;
	int left = ink->canvas->area.left;
	uint32_t *row = canvas_at(ink->canvas, left, y), colour = ink->colour;

	for (const FT_Span *span = spans; span < spans + count; span++) {
		uint32_t *to = row + (span->x - left),
			 covered = pixel_scale(colour, span->coverage);

		if (span->len == 1)
			*to = pixel_over(covered, *to);
		else
			row_cover(to, span->len, covered);
	}
}

void outline_fill(FT_Library library, FT_Outline *outline, uint32_t colour,
		  const struct canvas *canvas)
{
	struct ink ink = { canvas, colour };
	FT_Raster_Params params = {
		.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
		.gray_spans = fill_spans,
		.user = &ink,
	};
	struct rect clip;
	FT_BBox box;

	/* The rasteriser's time goes by the rows that it is given, inked or not. */
	FT_Outline_Get_CBox(outline, &box);
	clip = rect_overlap(canvas->area,
			    (struct rect){ box.xMin / SUBPIXELS - 1, box.yMin / SUBPIXELS - 1,
					   box.xMax / SUBPIXELS + 1, box.yMax / SUBPIXELS + 1 });
	if (rect_empty(clip))
		return;
	params.clip_box = (FT_BBox){ clip.left, clip.top, clip.right, clip.bottom };
	FT_Outline_Render(library, outline, &params);
}
