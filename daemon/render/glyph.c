// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/glyph.h"

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

/* Far more than an ornate letter has. The contours past either limit are left out. */
#define POINTS_MAX 8192
#define CONTOURS_MAX 1024

struct path {
	const struct projection *projection;
	int count; /* of points, the open contour's included */
	FT_Outline outline;
	FT_Vector points[POINTS_MAX];
	char tags[POINTS_MAX];
	short contours[CONTOURS_MAX];
};

static void add_point(struct path *path, float x, float y, char tag)
{
	if (path->count == POINTS_MAX)
		return;
	path->points[path->count] = project(path->projection, x, y);
	path->tags[path->count++] = tag;
}

static void line_to(hb_draw_funcs_t *callbacks, void *path, hb_draw_state_t *state, float x,
		    float y, void *unused)
{
	add_point(path, x, y, FT_CURVE_TAG_ON);
}

static void quadratic_to(hb_draw_funcs_t *callbacks, void *path, hb_draw_state_t *state, float x1,
			 float y1, float x, float y, void *unused)
{
	add_point(path, x1, y1, FT_CURVE_TAG_CONIC);
	add_point(path, x, y, FT_CURVE_TAG_ON);
}

static void cubic_to(hb_draw_funcs_t *callbacks, void *path, hb_draw_state_t *state, float x1,
		     float y1, float x2, float y2, float x, float y, void *unused)
{
	add_point(path, x1, y1, FT_CURVE_TAG_CUBIC);
	add_point(path, x2, y2, FT_CURVE_TAG_CUBIC);
	add_point(path, x, y, FT_CURVE_TAG_ON);
}

static void close_contour(hb_draw_funcs_t *callbacks, void *data, hb_draw_state_t *state,
			  void *unused)
{
	struct path *path = data;

	if (path->count == POINTS_MAX || path->outline.n_contours == CONTOURS_MAX)
		return;
	path->outline.n_points = path->count;
	path->contours[path->outline.n_contours++] = path->count - 1;
}

void glyph_painter_init(struct glyph_painter *painter, FT_Library library)
{
	hb_draw_funcs_t *callbacks = hb_draw_funcs_create();

	hb_draw_funcs_set_move_to_func(callbacks, line_to, NULL, NULL);
	hb_draw_funcs_set_line_to_func(callbacks, line_to, NULL, NULL);
	hb_draw_funcs_set_quadratic_to_func(callbacks, quadratic_to, NULL, NULL);
	hb_draw_funcs_set_cubic_to_func(callbacks, cubic_to, NULL, NULL);
	hb_draw_funcs_set_close_path_func(callbacks, close_contour, NULL, NULL);
	*painter = (struct glyph_painter){ library, callbacks };
}

void glyph_painter_release(struct glyph_painter *painter)
{
	hb_draw_funcs_destroy(painter->callbacks);
}

void glyph_paint(const struct glyph_painter *painter, hb_font_t *font, hb_codepoint_t glyph,
		 const struct projection *projection, uint32_t colour, const struct canvas *canvas)
{
	struct path path;

	path.projection = projection;
	path.count = 0;
	path.outline = (FT_Outline){ .points = path.points,
				     .tags = (void *)path.tags,
				     .contours = (void *)path.contours };
	hb_font_draw_glyph(font, glyph, painter->callbacks, &path);
	outline_fill(painter->library, &path.outline, colour, canvas);
}
