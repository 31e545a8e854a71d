// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/module.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "board/sysfs.h"

bool module_is_loaded(void)
{
	return sysfs_has("/sys/module", "gameboard");
}

/* Each line of the index starts with a module's path, perhaps compressed, and a colon. */
static bool is_ours(char *line)
{
	line[strcspn(line, ":")] = '\0';
	return strncmp(basename(line), "gameboard.ko", strlen("gameboard.ko")) == 0;
}

bool module_is_installed(const char *release)
{
	struct utsname running;
	bool found = false;
	char *line = NULL;
	size_t size = 0;
	FILE *index;

	uname(&running);
	index = fopen(path_of(MODULES_FOLDER "/%s/modules.dep", release ?: running.release).text,
		      "re");
	if (!index)
		return false;
	while (!found && getline(&line, &size, index) > 0)
		found = is_ours(line);
	free(line);
	fclose(index);
	return found;
}
