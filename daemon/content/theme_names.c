// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/theme_names.h"

#include <ctype.h>
#include <pthread.h>

#include "core/colour.h"
#include "games/pictures.h"

#define NAME_SIZE 32

static char colour_names[COLOUR_COUNT][NAME_SIZE] = {
#define COLOUR(role, rgb) [COLOUR_##role] = #role,
#include "core/colours.def"
};

static char picture_names[PICTURE_COUNT][NAME_SIZE] = {
#define PICTURE(id, ...) [PICTURE_##id] = #id,
#include "games/art.def"
};

static pthread_once_t once = PTHREAD_ONCE_INIT;

static void lower_names(char (*names)[NAME_SIZE], int count)
{
	for (int i = 0; i < count; i++)
		for (char *c = names[i]; *c; c++)
			*c = (char)tolower(*c);
}

static void lower_all(void)
{
	lower_names(colour_names, COLOUR_COUNT);
	lower_names(picture_names, PICTURE_COUNT);
}

/* A sleeping screen is black, and the screen test is true, under every theme. */
const char *theme_colour_name(int role)
{
	pthread_once(&once, lower_all);
	return role == TINT || role == COLOUR_LCD || role >= COLOUR_BLACK ? NULL :
									    colour_names[role];
}

/* The simulator's board is not on the screen. */
const char *theme_picture_name(int picture)
{
	pthread_once(&once, lower_all);
	if (picture == PICTURE_NONE || picture == PICTURE_SEGMENT || picture == PICTURE_SPEAKER)
		return NULL;
	return picture_names[picture];
}
