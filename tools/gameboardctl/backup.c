// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/backup.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client.h"
#include "command.h"
#include "store/copies.h"

static int take_path(int argc, char **argv, int standard_fd, const char **path)
{
	if (argc - optind != 1)
		return command_usage();
	*path = argv[optind];
	if (strcmp(*path, "-") == 0 && isatty(standard_fd))
		return command_misused("a backup is no text for a terminal");
	return EXIT_SUCCESS;
}

static int keep_aside(const char *path, const struct blob *old)
{
	char copy[COPY_PATH_SIZE];
	int ret = copies_next(path, "older", copy);

	if (ret < 0)
		return command_failed("%s: %s", path, strerror(-ret));
	if (blob_save(copy, old))
		return EXIT_FAILURE;
	command_failed("%s has plays that the cabinet lacks, so it is kept as %s", path, copy);
	return EXIT_SUCCESS;
}

/*
 * A cabinet that has lost its whole state folder looks new, and reports no loss. So a backup with
 * fewer plays than the file that it would replace must not destroy that file.
 */
static int protect_old_backup(const char *path, const struct blob *fresh)
{
	struct backup_summary now = backup_summarise(fresh->bytes, fresh->size), before;
	struct stat about;
	struct blob old;
	int status;

	if (strcmp(path, "-") == 0 || stat(path, &about) || !S_ISREG(about.st_mode) ||
	    about.st_size > BACKUP_BYTES_MAX)
		return EXIT_SUCCESS;
	status = blob_load(path, BACKUP_BYTES_MAX, &old);
	before = backup_summarise(old.bytes, old.size);
	if (!status && !now.scores && !now.plays && (before.scores || before.plays))
		status = command_failed("the cabinet has no scores or plays, and %s has; "
					"restore that, or name another file",
					path);
	else if (!status && now.plays < before.plays)
		status = keep_aside(path, &old);
	free(old.bytes);
	return status;
}

static int backup(int argc, char **argv)
{
	static const struct option none[] = { { 0 } };
	const char *path = "";
	struct blob blob = { 0 };
	sd_bus_message *reply;
	int status;

	if (getopt_long(argc, argv, "", none, NULL) != -1)
		return command_usage();
	status = take_path(argc, argv, STDOUT_FILENO, &path);
	status = status ?: client_call("Backup", &reply, "");
	status = status ?: client_read_file(reply, BACKUP_BYTES_MAX, &blob);
	status = status ?: protect_old_backup(path, &blob);
	status = status ?: blob_save(path, &blob);
	free(blob.bytes);
	return status;
}

/* The backup is sent as a memfd, because the daemon does not read from a pipe, which may block. */
static int send_backup(const char *method, const struct blob *blob)
{
	int fd = memfd_create("gameboard-backup", MFD_CLOEXEC), status;

	if (fd < 0 || write(fd, blob->bytes, blob->size) != (ssize_t)blob->size)
		status = command_failed("cannot hold the backup in memory: %s", strerror(errno));
	else
		status = client_call(method, NULL, "h", fd);
	if (fd >= 0)
		close(fd);
	return status;
}

static int restore(int argc, char **argv)
{
	static const struct option options[] = {
		{ "scores", no_argument, NULL, TABLES_SCORES },
		{ "counts", no_argument, NULL, TABLES_COUNTS },
		{ 0 },
	};
	static const char *const methods[] = {
		[0] = "Restore",
		[TABLES_SCORES] = "RestoreScores",
		[TABLES_COUNTS] = "RestoreCounts",
		[TABLES_SCORES | TABLES_COUNTS] = "Restore",
	};
	const char *path = "";
	struct blob blob = { 0 };
	int option, groups = 0, status;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		groups |= option;
	}
	status = take_path(argc, argv, STDIN_FILENO, &path);
	status = status ?: blob_load(path, BACKUP_BYTES_MAX, &blob);
	status = status ?: send_backup(methods[groups], &blob);
	free(blob.bytes);
	return status;
}

const struct command backup_command = {
	.name = "backup",
	.arguments = "FILE",
	.summary = "Save the scores and counts, while the cabinet plays on",
	.details = "The backup is an SQLite database. A FILE of - is the standard output.\n"
		   "While data is lost it fails, and leaves FILE alone.\n",
	.run = backup,
};

const struct command restore_command = {
	.name = "restore",
	.arguments = "[--scores | --counts] FILE",
	.summary = "Replace the scores and counts with those of a backup",
	.details =
		"  --scores, --counts  restore only those, and keep the others\n"
		"\n"
		"A FILE of - is the standard input. A bad backup changes nothing. What a good\n"
		"one replaces is kept as gameboard.db.before-restore-N, which is a backup too.\n",
	.run = restore,
};
