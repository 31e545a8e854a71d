// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/evdev.h"

#include <glob.h>
#include <string.h>

bool evdev_describe(const char *folder, struct evdev_node *node)
{
	node->file = path_of("/dev/input/%s", basename(folder));
	node->folder = path_find(path_of("%s/device", folder).text);
	sysfs_text(node->folder.text, "name", node->name, sizeof(node->name));
	return *node->folder.text && strstr(node->file.text, "/event");
}

bool evdev_find(const char *device, const char *name, struct evdev_node *node)
{
	glob_t all = {};
	bool found = false;

	glob(EVDEV_FOLDERS, 0, NULL, &all);
	for (size_t i = 0; i < all.gl_pathc && !found; i++)
		found = evdev_describe(all.gl_pathv[i], node) && strcmp(node->name, name) == 0 &&
			path_is_below(node->folder.text, device);
	globfree(&all);
	return found;
}
