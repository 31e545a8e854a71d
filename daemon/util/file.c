// SPDX-License-Identifier: GPL-2.0-or-later
#include "util/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int sync_directory_of(const char *path)
{
	char copy[PATH_MAX];
	int fd, ret;

	snprintf(copy, sizeof(copy), "%s", path);
	fd = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (fd < 0)
		return -errno;
	ret = fsync(fd) ? -errno : 0;
	close(fd);
	return ret;
}

int file_rename(const char *from, const char *to)
{
	return rename(from, to) ? -errno : sync_directory_of(to);
}

int file_remove(const char *path)
{
	if (access(path, F_OK) && errno == ENOENT)
		return 0;
	return unlink(path) ? -errno : sync_directory_of(path);
}

static int write_and_sync(int fd, const char *data, size_t size)
{
	for (size_t done = 0; done < size;) {
		ssize_t written = pwrite(fd, data + done, size - done, done);

		if (written < 0)
			return -errno;
		done += written;
	}
	return fsync(fd) ? -errno : 0;
}

int file_replace(const char *path, const void *data, size_t size)
{
	char draft[PATH_MAX + 16];
	struct stat old;
	int fd, ret;

	/* The draft's name is fixed, so that power cuts leave at most one behind. */
	snprintf(draft, sizeof(draft), "%s.unfinished", path);
	unlink(draft);
	fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
	if (fd < 0)
		return -errno;
	/* A FAT partition has no modes, so this may fail. */
	if (stat(path, &old) == 0)
		fchmod(fd, old.st_mode & 0777);

	ret = write_and_sync(fd, data, size);
	close(fd);
	ret = ret ?: file_rename(draft, path);
	if (ret)
		unlink(draft);
	return ret;
}

char *file_read_text(const char *path)
{
	FILE *file = fopen(path, "re");
	char *text = NULL;
	size_t size = 0;

	if (!file)
		return NULL;
	if (getdelim(&text, &size, '\0', file) < 0) {
		free(text);
		text = ferror(file) ? NULL : calloc(1, 1);
	}
	fclose(file);
	return text;
}
