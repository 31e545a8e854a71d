// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/archive.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define NAME_FORMAT "%06" PRIu32 "-%s-%s.rec"
#define PATH_SIZE (PATH_MAX + NAME_MAX)

/* Recordings never take the last of the disk from the scores. */
#define RESERVE_BYTES (2 << 20)

void archive_init(struct archive *archive, const char *state_directory)
{
	snprintf(archive->directory, sizeof(archive->directory), "%s/recordings", state_directory);
	archive->fd = -1;
}

static void path_of(const struct archive *archive, const struct recording_record *record,
		    char path[PATH_SIZE])
{
	snprintf(path, PATH_SIZE, "%s/" NAME_FORMAT, archive->directory, record->number,
		 record->game, record->mode);
}

/* Accepts only names that path_of() makes, so that other files are neither listed nor deleted. */
static bool parse_name(const char *name, struct recording_record *record)
{
	char ours[NAME_MAX + 1], *rest;
	size_t length;
	int used = 0;

	record->number = strtoul(name, &rest, 10);
	if (sscanf(rest, "-%31[a-z0-9_]-%n", record->game, &used) != 1 || !used)
		return false;
	length = strlen(rest + used) - strlen(".rec");
	if (length >= sizeof(record->mode))
		return false;
	memcpy(record->mode, rest + used, length);
	record->mode[length] = '\0';
	snprintf(ours, sizeof(ours), NAME_FORMAT, record->number, record->game, record->mode);
	return mode_name_is_valid(record->mode) && strcmp(name, ours) == 0;
}

static bool describe(const struct archive *archive, const char *name,
		     struct recording_record *record)
{
	char path[PATH_SIZE];
	struct stat status;

	if (!parse_name(name, record))
		return false;
	path_of(archive, record, path);
	if (lstat(path, &status) || !S_ISREG(status.st_mode))
		return false;
	record->wall_s = status.st_mtime;
	record->bytes = status.st_size;
	return true;
}

static int by_number(const void *a, const void *b)
{
	const struct recording_record *first = a, *second = b;

	return (first->number > second->number) - (first->number < second->number);
}

int archive_list(const struct archive *archive, struct recording_record **records)
{
	struct dirent **entries;
	int found = scandir(archive->directory, &entries, NULL, NULL), count = 0;

	*records = NULL;
	if (found < 0)
		return errno == ENOENT ? 0 : -errno;

	*records = calloc(found + 1, sizeof(**records));
	for (int i = 0; i < found; i++) {
		count += *records && describe(archive, entries[i]->d_name, *records + count);
		free(entries[i]);
	}
	free(entries);
	if (!*records)
		return -ENOMEM;
	qsort(*records, count, sizeof(**records), by_number);
	return count;
}

int archive_open(const struct archive *archive, uint32_t number)
{
	struct recording_record *records;
	int count = archive_list(archive, &records);
	int ret = count < 0 ? count : -ENOENT;
	char path[PATH_SIZE];

	for (int i = 0; records && i < count && ret < 0; i++) {
		if (records[i].number != number)
			continue;
		path_of(archive, &records[i], path);
		ret = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
		if (ret < 0)
			ret = -errno;
	}
	free(records);
	return ret;
}

static void make_room(const struct archive *archive, const struct recording_record *records,
		      int count)
{
	int64_t bytes = ARCHIVE_FILE_BYTES_MAX;
	char path[PATH_SIZE];

	for (int i = count - 1; i >= 0; i--) {
		bytes += records[i].bytes;
		if (bytes <= ARCHIVE_BYTES_MAX && count - i < ARCHIVE_FILES_MAX)
			continue;
		path_of(archive, &records[i], path);
		unlink(path);
	}
}

static int check_space(const struct archive *archive)
{
	struct statvfs disk;

	if (statvfs(archive->directory, &disk))
		return -errno;
	return (uint64_t)disk.f_bavail * disk.f_frsize < RESERVE_BYTES ? -ENOSPC : 0;
}

int archive_begin(struct archive *archive, const struct leaderboard *name)
{
	struct recording_record *records, next = { .number = 1 };
	char path[PATH_SIZE];
	int count, ret;

	archive_end(archive);
	if (mkdir(archive->directory, 0755) && errno != EEXIST)
		return -errno;
	ret = check_space(archive);
	if (ret < 0)
		return ret;
	count = archive_list(archive, &records);
	if (count < 0)
		return count;
	if (records && count) {
		next.number = records[count - 1].number + 1;
		make_room(archive, records, count);
	}
	free(records);

	memcpy(next.game, name->game, sizeof(next.game));
	memcpy(next.mode, name->mode, sizeof(next.mode));
	path_of(archive, &next, path);
	archive->length = 0;
	archive->fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
	return archive->fd < 0 ? -errno : 0;
}

int archive_append(struct archive *archive, const char *text, size_t length)
{
	int ret = check_space(archive);
	ssize_t written = ret ? 0 : write(archive->fd, text, length);

	if (written == (ssize_t)length) {
		archive->length += written;
		return 0;
	}
	if (!ret)
		ret = written < 0 ? -errno : -ENOSPC;
	/* Half a line would spoil the whole recording. */
	if (ftruncate(archive->fd, archive->length))
		ret = -errno;
	archive_end(archive);
	return ret;
}

int archive_end(struct archive *archive)
{
	int ret;

	if (archive->fd < 0)
		return 0;
	ret = fsync(archive->fd) ? -errno : 0;
	close(archive->fd);
	archive->fd = -1;
	return ret;
}
