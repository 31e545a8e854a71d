// SPDX-License-Identifier: GPL-2.0-or-later
#include "util/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <linux/magic.h>
#include <linux/openat2.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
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

int file_locate(const char *root, const char *path, char found[PATH_MAX])
{
	struct open_how how = { .flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_IN_ROOT };
	int root_fd, fd, ret;
	char link[32];

	snprintf(found, PATH_MAX, "%s%s", root ?: "", path);
	if (!root)
		return 0;
	root_fd = open(root, O_PATH | O_CLOEXEC);
	if (root_fd < 0)
		return -errno;
	fd = (int)syscall(SYS_openat2, root_fd, path, &how, sizeof(how));
	snprintf(link, sizeof(link), "/proc/self/fd/%d", fd);
	ret = fd >= 0 && realpath(link, found) ? 0 : -errno;
	if (fd >= 0)
		close(fd);
	close(root_fd);
	return ret;
}

/* A link to /dev/null masks a drop-in, and a pipe with no name is the caller's own doing. */
static bool is_input(const char *path, const struct stat *status)
{
	struct statfs file_system;

	return S_ISREG(status->st_mode) ||
	       (S_ISCHR(status->st_mode) && status->st_rdev == makedev(1, 3)) ||
	       (statfs(path, &file_system) == 0 && file_system.f_type == PIPEFS_MAGIC);
}

int file_open_input(const char *root, const char *path, FILE **file, struct error *err)
{
	char found[PATH_MAX];
	struct stat status;
	int ret = file_locate(root, path, found);

	if (!ret && stat(found, &status))
		ret = -errno;
	if (!ret && !is_input(found, &status))
		return error_set(err, -EINVAL, "%s: this is not a regular file", found);
	if (!ret && !(*file = fopen(found, "re")))
		ret = -errno;
	return ret ? error_set(err, ret, "%s: %s", found, strerror(-ret)) : 0;
}

int file_list(const char *root, const char *folder, int (*wanted)(const struct dirent *),
	      int (*compare)(const struct dirent **, const struct dirent **),
	      struct dirent ***entries, struct error *err)
{
	char found[PATH_MAX];
	int ret = file_locate(root, folder, found);

	if (!ret && (ret = scandir(found, entries, wanted, compare)) < 0)
		ret = -errno;
	return ret < 0 ? error_set(err, ret, "%s: %s", found, strerror(-ret)) : ret;
}
