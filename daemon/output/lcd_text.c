// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/lcd_text.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "core/panel.h"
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

/* Display on, cursor off, and clear, which alone undoes a shift of the display. */
#define REPAIR SET_FUNCTION "\033[LD\033[Lb\033[LC\033[Lc\f"

/* The driver's own set-up blanks the display for a tenth of a second, and turns the cursor on. */
#define INITIALISE "\033[LI\033[Lc\033[Lb"

#define LIGHT_ON "\033[L+"
#define LIGHT_OFF "\033[L-"
#define GO_TO_ROW "\033[Lx0y%d;"

#define MEMORY_CELLS 80 /* in one row, or shared by two */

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

size_t lcd_script(char script[LCD_SCRIPT_MAX], struct lcd_shape shape, const char *text,
		  bool repair)
{
	int columns = clamp(shape.columns, 1, PANEL_LCD_COLUMNS);
	int cells = min(columns * clamp(shape.rows, 1, PANEL_LCD_COLUMNS), PANEL_LCD_COLUMNS);
	char *end = stpcpy(script, RESYNCHRONISE), codes[PANEL_LCD_COLUMNS] = "";
	int writes = cells;

	/*
	 * Noise may have selected "shift the display at each write", which only INITIALISE ends.
	 * As many writes as a row has memory bring such a display round to where it began.
	 */
	if (repair && *text)
		writes = shape.rows > 1 ? MEMORY_CELLS / 2 : MEMORY_CELLS;
	if (repair)
		end = stpcpy(end, *text ? REPAIR : INITIALISE);
	end = stpcpy(end, *text ? LIGHT_ON : LIGHT_OFF);

	for (int cell = 0; cell < PANEL_LCD_COLUMNS; cell++)
		codes[cell] = *text ? rom_code(utf8_next(&text)) : ' ';
	for (int i = 0; i < writes; i++) {
		if (i % cells % columns == 0)
			end += sprintf(end, GO_TO_ROW, i % cells / columns);
		*end++ = codes[i % cells];
	}
	return end - script;
}
