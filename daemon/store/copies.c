// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/copies.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/lines.h"

/* Deletes those numbered up to @delete_to. Returns the highest number, 0, or -errno. */
static int scan(const char *database_path, const char *kind, int delete_to)
{
	const char *name = basename(database_path);
	char folder[PATH_MAX], prefix[NAME_MAX];
	int length = snprintf(prefix, sizeof(prefix), "%s.%s-", name, kind), highest = 0;
	struct dirent *entry;
	int64_t number;
	DIR *entries;

	snprintf(folder, sizeof(folder), "%.*s.", (int)(name - database_path), database_path);
	entries = opendir(folder);
	if (!entries)
		return -errno;
	while ((entry = readdir(entries))) {
		if (strncmp(entry->d_name, prefix, length) != 0 ||
		    !parse_integer(entry->d_name + length, 1, INT_MAX - 1, &number))
			continue;
		highest = max(highest, (int)number);
		if (number <= delete_to)
			unlinkat(dirfd(entries), entry->d_name, 0);
	}
	closedir(entries);
	return highest;
}

static void path_of(const char *database_path, const char *kind, int number,
		    char path[COPY_PATH_SIZE])
{
	snprintf(path, COPY_PATH_SIZE, "%s.%s-%d", database_path, kind, number);
}

int copies_next(const char *database_path, const char *kind, char path[COPY_PATH_SIZE])
{
	int highest = scan(database_path, kind, 0);

	path_of(database_path, kind, highest + 1, path);
	return min(highest, 0);
}

void copies_rotate(const char *database_path, const char *kind)
{
	char link[COPY_PATH_SIZE], path[COPY_PATH_SIZE];
	int highest = scan(database_path, kind, 0);
	struct stat status;

	if (highest <= 0)
		return;
	scan(database_path, kind, highest - COPIES_KEPT);

	/* A regular file by the link's name is a copy that 0.1.0 made. It becomes number 0. */
	snprintf(link, sizeof(link), "%s.%s", database_path, kind);
	path_of(database_path, kind, 0, path);
	if (lstat(link, &status) == 0 &&
	    (S_ISLNK(status.st_mode) ? unlink(link) : rename(link, path)))
		return;
	path_of(basename(database_path), kind, highest, path);
	if (symlink(path, link) < 0)
		return; /* FAT has no links, and the numbered name serves as well. */
}
