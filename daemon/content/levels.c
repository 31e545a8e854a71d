// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/levels.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int is_wanted(const struct dirent *entry)
{
	static const char *const leftovers[] = { ".*", "*~", "#*#", "*.bak", "*.dpkg-*" };

	for (size_t i = 0; i < ARRAY_SIZE(leftovers); i++)
		if (fnmatch(leftovers[i], entry->d_name, FNM_CASEFOLD) == 0)
			return 0;
	return 1;
}

static int fail(struct error *err, const char *path)
{
	int error = errno;

	return error_set(err, -error, "%s: %s", path, strerror(error));
}

int levels_read_file(struct level *level, FILE *file, const char *name, struct error *err)
{
	struct lines lines = { file, name, LEVEL_FILE_BYTES_MAX, .err = err };
	int ret;

	*level = (struct level){ 0 };
	while ((ret = lines_next(&lines)) > 0) {
		ret = level_add_row(level, &lines);
		if (ret < 0)
			return ret;
	}
	return ret < 0 ? ret : level_finish(level, &lines);
}

static int add_file(struct level_set *set, const char *path, struct error *err)
{
	struct stat status;
	FILE *file;
	int ret;

	if (set->count == LEVELS_MAX)
		return error_set(err, -E2BIG, "%s: only the first %d levels are played", path,
				 LEVELS_MAX);
	if (stat(path, &status) < 0)
		return fail(err, path);
	/* Opening a pipe would hang. */
	if (!S_ISREG(status.st_mode))
		return error_set(err, -EINVAL, "%s: this is not a regular file", path);
	file = fopen(path, "re");
	if (!file)
		return fail(err, path);

	ret = levels_read_file(&set->levels[set->count], file, path, err);
	fclose(file);
	if (ret == 0)
		set->count++;
	return ret;
}

int levels_load(struct level_set *set, const char *folder, const struct levels_listener *listener)
{
	struct error err;
	struct dirent **entries;
	int count = scandir(folder, &entries, is_wanted, versionsort);
	int refused = 0;

	set->count = 0;
	if (count < 0) {
		if (fail(&err, folder) == -ENOENT)
			return 0;
		listener->refused(listener->context, &err);
		return 1;
	}

	for (int i = 0; i < count; i++) {
		char path[PATH_MAX + NAME_MAX + 1];

		snprintf(path, sizeof(path), "%s/%s", folder, entries[i]->d_name);
		if (add_file(set, path, &err) < 0) {
			listener->refused(listener->context, &err);
			refused++;
		}
		free(entries[i]);
	}
	free(entries);
	return refused;
}
