// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/backup.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "command.h"
#include "store_client.h"

static int take_path(int argc, char **argv, int standard_fd, const char **path)
{
	static const struct option none[] = { { 0 } };

	if (getopt_long(argc, argv, "", none, NULL) != -1 || argc - optind != 1)
		return command_usage();
	*path = argv[optind];
	if (strcmp(*path, "-") == 0 && isatty(standard_fd))
		return command_misused("a backup is no text for a terminal");
	return EXIT_SUCCESS;
}

static int backup(int argc, char **argv)
{
	const char *path = NULL;
	sd_bus_message *reply;
	int status = take_path(argc, argv, STDOUT_FILENO, &path);

	status = status ?: client_call("Backup", &reply, "");
	return status ?: store_client_save_file(reply, BACKUP_BYTES_MAX, path);
}

/* As a copy in memory, because the cabinet will not wait on a pipe. */
static int send_backup(const struct blob *blob)
{
	int fd = memfd_create("gameboard-backup", MFD_CLOEXEC), status;

	if (fd < 0 || write(fd, blob->bytes, blob->size) != (ssize_t)blob->size)
		status = command_failed("cannot hold the backup in memory: %s", strerror(errno));
	else
		status = client_call("Restore", NULL, "h", fd);
	if (fd >= 0)
		close(fd);
	return status;
}

static int restore(int argc, char **argv)
{
	const char *path = NULL;
	struct blob blob = { 0 };
	int status = take_path(argc, argv, STDIN_FILENO, &path);

	status = status ?: blob_load(path, BACKUP_BYTES_MAX, &blob);
	status = status ?: send_backup(&blob);
	free(blob.bytes);
	return status;
}

const struct command backup_command = {
	.name = "backup",
	.arguments = "FILE",
	.summary = "Save the scores and counts, while the cabinet plays on",
	.details = "The backup is an SQLite database. A FILE of - is the standard output.\n",
	.run = backup,
};

const struct command restore_command = {
	.name = "restore",
	.arguments = "FILE",
	.summary = "Replace the scores and counts with those of a backup",
	.details = "A FILE of - is the standard input. A bad backup changes nothing. What a good\n"
		   "one replaces is kept as gameboard.db.before-restore, which is a backup too.\n",
	.run = restore,
};
