// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Pango lays out all text at one size, unhinted, and the outlines are scaled afterwards. So it
 * looks a font up once, and its caches do not grow with the sizes that are drawn.
 */
#include "render/text.h"

#include <errno.h>
#include <math.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
#include <pthread.h>
#include <stdlib.h>

#include "render/fonts.h"
#include "render/glyph.h"
#include "util/unicode.h"
#include "util/utf8.h"

/* That one size, in Pango's units. The longest text of a scene fits an int on one line. */
#define EM (32 * PANGO_SCALE)

#define LINE_GAP (EM / 16) /* the least between the ink of two lines */
#define SIZE_SEARCH_STEPS 6
/* Type shrinks to this share of its size before a word is broken to fit. */
#define WHOLE_WORDS_SHARE 0.25F

/* Left to itself, fontconfig takes these scripts from DejaVu or from a serif font. */
#define FAMILIES                                                                       \
	FAMILY_CHOSEN "," FAMILY_USUAL ",Noto Sans,Noto Sans Arabic,Noto Sans Hebrew," \
		      "Noto Sans Devanagari,Noto Sans Thai,Noto Sans CJK SC,sans-serif"

/* The lines of a layout, in Pango's units. */
struct block {
	int lines, width, pitch;
};

struct typesetter {
	struct fonts fonts;
	struct glyph_painter painter;
	PangoLayout *layouts[FONT_SET_COUNT];
	int capital_height;

	/* The text that was fitted last. */
	PangoLayout *layout;
	struct text_frame frame;
	struct block block;
	float size; /* of the type, in pixels */
	float scale; /* pixels to each of Pango's units */
};

/* A new font map has fontconfig list the system's fonts, unless there is a default list already. */
static void empty_default_fonts(void)
{
	FcConfig *none = FcConfigCreate();

	FcConfigSetCurrent(none);
	FcConfigDestroy(none);
}

static PangoFontDescription *describe_fonts(const struct fonts *fonts)
{
	PangoFontDescription *description = pango_font_description_new();
	int weight = FC_WEIGHT_BOLD;

	FcPatternGetInteger(fonts->chosen, FC_WEIGHT, 0, &weight);
	pango_font_description_set_family_static(description, FAMILIES);
	pango_font_description_set_weight(description, FcWeightToOpenType(weight));
	pango_font_description_set_absolute_size(description, EM);
	return description;
}

/* Maps the chosen and the usual font, which come first, so that their files may then go. */
static gboolean map_own_font(PangoFontset *set, PangoFont *font, void *count)
{
	hb_face_get_glyph_count(hb_font_get_face(pango_font_get_hb_font(font)));
	return ++*(int *)count == 2;
}

static PangoLayout *layout_new(const struct fonts *fonts, enum font_set set)
{
	PangoFontDescription *description = describe_fonts(fonts);
	PangoFontMap *map = pango_ft2_font_map_new();
	PangoLanguage *english = pango_language_from_string("en");
	PangoContext *context;
	PangoFontset *in_order;
	PangoLayout *layout;

	pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), fonts->sets[set]);
	context = pango_font_map_create_context(map);
	pango_context_set_font_description(context, description);
	pango_context_set_language(context, english);
	pango_context_set_round_glyph_positions(context, false);
	layout = pango_layout_new(context);

	in_order = pango_context_load_fontset(context, description, english);
	pango_fontset_foreach(in_order, map_own_font, &(int){ 0 });
	g_object_unref(in_order);
	g_object_unref(context);
	g_object_unref(map);
	pango_font_description_free(description);
	return layout;
}

static void layout_free(PangoLayout *layout)
{
	PangoFontMap *map;

	if (!layout)
		return;
	map = g_object_ref(pango_context_get_font_map(pango_layout_get_context(layout)));
	g_object_unref(layout);
	/* Pango 1.50 would keep its reference to the fonts for ever. */
	pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), NULL);
	g_object_unref(map);
}

/* Chinese and Japanese draw some of the same characters differently. Only Japanese has kana. */
static PangoLanguage *language_of(const char *text)
{
	const char *language = "en";
	uint32_t character;

	while ((character = utf8_next(&text))) {
		GUnicodeScript script = g_unichar_get_script(character);

		if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
			return pango_language_from_string("ja");
		if (script == G_UNICODE_SCRIPT_HAN)
			language = "zh-cn";
	}
	return pango_language_from_string(language);
}

/* A letter that no font has becomes '?', because some fonts would draw nothing for it. */
static void set_text(struct typesetter *setter, const char *text)
{
	char *plain = unicode_normalise(text), *end = plain;
	const char *rest = plain;
	int set = FONTS_OWN;
	uint32_t character;

	while ((character = utf8_next(&rest))) {
		int found = fonts_find(&setter->fonts, character);

		end += g_unichar_to_utf8(found < 0 ? '?' : character, end);
		set = max(set, found);
	}
	*end = '\0';

	if (!setter->layouts[set])
		setter->layouts[set] = layout_new(&setter->fonts, set);
	setter->layout = setter->layouts[set];
	pango_context_set_language(pango_layout_get_context(setter->layout), language_of(plain));
	pango_layout_set_text(setter->layout, plain, -1);
	pango_layout_set_width(setter->layout, -1);
	g_free(plain);
}

static int measure_capitals(struct typesetter *setter)
{
	PangoRectangle ink;

	set_text(setter, "H");
	pango_layout_line_get_extents(pango_layout_get_line_readonly(setter->layout, 0), &ink,
				      NULL);
	return ink.y < 0 ? -ink.y : EM * 2 / 3;
}

int typesetter_new(FT_Library library, const char *font, struct typesetter **result,
		   struct error *err)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	struct typesetter *setter = calloc(1, sizeof(*setter));
	int ret;

	if (!setter)
		return error_set(err, -ENOMEM, "no memory for text");
	pthread_once(&once, empty_default_fonts);
	ret = fonts_open(&setter->fonts, font, err);
	if (ret < 0) {
		free(setter);
		return ret;
	}
	glyph_painter_init(&setter->painter, library);
	setter->capital_height = measure_capitals(setter);
	*result = setter;
	return 0;
}

void typesetter_free(struct typesetter *setter)
{
	if (!setter)
		return;
	for (int i = 0; i < FONT_SET_COUNT; i++)
		layout_free(setter->layouts[i]);
	glyph_painter_release(&setter->painter);
	fonts_close(&setter->fonts);
	free(setter);
}

static struct block measure(PangoLayout *layout)
{
	struct block block = { .width = 1, .pitch = EM * LINE_PITCH_PERCENT / 100 };
	int depth_above = 0;

	for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
		PangoRectangle ink, logical;

		pango_layout_line_get_extents(line->data, &ink, &logical);
		block.width = max(block.width, logical.width);
		if (block.lines++)
			block.pitch = max(block.pitch, depth_above + LINE_GAP - ink.y);
		depth_above = ink.y + ink.height;
	}
	return block;
}

static float height_in_ems(struct block block)
{
	return 1 + (block.lines - 1.0F) * block.pitch / EM;
}

/* Capitals are a whole number of pixels high, which keeps small type crisp. */
static float scale_for(const struct typesetter *setter, float size)
{
	return fmaxf(roundf(size * setter->capital_height / EM), 1) / setter->capital_height;
}

/* The largest sizes at which the lines fit, as they now are. */
static float size_by_width(const struct typesetter *setter)
{
	return setter->frame.size.x / setter->frame.stretch * EM / setter->block.width;
}

static float size_by_height(const struct text_frame *frame, struct block block)
{
	return fminf(frame->type_size, (frame->size.y + 0.5F) / height_in_ems(block));
}

static float size_to_fit(const struct typesetter *setter)
{
	return fminf(size_by_width(setter), size_by_height(&setter->frame, setter->block));
}

static bool wrap_at(struct typesetter *setter, float size)
{
	const struct text_frame *frame = &setter->frame;
	bool whole_words = size > frame->type_size * WHOLE_WORDS_SHARE;

	pango_layout_set_wrap(setter->layout, whole_words ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
	pango_layout_set_width(setter->layout, frame->size.x / frame->stretch * EM / size);
	setter->block = measure(setter->layout);
	return size_to_fit(setter) >= size;
}

/* Leaves the layout with the line breaks that allow the largest type. */
static void choose_breaks(struct typesetter *setter)
{
	struct block two_lines = { .lines = 2, .pitch = EM * LINE_PITCH_PERCENT / 100 };
	float fits, too_large;

	setter->block = measure(setter->layout);
	fits = size_to_fit(setter);
	too_large = size_by_height(&setter->frame, two_lines);
	if (too_large <= fits || wrap_at(setter, too_large))
		return;
	for (int i = 0; i < SIZE_SEARCH_STEPS; i++) {
		float size = sqrtf(fits * too_large);

		*(wrap_at(setter, size) ? &fits : &too_large) = size;
	}
	/* A little less, lest rounding break the longest line. */
	wrap_at(setter, fits * 0.999F);
}

/* From Pango's units, with y downward from the left end of the line's baseline. */
static struct projection place_line(const struct typesetter *setter, PangoLayoutLine *line,
				    int index)
{
	static const float share_before[] = { [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1 };
	static const float share_above[] = { [ALIGN_MIDDLE] = 0.5F, [ALIGN_BOTTOM] = 1 };
	const struct text_frame *frame = &setter->frame;
	float scale = setter->scale, scale_x = scale * frame->stretch;
	float pitch = floorf(setter->size * setter->block.pitch / EM);
	float spare = frame->size.y - setter->size - (setter->block.lines - 1) * pitch;
	float top = spare * share_above[frame->vertical] + index * pitch;
	PangoRectangle logical;

	pango_layout_line_get_extents(line, NULL, &logical);
	return (struct projection){
		scale_x,
		scale,
		roundf((frame->size.x - logical.width * scale_x) * share_before[frame->align]),
		roundf(top + (setter->size + setter->capital_height * scale) / 2),
		frame->size,
		frame->quarter_turns,
	};
}

/* The pixels that @ink touches, before the frame is turned. */
static struct rect pixels_of(const struct projection *at, PangoRectangle ink)
{
	return (struct rect){
		floorf(at->shift_x + ink.x * at->scale_x),
		floorf(at->shift_y + ink.y * at->scale_y),
		ceilf(at->shift_x + (ink.x + ink.width) * at->scale_x),
		ceilf(at->shift_y + (ink.y + ink.height) * at->scale_y),
	};
}

static struct rect turned(const struct text_frame *frame, struct rect rect)
{
	return rect_turned(rect, frame->size.x, frame->size.y, frame->quarter_turns);
}

static struct rect find_ink(const struct typesetter *setter)
{
	const struct text_frame *frame = &setter->frame;
	GSList *line = pango_layout_get_lines_readonly(setter->layout);
	/* Accents and tails overhang the frame, but no font may claim the whole screen. */
	int down = (int)frame->type_size, across = (int)(down * frame->stretch);
	struct rect limit = { -across, -down, frame->size.x + across, frame->size.y + down };
	struct rect all = { INT_MAX, INT_MAX, INT_MIN, INT_MIN };

	for (int index = 0; line; line = line->next, index++) {
		struct projection at = place_line(setter, line->data, index);
		PangoRectangle ink;
		struct rect own;

		pango_layout_line_get_extents(line->data, &ink, NULL);
		own = pixels_of(&at, ink);
		all = (struct rect){ min(all.left, own.left), min(all.top, own.top),
				     max(all.right, own.right), max(all.bottom, own.bottom) };
	}
	return turned(frame, rect_overlap(all, limit));
}

struct rect typesetter_fit(struct typesetter *setter, const char *text,
			   const struct text_frame *frame)
{
	if (frame->size.x <= 0 || frame->type_size <= 0)
		return (struct rect){ 0 };
	setter->frame = *frame;
	set_text(setter, text);
	choose_breaks(setter);
	setter->size = size_to_fit(setter);
	setter->scale = fminf(scale_for(setter, size_by_height(frame, setter->block)),
			      size_by_width(setter) / EM);
	return find_ink(setter);
}

/* Moves @pen on to the end of the run. */
static void draw_run(const struct typesetter *setter, const PangoGlyphItem *run,
		     struct projection *pen, uint32_t colour, const struct canvas *canvas)
{
	PangoFont *font = run->item->analysis.font;

	for (int i = 0; i < run->glyphs->num_glyphs; i++) {
		const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
		struct projection at = *pen;
		PangoRectangle ink;

		pen->shift_x += info->geometry.width * pen->scale_x;
		if (info->glyph == PANGO_GLYPH_EMPTY || info->glyph & PANGO_GLYPH_UNKNOWN_FLAG)
			continue;
		at.shift_x += info->geometry.x_offset * at.scale_x;
		at.shift_y += info->geometry.y_offset * at.scale_y;
		pango_font_get_glyph_extents(font, info->glyph, &ink, NULL);
		if (rect_empty(rect_overlap(turned(&setter->frame, pixels_of(&at, ink)),
					    canvas->area)))
			continue;
		at.scale_y = -at.scale_y;
		glyph_paint(&setter->painter, pango_font_get_hb_font(font), info->glyph, &at,
			    colour, canvas);
	}
}

void typesetter_draw(const struct typesetter *setter, uint32_t colour, const struct canvas *canvas)
{
	GSList *lines = pango_layout_get_lines_readonly(setter->layout);

	for (int index = 0; lines; lines = lines->next, index++) {
		PangoLayoutLine *line = lines->data;
		struct projection pen = place_line(setter, line, index);

		for (GSList *run = line->runs; run; run = run->next)
			draw_run(setter, run->data, &pen, colour, canvas);
	}
}
