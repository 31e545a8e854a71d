/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pictures that an operator names. Each int is 0, or a negative errno value with @err. */
#ifndef GAMEBOARD_CONTENT_PICTURE_H
#define GAMEBOARD_CONTENT_PICTURE_H

#include <limits.h>

#include "render/picture_file.h"

/* As picture_read(), for @path under @root as in file_locate(). @err names the file. */
int picture_load(const char *root, const char *path, const struct fit *fit, struct bitmap **result,
		 struct error *err);

/* Check only the header, so that thousands are cheap. @found is for scene_picture(). */
int picture_find(const char *root, const char *path, char found[PATH_MAX], struct error *err);

#endif
