// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/lcd_text.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "util/util.h"

/* These are the escape codes of the kernel's charlcd, which sends a flag only when it changes. */

/*
 * A byte travels as two nibbles, and a spike can put the controller one nibble out of step. These
 * two moves of the cursor are the nibbles 8 3 8 2. Out of step they read as "8-bit interface" and
 * then "4-bit interface", which ends in step. That loses the number of rows, so a function set
 * follows, which only a change of font provokes.
 */
#define SET_FUNCTION "\033[LF\033[Lf"
#define RESYNCHRONISE "\033[Lx3y0;\033[Lx2y0;" SET_FUNCTION

/* Display on, and cursor off. */
#define SET_MODE SET_FUNCTION "\033[LD\033[Lb\033[LC\033[Lc"

/* Only this undoes a shift of the display. */
#define CLEAR "\f"

/* The driver's own set-up blanks the display for a tenth of a second, and turns the cursor on. */
#define INITIALISE "\033[LI\033[Lc\033[Lb"

#define LIGHT_ON "\033[L+"
#define LIGHT_OFF "\033[L-"
#define GO_TO_ROW "\033[Lx0y%d;"

#define LATIN_FIRST 0xc0
#define KATAKANA_FIRST 0xff61
#define KATAKANA_LAST 0xff9f
#define ROM_KATAKANA 0xa1

/* What the common character ROM, A00, has beyond ASCII, and stand-ins for what it lacks. */
static const struct {
	uint16_t character;
	uint8_t code;
} glyphs[] = {
	{ u'\\', '/' },	  { u'~', '-' },    { 0x00a0, ' ' },  { u'¥', 0x5c },	{ u'°', 0xdf },
	{ u'µ', 0xe4 },	  { u'·', 0xa5 },   { u'ß', 0xe2 },   { u'ä', 0xe1 },	{ u'ñ', 0xee },
	{ u'ö', 0xef },	  { u'÷', 0xfd },   { u'ü', 0xf5 },   { u'–', '-' },	{ u'—', '-' },
	{ 0x2018, '\'' }, { 0x2019, '\'' }, { 0x201c, '"' },  { 0x201d, '"' },	{ u'←', 0x7f },
	{ u'→', 0x7e },	  { u'█', 0xff },   { u'¡', '!' },    { u'¿', '?' },	{ u'«', '"' },
	{ u'»', '"' },	  { 0x201e, '"' },  { 0x201a, '\'' }, { 0x02bb, '\'' }, { 0x02bc, '\'' },
	{ 0x2010, '-' },  { 0x2212, '-' },  { u'€', 'E' },    { 0x2044, '/' },	{ u'≠', '#' },
	{ u'£', 'L' },	  { u'ẞ', 0xe2 },   { u'Ə', 'E' },    { u'ə', 'e' },	{ u'Ɛ', 'E' },
	{ u'ɛ', 'e' },	  { u'Ɔ', 'O' },    { u'ɔ', 'o' },    { u'Ɓ', 'B' },	{ u'ɓ', 'b' },
	{ u'Ɗ', 'D' },	  { u'ɗ', 'd' },    { u'Ƙ', 'K' },    { u'ƙ', 'k' },	{ u'Ǥ', 'G' },
	{ u'ǥ', 'g' },
};

/* Latin letters without their accents, from LATIN_FIRST on. */
static const char plain_latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
				  "aaaaaaaceeeeiiiidnooooo/ouuuuypy"
				  "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg"
				  "GgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
				  "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSs"
				  "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static char listed_code(uint32_t character)
{
	for (size_t i = 0; i < ARRAY_SIZE(glyphs); i++)
		if (glyphs[i].character == character)
			return glyphs[i].code;
	if (character < ' ')
		return ' ';
	if (character < 0x7f)
		return character;
	if (character >= LATIN_FIRST && character < LATIN_FIRST + strlen(plain_latin))
		return plain_latin[character - LATIN_FIRST];
	if (character >= KATAKANA_FIRST && character <= KATAKANA_LAST)
		return character - KATAKANA_FIRST + ROM_KATAKANA;
	return 0;
}

/* Takes accents off, one at a time. Returns 0 if the ROM has nothing like @character. */
static char nearest_code(gunichar character)
{
	gunichar accent;

	while (!listed_code(character) && g_unichar_decompose(character, &character, &accent))
		;
	return listed_code(character);
}

bool lcd_can_show(uint32_t character)
{
	return nearest_code(character);
}

static char rom_code(uint32_t character)
{
	return nearest_code(character) ?: '?';
}

struct lcd_shape lcd_shape_within_limits(int64_t columns, int64_t rows)
{
	struct lcd_shape shape = { .rows = clamp(rows, 1, LCD_ROWS_MAX) };

	shape.columns = clamp(columns, 1, LCD_CELLS_MAX / max(shape.rows, 2));
	return shape;
}

struct lcd_shape lcd_shape_as_seen(struct lcd_shape wired)
{
	return wired.columns == 8 && wired.rows == 2 ? (struct lcd_shape){ 16, 1 } : wired;
}

static bool is_blank(const struct lcd_frame *frame)
{
	for (int cell = 0; cell < LCD_CELLS_MAX; cell++)
		if (frame->cells[cell] > ' ')
			return false;
	return true;
}

static char *write_row(char *end, struct lcd_shape shape, const struct lcd_frame *frame, int row,
		       int count)
{
	end += sprintf(end, GO_TO_ROW, row);
	for (int column = 0; column < count; column++)
		*end++ = rom_code(frame->cells[row * shape.columns + column]);
	return end;
}

/*
 * Noise may have selected "shift the display at each write", which only INITIALISE ends. As many
 * writes as a row has memory, or twice as many, bring such a display round to where it began.
 */
static char *write_full_cycle(char *end, struct lcd_shape shape, const struct lcd_frame *frame)
{
	bool half = shape.rows > 1 && shape.columns * shape.rows <= LCD_CELLS_MAX / 2;
	int left = half ? LCD_CELLS_MAX / 2 : LCD_CELLS_MAX;

	for (int row = 0; left > 0; row++, left -= shape.columns)
		end = write_row(end, shape, frame, row % shape.rows, min(left, shape.columns));
	return end;
}

size_t lcd_script(char script[LCD_SCRIPT_MAX], struct lcd_shape shape,
		  const struct lcd_frame *frame, const struct lcd_frame *shown, bool may_blink)
{
	char *end = stpcpy(script, RESYNCHRONISE);
	bool blank = is_blank(frame);

	if (!shown)
		end = stpcpy(end, blank ? INITIALISE : may_blink ? SET_MODE CLEAR : SET_MODE);
	end = stpcpy(end, blank ? LIGHT_OFF : LIGHT_ON);
	if (!shown)
		return (blank ? end : write_full_cycle(end, shape, frame)) - script;

	for (int row = 0, at = 0; row < shape.rows; row++, at += shape.columns)
		if (memcmp(frame->cells + at, shown->cells + at,
			   shape.columns * sizeof(*frame->cells)) != 0)
			end = write_row(end, shape, frame, row, shape.columns);
	return end - script;
}
