// SPDX-License-Identifier: GPL-2.0-or-later
#include "service.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/gameboardctl/command.h"
#include "tools/gameboardctl/files.h"

#define OUTPUT_BYTES_MAX (1 << 20)

/* systemctl's messages repeat --root, so they pass through our filtered standard error. */
static int run_systemctl(const char *const *words)
{
	int output = memfd_create("systemctl", MFD_CLOEXEC), status = 0;
	posix_spawn_file_actions_t actions;
	struct blob said = { 0 };
	pid_t child;

	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
	errno = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
	if (errno || waitpid(child, &status, 0) < 0)
		status = command_failed("cannot run systemctl: %s", strerror(errno));
	else if (lseek(output, 0, SEEK_SET) == 0 &&
		 !blob_read(output, words[0], OUTPUT_BYTES_MAX, &said))
		fputs(said.bytes, stderr);
	posix_spawn_file_actions_destroy(&actions);
	free(said.bytes);
	close(output);
	return status;
}

int switch_service(bool enable, const char *root, bool dry_run)
{
	const char *verb = enable ? "enable" : "disable";
	const char *stop = enable ? NULL : "--now";
	const char *words[] = { "systemctl", verb, "gameboard.service", root ? "--root" : stop,
				root,	     NULL };

	printf("%s 'systemctl %s gameboard.service'.\n", dry_run ? "Would run" : "Running", verb);
	if (!dry_run && run_systemctl(words))
		return command_failed("systemctl could not %s the service", verb);
	return EXIT_SUCCESS;
}
