// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/fonts.h"

#include <errno.h>
#include <hb.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/renderer.h"
#include "util/unicode.h"

/* Glyphs are drawn from their outlines, in one colour. */
static const FcChar8 outlines_only[] =
	"<fontconfig><selectfont><rejectfont>"
	"<pattern><patelt name='outline'><bool>false</bool></patelt></pattern>"
	"<pattern><patelt name='color'><bool>true</bool></patelt></pattern>"
	"</rejectfont></selectfont></fontconfig>";

/* fontconfig also takes Type 1 and WOFF files, which HarfBuzz cannot shape with. */
static bool is_opentype(const char *path)
{
	hb_blob_t *file = hb_blob_create_from_file(path);
	unsigned int faces = hb_face_count(file);

	hb_blob_destroy(file);
	return faces;
}

static int read_font(const char *path, const char *family, FcPattern **font, struct error *err)
{
	FcBool outline = FcFalse;
	struct stat status;
	int faces;

	/* The libraries do not say why a file would not open, and would wait on a pipe. */
	if (stat(path, &status) || access(path, R_OK))
		return error_set(err, -errno, "cannot read the font %s: %m", path);
	if (S_ISREG(status.st_mode) && is_opentype(path))
		*font = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &faces);
	if (*font)
		FcPatternGetBool(*font, FC_OUTLINE, 0, &outline);
	if (!outline)
		return error_set(err, -EINVAL, "%s is not a TrueType or OpenType font", path);
	FcPatternDel(*font, FC_FAMILY);
	FcPatternDel(*font, FC_FAMILYLANG);
	FcPatternAddString(*font, FC_FAMILY, (const FcChar8 *)family);
	return 0;
}

static void add_font(FcConfig *set, FcPattern *font)
{
	FcChar8 *path;

	/* The file may have gone since it was read, and Pango ends the program if it needs it. */
	if (!font || FcPatternGetString(font, FC_FILE, 0, &path) || access((char *)path, R_OK))
		return;
	FcPatternReference(font);
	FcFontSetAdd(FcConfigGetFonts(set, FcSetSystem), font);
}

static FcConfig *make_set(const struct fonts *fonts, enum font_set which)
{
	FcConfig *set = which == FONTS_ALL ? FcInitLoadConfig() : FcConfigCreate();

	if (!set)
		return NULL;
	if (which == FONTS_ALL)
		FcConfigParseAndLoadFromMemory(set, outlines_only, FcTrue);
	if (!FcConfigBuildFonts(set)) {
		FcConfigDestroy(set);
		return NULL;
	}
	add_font(set, fonts->chosen);
	add_font(set, fonts->usual);
	return set;
}

int fonts_open(struct fonts *fonts, const char *path, struct error *err)
{
	bool is_usual = !path || !*path || !strcmp(path, GAMEBOARD_FONT);
	int ret;

	*fonts = (struct fonts){ 0 };
	ret = read_font(is_usual ? GAMEBOARD_FONT : path, FAMILY_CHOSEN, &fonts->chosen, err);
	if (!ret && !is_usual)
		read_font(GAMEBOARD_FONT, FAMILY_USUAL, &fonts->usual, &(struct error){ 0 });
	if (!ret)
		fonts->sets[FONTS_OWN] = make_set(fonts, FONTS_OWN);
	if (fonts->sets[FONTS_OWN])
		return 0;
	fonts_close(fonts);
	return ret ?: error_set(err, -ENOMEM, "no memory for fonts");
}

void fonts_close(struct fonts *fonts)
{
	for (int i = 0; i < FONT_SET_COUNT; i++)
		if (fonts->sets[i])
			FcConfigDestroy(fonts->sets[i]);
	FcPatternDestroy(fonts->chosen);
	FcPatternDestroy(fonts->usual);
	*fonts = (struct fonts){ 0 };
}

/* The characters of the first font in @set that has @character, or NULL. */
static const FcCharSet *search(FcConfig *set, uint32_t character)
{
	const FcFontSet *list = set ? FcConfigGetFonts(set, FcSetSystem) : NULL;
	FcCharSet *characters;

	for (int i = 0; list && i < list->nfont; i++)
		if (!FcPatternGetCharSet(list->fonts[i], FC_CHARSET, 0, &characters) &&
		    FcCharSetHasChar(characters, character))
			return characters;
	return NULL;
}

int fonts_find(struct fonts *fonts, uint32_t character)
{
	if (character <= ' ' || search(fonts->sets[FONTS_OWN], character) ||
	    unicode_is_invisible(character))
		return FONTS_OWN;
	if (!fonts->sets[FONTS_ALL])
		fonts->sets[FONTS_ALL] = make_set(fonts, FONTS_ALL);
	if (!fonts->recent || !FcCharSetHasChar(fonts->recent, character))
		fonts->recent = search(fonts->sets[FONTS_ALL], character);
	return fonts->recent ? FONTS_ALL : -ENOENT;
}

int render_check_font(const char *path, struct error *err)
{
	struct fonts fonts;
	int ret = fonts_open(&fonts, path, err);

	fonts_close(&fonts);
	return ret;
}
