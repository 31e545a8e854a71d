// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/sysfs.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct path path_of(const char *format, ...)
{
	struct path path;
	va_list arguments;

	va_start(arguments, format);
	if (vsnprintf(path.text, sizeof(path.text), format, arguments) >= SYSFS_PATH_MAX)
		path.text[0] = '\0';
	va_end(arguments);
	return path;
}

struct path path_find(const char *pattern)
{
	struct path path = { "" };
	char real[PATH_MAX];
	glob_t found;

	if (glob(pattern, 0, NULL, &found) == 0 && realpath(found.gl_pathv[0], real))
		path = path_of("%s", real);
	globfree(&found);
	return path;
}

bool path_is_below(const char *path, const char *folder)
{
	return *folder && strstr(path, folder) == path && path[strlen(folder)] == '/';
}

bool sysfs_has(const char *folder, const char *name)
{
	return *folder && access(path_of("%s/%s", folder, name).text, F_OK) == 0;
}

int sysfs_open(const char *folder, const char *name, int flags)
{
	int fd;

	if (!*folder)
		return -ENOENT;
	fd = open(path_of("%s/%s", folder, name).text, flags | O_CLOEXEC);
	return fd < 0 ? -errno : fd;
}

ssize_t sysfs_read(const char *folder, const char *name, void *data, size_t size)
{
	int fd = sysfs_open(folder, name, O_RDONLY);
	ssize_t length;

	if (fd < 0)
		return fd;
	length = read(fd, data, size);
	if (length < 0)
		length = -errno;
	close(fd);
	return length;
}

int sysfs_rewrite(int fd, const char *text)
{
	return pwrite(fd, text, strlen(text), 0) < 0 ? -errno : 0;
}

int sysfs_write(const char *folder, const char *name, const char *text)
{
	int fd = sysfs_open(folder, name, O_WRONLY);
	int ret;

	if (fd < 0)
		return fd;
	ret = sysfs_rewrite(fd, text);
	close(fd);
	return ret;
}

int sysfs_write_number(const char *folder, const char *name, int number)
{
	char text[16];

	snprintf(text, sizeof(text), "%d", number);
	return sysfs_write(folder, name, text);
}

char *sysfs_text(const char *folder, const char *name, char *text, size_t size)
{
	ssize_t length = sysfs_read(folder, name, text, size - 1);

	text[max(length, 0)] = '\0';
	text[strcspn(text, "\n")] = '\0';
	return text;
}

int64_t sysfs_number(const char *folder, const char *name)
{
	char text[32];

	return strtoll(sysfs_text(folder, name, text, sizeof(text)), NULL, 10);
}
