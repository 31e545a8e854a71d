/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_GAMEBOARDCTL_PNG_FILE_H
#define GAMEBOARD_GAMEBOARDCTL_PNG_FILE_H

#include "render/bitmap.h"

/*
 * Save @bitmap, whose pixels it spoils, in @path, opened with fopen()'s @mode. "-" is the standard
 * output. Returns the exit status, having said what went wrong.
 */
int png_file_save(struct bitmap *bitmap, const char *path, const char *mode);

#endif
