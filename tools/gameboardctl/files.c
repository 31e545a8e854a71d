// SPDX-License-Identifier: GPL-2.0-or-later
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command.h"
#include "util/file.h"

bool is_regular_file(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool blob_equal(const struct blob *a, const struct blob *b)
{
	return a->size == b->size && (!a->size || memcmp(a->bytes, b->bytes, a->size) == 0);
}

int blob_read(int fd, const char *name, size_t size_max, struct blob *blob)
{
	ssize_t got = 1;

	/* Only the pages that get used cost memory. */
	*blob = (struct blob){ .bytes = malloc(size_max + 1) };
	if (!blob->bytes)
		return command_failed("%s: %s", name, strerror(ENOMEM));
	while (got > 0 && blob->size <= size_max) {
		got = read(fd, blob->bytes + blob->size, size_max + 1 - blob->size);
		blob->size += max(got, 0);
	}
	if (got < 0)
		return command_failed("%s: %s", name, strerror(errno));
	if (blob->size > size_max)
		return command_failed("%s: larger than the limit of %zu MiB", name, size_max >> 20);
	blob->bytes[blob->size] = '\0';
	return EXIT_SUCCESS;
}

int blob_load(const char *path, size_t size_max, struct blob *blob)
{
	int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
	int status;

	*blob = (struct blob){ 0 };
	if (fd < 0)
		return command_failed("%s: %s", path, strerror(errno));
	status = blob_read(fd, path, size_max, blob);
	close(fd);
	return status;
}

static int save(const char *path, const struct blob *blob)
{
	char target[PATH_MAX];
	struct stat status;
	bool written;
	FILE *file;

	/* A link stays a link, and a device or a pipe stays what it is. */
	if (lstat(path, &status) || (!stat(path, &status) && S_ISREG(status.st_mode)))
		return file_replace(realpath(path, target) ?: path, blob->bytes, blob->size);
	file = fopen(path, "we");
	if (!file)
		return -errno;
	written = fwrite(blob->bytes, 1, blob->size, file) == blob->size;
	return fclose(file) || !written ? -errno : 0;
}

int blob_save(const char *path, const struct blob *blob)
{
	int ret = 0;

	if (strcmp(path, "-") == 0)
		fwrite(blob->bytes, 1, blob->size, stdout);
	else
		ret = save(path, blob);
	return ret ? command_failed("cannot write %s: %s", path, strerror(-ret)) : EXIT_SUCCESS;
}
