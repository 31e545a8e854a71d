// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/fragile_disk.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

#include "util/util.h"

#define SECTOR_BYTES 512
#define FILE_BYTES_MAX (128 << 10)

struct contents {
	bool exists;
	int size;
	unsigned char bytes[FILE_BYTES_MAX];
};

struct file {
	struct contents now, synced;
	bool deleted; /* not yet for good, so @synced is another file than any new one of the name */
};

struct handle {
	sqlite3_file base;
	struct file *file;
};

struct fragile_disk fragile_disk;
static struct file database, journal;
static sqlite3_vfs vfs;

static struct file *file_named(const char *name)
{
	return strstr(name, "-journal") ? &journal : &database;
}

static struct file *file_of(sqlite3_file *handle)
{
	return ((struct handle *)handle)->file;
}

static bool has_power_for_change(void)
{
	fragile_disk.changes++;
	if (fragile_disk.changes_until_cut && !--fragile_disk.changes_until_cut)
		fragile_disk.dead = true;
	return !fragile_disk.dead;
}

static void copy_bytes(struct contents *to, const struct contents *from)
{
	to->size = from->size;
	memcpy(to->bytes, from->bytes, from->size);
}

static void resize(struct contents *contents, int size)
{
	if (size > contents->size)
		memset(contents->bytes + contents->size, 0, size - contents->size);
	contents->size = size;
}

static void sync_directory(void)
{
	if (fragile_disk.ignores_syncs)
		return;
	database.synced.exists = database.now.exists;
	journal.synced.exists = journal.now.exists;
	journal.deleted = false;
	if (!journal.now.exists)
		journal.synced.size = 0;
}

static int file_read(sqlite3_file *handle, void *to, int size, sqlite3_int64 offset)
{
	const struct contents *now = &file_of(handle)->now;
	int there = (int)clamp(now->size - offset, 0, size);

	if (fragile_disk.dead)
		return SQLITE_IOERR_READ;
	memset(to, 0, size);
	if (there)
		memcpy(to, now->bytes + offset, there);
	return there == size ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

static int file_write(sqlite3_file *handle, const void *from, int size, sqlite3_int64 offset)
{
	struct contents *now = &file_of(handle)->now;

	if (!has_power_for_change())
		return SQLITE_IOERR_WRITE;
	if (offset + size > (fragile_disk.full ? now->size : FILE_BYTES_MAX))
		return SQLITE_FULL;
	resize(now, max(now->size, (int)offset + size));
	memcpy(now->bytes + offset, from, size);
	return SQLITE_OK;
}

static int file_truncate(sqlite3_file *handle, sqlite3_int64 size)
{
	if (!has_power_for_change())
		return SQLITE_IOERR_TRUNCATE;
	resize(&file_of(handle)->now, (int)size);
	return SQLITE_OK;
}

/* Like the real layer, it syncs the directory along with a journal. */
static int file_sync(sqlite3_file *handle, int flags)
{
	struct file *file = file_of(handle);

	if (!has_power_for_change())
		return SQLITE_IOERR_FSYNC;
	if (!fragile_disk.ignores_syncs)
		copy_bytes(&file->synced, &file->now);
	if (file == &journal)
		sync_directory();
	return SQLITE_OK;
}

static int file_size(sqlite3_file *handle, sqlite3_int64 *size)
{
	*size = file_of(handle)->now.size;
	return SQLITE_OK;
}

static int file_nothing(sqlite3_file *handle)
{
	return 0;
}

static int file_lock(sqlite3_file *handle, int level)
{
	return SQLITE_OK;
}

static int file_is_reserved(sqlite3_file *handle, int *reserved)
{
	*reserved = 0;
	return SQLITE_OK;
}

static int file_control(sqlite3_file *handle, int operation, void *argument)
{
	return SQLITE_NOTFOUND;
}

static int file_sector_size(sqlite3_file *handle)
{
	return SECTOR_BYTES;
}

static const sqlite3_io_methods file_methods = {
	.iVersion = 1,
	.xClose = file_nothing,
	.xRead = file_read,
	.xWrite = file_write,
	.xTruncate = file_truncate,
	.xSync = file_sync,
	.xFileSize = file_size,
	.xLock = file_lock,
	.xUnlock = file_lock,
	.xCheckReservedLock = file_is_reserved,
	.xFileControl = file_control,
	.xSectorSize = file_sector_size,
	.xDeviceCharacteristics = file_nothing,
};

/* The store makes a new database as a whole, synced file, without SQLite. */
static void adopt_real_file(struct file *file, const char *name)
{
	FILE *real = fopen(name, "re");

	if (!real)
		return;
	file->now.exists = true;
	file->now.size = (int)fread(file->now.bytes, 1, FILE_BYTES_MAX, real);
	file->synced = file->now;
	fclose(real);
}

static int disk_open(sqlite3_vfs *self, const char *name, sqlite3_file *handle, int flags,
		     int *granted)
{
	struct file *file = file_named(name);

	handle->pMethods = NULL;
	if (file == &database && !file->now.exists)
		adopt_real_file(file, name);
	if (fragile_disk.dead || (fragile_disk.read_only && !file->now.exists))
		return SQLITE_CANTOPEN;
	*(struct handle *)handle = (struct handle){ { &file_methods }, file };
	file->now.exists = true;
	if (granted)
		*granted = fragile_disk.read_only ? SQLITE_OPEN_READONLY : flags;
	return SQLITE_OK;
}

static int disk_delete(sqlite3_vfs *self, const char *name, int then_sync)
{
	if (!has_power_for_change())
		return SQLITE_IOERR_DELETE;
	file_named(name)->now.exists = false;
	file_named(name)->now.size = 0;
	file_named(name)->deleted = true;
	if (!then_sync)
		return SQLITE_OK;
	if (!has_power_for_change())
		return SQLITE_IOERR_DIR_FSYNC;
	sync_directory();
	return SQLITE_OK;
}

static int disk_access(sqlite3_vfs *self, const char *name, int flags, int *exists)
{
	*exists = !strstr(name, "-wal") && file_named(name)->now.size > 0;
	return SQLITE_OK;
}

static void wipe(struct file *file)
{
	file->now.exists = false;
	file->now.size = 0;
	file->synced.exists = false;
	file->synced.size = 0;
	file->deleted = false;
}

void fragile_disk_install(void)
{
	fragile_disk = (struct fragile_disk){ 0 };
	wipe(&database);
	wipe(&journal);
	vfs = *sqlite3_vfs_find("unix");
	vfs.zName = "fragile";
	vfs.szOsFile = sizeof(struct handle);
	vfs.xOpen = disk_open;
	vfs.xDelete = disk_delete;
	vfs.xAccess = disk_access;
	sqlite3_vfs_register(&vfs, true);
}

void fragile_disk_remove(void)
{
	sqlite3_vfs_unregister(&vfs);
	sqlite3_vfs_register(sqlite3_vfs_find("unix"), true);
}

static void settle_sectors(struct file *file, struct rng *rng)
{
	int size = rng_below(rng, 2) ? file->now.size : file->synced.size;

	resize(&file->now, size);
	resize(&file->synced, size);
	for (int at = 0; at < size; at += SECTOR_BYTES) {
		int length = min(SECTOR_BYTES, size - at);
		unsigned char *sector = file->now.bytes + at;
		int fate = rng_below(rng, 3);

		if (memcmp(sector, file->synced.bytes + at, length) == 0)
			continue;
		if (fate == 1)
			memcpy(sector, file->synced.bytes + at, length);
		for (int i = 0; fate == 2 && i < length; i++)
			sector[i] = (unsigned char)rng_next(rng);
	}
}

static void settle(struct file *file, struct rng *rng)
{
	if ((file->deleted || file->now.exists != file->synced.exists) && rng_below(rng, 2)) {
		file->now.exists = file->synced.exists;
		copy_bytes(&file->now, &file->synced);
	} else if (file->deleted) {
		file->synced.size = 0;
	}
	file->deleted = false;
	if (file->now.exists)
		settle_sectors(file, rng);
	else
		file->now.size = 0;
	file->synced.exists = file->now.exists;
	copy_bytes(&file->synced, &file->now);
}

void fragile_disk_reboot(struct rng *rng)
{
	settle(&database, rng);
	settle(&journal, rng);
	fragile_disk.dead = false;
	fragile_disk.changes_until_cut = 0;
}
