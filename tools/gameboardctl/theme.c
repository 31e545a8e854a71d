// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "command.h"
#include "content/theme.h"
#include "content/theme_names.h"
#include "content/theme_sprites.h"
#include "core/sounds.h"
#include "png_file.h"
#include "render/shapes.h"

#define PICTURES_FOLDER "pictures"

static const char introduction[] =
	"# A gameboard theme. Everything is optional: take the # from the start of a line to use it.\n"
	"# Files are named from this folder. themes.md, in gameboard's documentation, says more.\n"
	"#\n"
	"# To use it, put \"theme = \" and this folder's full path under [cabinet] in the settings.\n"
	"# The service cannot read /home or /tmp, so keep it in a place such as /etc/gameboard.\n"
	"# To see it: gameboardctl preview sheet.png\n"
	"\n"
	"[theme]\n"
	"version = 1\n"
	"# A TrueType or OpenType file. Letters that it lacks come from the system's fonts.\n"
	"#font = font.ttf\n"
	"# PNG or JPEG. The logo replaces the title, and the backdrop covers the screen.\n"
	"#logo = logo.png\n"
	"#backdrop = backdrop.jpg\n"
	"\n"
	"[colours]\n"
	"# Start with background, field, card, text and accent. The others follow those, unless you\n"
	"# set them. These are the built-in values.\n";

static const char pictures_heading[] =
	"\n[pictures]\n"
	"# PNG or JPEG, fitted into the built-in picture's place. Those that are white and grey here\n"
	"# are coloured by the game, and so are yours if they have no colour of their own.\n";

static const char sounds_heading[] =
	"\n[sounds]\n"
	"# WAV, Ogg, FLAC or MP3; or \"none\" for silence. The music repeats.\n";

static const char *const colour_notes[COLOUR_COUNT] = {
	[COLOUR_BACKGROUND] = "around the field",
	[COLOUR_FIELD] = "behind pages and games",
	[COLOUR_CARD] = "cards and bars",
	[COLOUR_BOARD] = "the playing surface of Snake",
	[COLOUR_PATTERN] = "the faint icons behind the title",
	[COLOUR_LINE] = "rims, and the chosen row",
	[COLOUR_MUTED] = "text that matters less",
	[COLOUR_ACCENT] = "invitations and the best score",
	[COLOUR_BUTTON_0] = "the four buttons, from the left: match the real ones",
	[COLOUR_DARK] =
		"icons on buttons, and shadows; from here on, the colours of the games' art",
	[COLOUR_LIGHT] = "highlights",
};

static void write_settings(FILE *file)
{
	fputs(introduction, file);
	for (int role = 0; role < COLOUR_COUNT; role++)
		if (theme_colour_name(role))
			fprintf(file, "#%s = #%06x%s%s\n", theme_colour_name(role),
				palette_colour(role) & RGB_MASK, colour_notes[role] ? "  # " : "",
				colour_notes[role] ?: "");
	fputs(pictures_heading, file);
	for (int picture = 0; picture < PICTURE_COUNT; picture++)
		if (theme_picture_name(picture))
			fprintf(file, "#%s = " PICTURES_FOLDER "/%s.png\n",
				theme_picture_name(picture), theme_picture_name(picture));
	fputs(sounds_heading, file);
	for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
		fprintf(file, "#%s = none\n", sound_names[sound]);
}

static int save_settings(const char *folder)
{
	char path[PATH_MAX];
	FILE *file;

	snprintf(path, sizeof(path), "%s/" THEME_FILE, folder);
	file = fopen(path, "wxe");
	if (file)
		write_settings(file);
	if (!file || fclose(file))
		return command_failed("%s: %s", path, strerror(errno));
	return EXIT_SUCCESS;
}

static int save_picture(FT_Library library, const char *folder, int picture)
{
	struct bitmap *bitmap = bitmap_new(theme_sprite_size(picture));
	char path[PATH_MAX];
	struct canvas canvas;
	int status;

	if (!bitmap)
		return command_failed("%s", strerror(ENOMEM));
	canvas = bitmap_canvas(bitmap);
	shapes_draw(library, NULL, palette_sprite(picture), palette_colour(COLOUR_WHITE),
		    bitmap->size, 0, &canvas);
	snprintf(path, sizeof(path), "%s/" PICTURES_FOLDER "/%s.png", folder,
		 theme_picture_name(picture));
	status = png_file_save(bitmap, path, "wxe");
	bitmap_free(bitmap);
	return status;
}

static int save_pictures(const char *folder)
{
	int status = EXIT_SUCCESS;
	FT_Library library;

	if (FT_Init_FreeType(&library))
		return command_failed("%s", strerror(ENOMEM));
	for (int picture = 0; picture < PICTURE_COUNT && !status; picture++)
		if (theme_picture_name(picture))
			status = save_picture(library, folder, picture);
	FT_Done_FreeType(library);
	return status;
}

/* With any folders above it. The folder may be there already, with a logo in it, say. */
static int make_folders(const char *folder)
{
	char path[PATH_MAX];
	struct stat status;

	if (strlen(folder) > PATH_MAX - NAME_MAX)
		return command_failed("%.80s...: %s", folder, strerror(ENAMETOOLONG));
	snprintf(path, sizeof(path), "%s/" THEME_FILE, folder);
	if (lstat(path, &status) == 0)
		return command_failed("%s is there already; name another folder", path);
	snprintf(path, sizeof(path), "%s/" PICTURES_FOLDER, folder);
	for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		if (mkdir(path, 0777) && errno != EEXIST)
			return command_failed("%s: %s", path, strerror(errno));
		*slash = '/';
	}
	return mkdir(path, 0777) ? command_failed("%s: %s", path, strerror(errno)) : EXIT_SUCCESS;
}

static int theme(int argc, char **argv)
{
	static const struct option none[] = { { 0 } };
	char full_path[PATH_MAX];
	const char *folder;
	int status;

	if (getopt_long(argc, argv, "", none, NULL) != -1 || argc - optind != 2 ||
	    strcmp(argv[optind], "new") != 0 || !*argv[optind + 1])
		return command_usage();
	folder = argv[optind + 1];
	status = make_folders(folder) ?: save_pictures(folder) ?: save_settings(folder);
	if (!status)
		printf("Edit %s/" THEME_FILE
		       ", and add to the settings:\n\n[cabinet]\ntheme = %s\n",
		       folder, realpath(folder, full_path) ?: folder);
	return status;
}

const struct command theme_command = {
	.name = "theme",
	.arguments = "new FOLDER",
	.summary = "Start a theme of your own",
	.details =
		"FOLDER gets a commented " THEME_FILE ", and the built-in pictures as PNG files.\n"
		"No file is overwritten.\n",
	.run = theme,
};
