// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/picture.h"

#include "util/file.h"

int picture_load(const char *root, const char *path, const struct fit *fit, struct bitmap **result,
		 struct error *err)
{
	struct error cause;
	FILE *file;
	int ret = file_open_input(root, path, &file, err);

	if (ret < 0)
		return ret;
	ret = picture_read(file, fit, result, &cause);
	fclose(file);
	return ret < 0 ? error_set(err, ret, "%s: %s", path, cause.text) : 0;
}

int picture_find(const char *root, const char *path, char found[PATH_MAX], struct error *err)
{
	file_locate(root, path, found);
	return picture_load(root, path, NULL, NULL, err);
}
