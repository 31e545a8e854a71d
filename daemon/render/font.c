// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/font.h"

#include <errno.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/renderer.h"
#include "util/utf8.h"

/* Walks along a line, with each glyph in turn in the face's slot. In the font's units. */
struct pen {
	const char *rest;
	FT_UInt glyph;
	long x, next_x;
};

/* Outlines are scaled here, not by FreeType, so that no size needs setting up or hinting. */
static bool load_glyph(FT_Face face, FT_UInt glyph)
{
	return !FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) &&
	       face->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

static int measure_capitals(FT_Face face)
{
	FT_UInt glyph = FT_Get_Char_Index(face, 'H');

	if (glyph && load_glyph(face, glyph) && face->glyph->metrics.horiBearingY > 0)
		return face->glyph->metrics.horiBearingY;
	return face->units_per_EM * 2 / 3;
}

int font_open(struct font *font, const char *path, struct error *err)
{
	struct stat status;

	if (!path || !*path)
		path = GAMEBOARD_FONT;
	/* FreeType does not say why a file would not open, and would wait on a pipe. */
	if (stat(path, &status) || access(path, R_OK))
		return error_set(err, -errno, "cannot read the font %s: %m", path);
	if (FT_Init_FreeType(&font->library))
		return error_set(err, -ENOMEM, "no memory for the font %s", path);
	if (!S_ISREG(status.st_mode) || FT_New_Face(font->library, path, 0, &font->face) ||
	    !FT_IS_SCALABLE(font->face)) {
		font_close(font);
		return error_set(err, -EINVAL, "%s is not a TrueType or OpenType font", path);
	}
	font->capital_height = measure_capitals(font->face);
	return 0;
}

void font_close(struct font *font)
{
	FT_Done_FreeType(font->library);
	font->library = NULL;
}

int render_check_font(const char *path, struct error *err)
{
	struct font font = { 0 };
	int error = font_open(&font, path, err);

	if (!error)
		font_close(&font);
	return error;
}

/* Some fonts draw nothing for a character that they lack, which would hide the fault. */
static FT_UInt glyph_for(FT_Face face, uint32_t character)
{
	FT_UInt glyph = FT_Get_Char_Index(face, max(character, ' '));

	return glyph ? glyph : FT_Get_Char_Index(face, '?');
}

static bool next_glyph(FT_Face face, struct pen *pen)
{
	uint32_t character;

	while ((character = utf8_next(&pen->rest))) {
		FT_UInt glyph = glyph_for(face, character);
		FT_Vector kerning = { 0 };

		if (!load_glyph(face, glyph))
			continue;
		if (pen->glyph)
			FT_Get_Kerning(face, pen->glyph, glyph, FT_KERNING_UNSCALED, &kerning);
		pen->glyph = glyph;
		pen->x = pen->next_x + kerning.x;
		pen->next_x = pen->x + face->glyph->metrics.horiAdvance;
		return true;
	}
	return false;
}

/* Returns the line's length. @ink has y downward, from the baseline. */
static long measure(FT_Face face, const char *text, struct rect *ink)
{
	struct pen pen = { .rest = text };

	*ink = (struct rect){ 0 };
	while (next_glyph(face, &pen)) {
		const FT_Glyph_Metrics *metrics = &face->glyph->metrics;

		ink->left = min(ink->left, pen.x + metrics->horiBearingX);
		ink->right = max(ink->right, pen.x + metrics->horiBearingX + metrics->width);
		ink->top = min(ink->top, -metrics->horiBearingY);
		ink->bottom = max(ink->bottom, metrics->height - metrics->horiBearingY);
	}
	return pen.next_x;
}

/* Capitals are a whole number of pixels high, which keeps small type crisp. */
static float choose_scale(const struct font *font, struct point frame, float length)
{
	float capitals = (float)frame.y * font->capital_height / font->face->units_per_EM;
	float scale = fmaxf(roundf(capitals), 1) / font->capital_height;

	return length * scale > frame.x ? (float)frame.x / length : scale;
}

struct text_line font_fit(struct font *font, const char *text, enum align align, struct point frame,
			  int quarter_turns, float stretch)
{
	static const float share_before[] = { [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1 };
	struct rect ink;
	long length = measure(font->face, text, &ink);
	float scale = choose_scale(font, frame, length * stretch), scale_x = scale * stretch;
	float left = roundf((frame.x - length * scale_x) * share_before[align]);
	float baseline = roundf((frame.y + font->capital_height * scale) / 2);
	/* Accents and tails overhang the frame, but no font may claim the whole screen. */
	int overhang = (int)(frame.y * stretch);
	struct rect limit = { -overhang, -frame.y, frame.x + overhang, 2 * frame.y };

	ink = (struct rect){
		floorf(left + ink.left * scale_x),
		floorf(baseline + ink.top * scale),
		ceilf(left + ink.right * scale_x),
		ceilf(baseline + ink.bottom * scale),
	};
	return (struct text_line){
		.text = text,
		.projection = { scale_x, -scale, left, baseline, frame, quarter_turns },
		.ink = rect_turned(rect_overlap(ink, limit), frame.x, frame.y, quarter_turns),
	};
}

void font_draw(struct font *font, const struct text_line *line, uint32_t colour,
	       const struct canvas *canvas)
{
	struct pen pen = { .rest = line->text };

	while (next_glyph(font->face, &pen)) {
		FT_Outline *outline = &font->face->glyph->outline;

		for (int i = 0; i < outline->n_points; i++) {
			FT_Vector *point = &outline->points[i];

			*point = project(&line->projection, pen.x + point->x, point->y);
		}
		outline_fill(font->library, outline, colour, canvas);
	}
}
