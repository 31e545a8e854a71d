/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The keys of a theme's [colours] and [pictures]: each role's and picture's id, in lower case. */
#ifndef GAMEBOARD_CONTENT_THEME_NAMES_H
#define GAMEBOARD_CONTENT_THEME_NAMES_H

/* NULL for one that no theme may change. */
const char *theme_colour_name(int role);
const char *theme_picture_name(int picture);

#endif
