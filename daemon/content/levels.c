// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/levels.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>

#include "util/file.h"

static int is_wanted(const struct dirent *entry)
{
	static const char *const leftovers[] = { ".*", "*~", "#*#", "*.bak", "*.dpkg-*" };

	for (size_t i = 0; i < ARRAY_SIZE(leftovers); i++)
		if (fnmatch(leftovers[i], entry->d_name, FNM_CASEFOLD) == 0)
			return 0;
	return 1;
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

static int add_file(struct level_set *set, const char *root, const char *path, struct error *err)
{
	FILE *file;
	int ret;

	if (set->count == LEVELS_MAX)
		return error_set(err, -E2BIG, "%s: only the first %d levels are played", path,
				 LEVELS_MAX);
	ret = file_open_input(root, path, &file, err);
	if (ret < 0)
		return ret;
	ret = levels_read_file(&set->levels[set->count], file, path, err);
	fclose(file);
	set->count += ret == 0;
	return ret;
}

int levels_load(struct level_set *set, const char *root, const char *folder,
		const struct error_listener *mistakes)
{
	struct dirent **entries;
	struct error err;
	int count = file_list(root, folder, is_wanted, versionsort, &entries, &err), refused = 0;

	set->count = 0;
	if (count == -ENOENT)
		return count;
	if (count < 0) {
		error_report(mistakes, &err);
		return 1;
	}
	for (int i = 0; i < count; i++) {
		char path[PATH_MAX + NAME_MAX + 1];

		snprintf(path, sizeof(path), "%s/%s", folder, entries[i]->d_name);
		if (add_file(set, root, path, &err) < 0) {
			error_report(mistakes, &err);
			refused++;
		}
		free(entries[i]);
	}
	free(entries);
	return refused;
}
