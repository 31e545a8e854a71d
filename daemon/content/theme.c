// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/theme.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "content/picture.h"
#include "content/theme_colours.h"
#include "content/theme_names.h"
#include "content/theme_sprites.h"
#include "render/hash.h"
#include "render/palette.h"
#include "render/renderer.h"
#include "util/conf.h"
#include "util/file.h"
#include "util/fuzzy_match.h"

/* A larger logo or backdrop is read from its file again for each size of screen. */
#define KEPT_FILE_BYTES_MAX (3 << 20)

/* Contrast is measured on a copy of the backdrop that is this small. */
#define SAMPLE_SIDE 64

#define THEME_KEYS 4

static const struct builtin_theme {
	const char *name, *text;
} builtin_themes[] = {
#define THEME(name, text) { name, text },
#include "content/builtin_themes.def"
};

/* Each parse function below gets all of this as its value, and key->low says which item to set. */
struct theme_reader {
	const struct theme_load *load;
	struct theme *theme;
	bool given[COLOUR_COUNT];
	struct bitmap *backdrop;
	int version;
};

enum { SOURCE_LOGO, SOURCE_BACKDROP };

static int parse_colour(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct theme_reader *reader = value;
	const char *digits = text + (*text == '#');
	size_t count = strspn(digits, "0123456789abcdefABCDEF");
	const char *rest = digits + count + strspn(digits + count, " ");
	uint32_t rgb = strtoul(digits, NULL, 16);

	if (*text && ((count != 6 && (count != 3 || digits == text)) || !strchr("#;", *rest)))
		return error_set(err, -EINVAL, "'%.40s' is not a colour of the form #rrggbb", text);
	if (count == 3)
		rgb = ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf)) * 0x11;
	reader->given[key->low] = *text;
	reader->theme->colours[key->low] = *text ? rgb : palette_colour(key->low) & RGB_MASK;
	return 0;
}

static int full_path(const struct theme_reader *reader, const char *name, char path[PATH_MAX],
		     struct error *err)
{
	const char *folder = *name == '/' ? "" : reader->load->name;
	bool slash = *folder && folder[strlen(folder) - 1] != '/';

	if (snprintf(path, PATH_MAX, "%s%s%s", folder, slash ? "/" : "", name) >= PATH_MAX)
		return error_set(err, -ENAMETOOLONG, "the path is too long");
	return 0;
}

static int find_font(const struct theme_reader *reader, const char *name, char found[PATH_MAX],
		     struct error *err)
{
	char path[PATH_MAX];
	FILE *file;

	/* Opening it first refuses what could hang the font library, such as a pipe. */
	if (full_path(reader, name, path, err) < 0 ||
	    file_open_input(reader->load->root, path, &file, err) < 0)
		return -EINVAL;
	fclose(file);
	file_locate(reader->load->root, path, found);
	return render_check_font(found, err);
}

static int parse_font(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct theme_reader *reader = value;
	char found[PATH_MAX];

	if (*text && find_font(reader, text, found, err) < 0)
		return -EINVAL;
	free(reader->theme->font);
	reader->theme->font = *text ? strdup(found) : NULL;
	return 0;
}

/* With a copy in memory, the picture outlasts any mistake that is made with its file. */
static void keep_source(struct picture_source *source, const char *path)
{
	FILE *file = fopen(path, "re");
	struct stat status;

	source->path = strdup(path);
	if (!file)
		return;
	if (fstat(fileno(file), &status) == 0) {
		source->version = hash_pair(hash_add(status.st_ino, status.st_size),
					    status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
		source->bytes =
			status.st_size <= KEPT_FILE_BYTES_MAX ? malloc(status.st_size) : NULL;
		source->size = source->bytes ? fread(source->bytes, 1, status.st_size, file) : 0;
	}
	fclose(file);
}

static int parse_source(const struct conf_key *key, char *text, void *value, struct error *err)
{
	const struct fit fit = { FIT_SHRINK, { SAMPLE_SIDE, SAMPLE_SIDE }, .stretch = 1 };
	struct theme_reader *reader = value;
	struct theme *theme = reader->theme;
	struct picture_source *source = key->low == SOURCE_LOGO ? &theme->logo : &theme->backdrop;
	char path[PATH_MAX], found[PATH_MAX];
	struct bitmap *sample = NULL;

	if (*text && (full_path(reader, text, path, err) < 0 ||
		      picture_load(reader->load->root, path, &fit, &sample, err) < 0))
		return -EINVAL;
	free(source->path);
	free(source->bytes);
	*source = (struct picture_source){ 0 };
	if (*text && file_locate(reader->load->root, path, found) == 0)
		keep_source(source, found);
	bitmap_free(key->low == SOURCE_LOGO ? sample : reader->backdrop);
	if (key->low == SOURCE_BACKDROP)
		reader->backdrop = sample;
	return 0;
}

static int parse_sprite(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct theme_reader *reader = value;
	char path[PATH_MAX];

	if (*text)
		return full_path(reader, text, path, err) ?:
			       theme_load_sprite(reader->theme, key->low, reader->load->root, path,
						 err);
	bitmap_free(reader->theme->sprites[key->low].bitmap);
	reader->theme->sprites[key->low].bitmap = NULL;
	return 0;
}

static int parse_sound(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct theme_reader *reader = value;
	const struct theme_sounds *sounds = reader->load->sounds;
	char path[PATH_MAX] = "";

	if (!*text)
		return 0;
	if (strcasecmp(text, "none") != 0 && full_path(reader, text, path, err) < 0)
		return -EINVAL;
	return sounds->load(sounds->context, key->low, reader->load->root, path, err);
}

static const struct conf_type colour_type = { parse_colour, .verbatim = true };
static const struct conf_type font_type = { parse_font, .verbatim = true };
static const struct conf_type source_type = { parse_source, .verbatim = true };
static const struct conf_type sprite_type = { parse_sprite, .verbatim = true };
static const struct conf_type sound_type = { parse_sound, .verbatim = true };

static struct conf_schema list_keys(struct conf_key *keys, const struct theme_sounds *sounds)
{
	static const struct conf_key theme_keys[THEME_KEYS] = {
		{ "theme", "version", offsetof(struct theme_reader, version), &conf_version, "1",
		  .high = THEME_VERSION },
		{ "theme", "font", 0, &font_type, "" },
		{ "theme", "logo", 0, &source_type, "", SOURCE_LOGO },
		{ "theme", "backdrop", 0, &source_type, "", SOURCE_BACKDROP },
	};
	struct conf_key *key = mempcpy(keys, theme_keys, sizeof(theme_keys));

	for (int i = 0; i < COLOUR_COUNT; i++)
		if (theme_colour_name(i))
			*key++ = (struct conf_key){ "colours", theme_colour_name(i),
						    0,	       &colour_type,
						    "",	       i };
	for (int i = 0; i < PICTURE_COUNT; i++)
		if (theme_picture_name(i))
			*key++ = (struct conf_key){ "pictures", theme_picture_name(i),
						    0,		&sprite_type,
						    "",		i };
	for (int i = 0; sounds && i < (int)sounds->count; i++)
		*key++ = (struct conf_key){ "sounds", sounds->names[i], 0, &sound_type, "", i };
	return (struct conf_schema){ keys, key - keys };
}

static const struct theme *out_of_memory(const struct theme_load *load)
{
	struct error err;

	error_set(&err, -ENOMEM, "%s: there is no memory for the theme", load->name);
	error_report(&load->mistakes, &err);
	return NULL;
}

const struct theme *theme_read(const struct theme_load *load, FILE *file, const char *file_name)
{
	size_t count = THEME_KEYS + COLOUR_COUNT + PICTURE_COUNT +
		       (load->sounds ? load->sounds->count : 0);
	struct conf_key *keys = calloc(count, sizeof(*keys));
	struct theme_reader reader = { load, keys ? theme_new() : NULL };
	struct conf_schema schema;

	if (!reader.theme) {
		free(keys);
		return out_of_memory(load);
	}
	schema = list_keys(keys, load->sounds);
	conf_read(&schema, &reader, file, file_name, &load->mistakes);
	free(keys);

	theme_derive_colours(reader.theme, reader.given, reader.backdrop);
	theme_check_contrast(reader.theme, reader.backdrop, file_name, &load->warnings);
	bitmap_free(reader.backdrop);
	if (theme_limit_flashes(reader.theme) == 0)
		return reader.theme;
	theme_unref(reader.theme);
	return out_of_memory(load);
}

static const struct builtin_theme *find_builtin(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(builtin_themes); i++)
		if (fuzzy_equal(name, builtin_themes[i].name))
			return &builtin_themes[i];
	return NULL;
}

int theme_check_name(const char *name, struct error *err)
{
#undef THEME
#define THEME(name, text) name ", "
	static const char names[] =
#include "content/builtin_themes.def"
		;

	if (*name == '/' || find_builtin(name))
		return 0;
	return error_set(err, -EINVAL, "'%.80s' is not %sor a folder's full path, starting with /",
			 name, names);
}

const struct theme *theme_load(const struct theme_load *load)
{
	const struct builtin_theme *builtin = find_builtin(load->name);
	const struct theme *theme;
	char path[PATH_MAX];
	struct error err;
	FILE *file;

	if (builtin && !*builtin->text)
		return NULL;
	if (builtin) {
		file = fmemopen((char *)builtin->text, strlen(builtin->text), "r");
		if (!file)
			return out_of_memory(load);
	} else if (full_path(&(struct theme_reader){ load }, THEME_FILE, path, &err) < 0 ||
		   file_open_input(load->root, path, &file, &err) < 0) {
		error_report(&load->mistakes, &err);
		return NULL;
	}
	theme = theme_read(load, file, builtin ? builtin->name : path);
	fclose(file);
	return theme;
}
