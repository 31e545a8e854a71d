// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/evdev.h"

#include <string.h>

bool evdev_describe(sd_device *device, struct evdev_node *node)
{
	const char *file, *folder;
	sd_device *parent;

	if (sd_device_get_devname(device, &file) < 0 || !strstr(file, "/event") ||
	    sd_device_get_parent(device, &parent) < 0 || sd_device_get_syspath(parent, &folder) < 0)
		return false;
	node->file = path_of("%s", file);
	node->folder = path_of("%s", folder);
	sysfs_text(folder, "name", node->name, sizeof(node->name));
	return true;
}

void evdev_visit(void (*visit)(void *context, const struct evdev_node *node), void *context)
{
	sd_device_enumerator *devices = NULL;
	struct evdev_node node;

	if (sd_device_enumerator_new(&devices) >= 0 &&
	    sd_device_enumerator_allow_uninitialized(devices) >= 0 &&
	    sd_device_enumerator_add_match_subsystem(devices, "input", true) >= 0)
		for (sd_device *device = sd_device_enumerator_get_device_first(devices); device;
		     device = sd_device_enumerator_get_device_next(devices))
			if (evdev_describe(device, &node))
				visit(context, &node);
	sd_device_enumerator_unref(devices);
}

struct search {
	const char *parent, *name;
	struct evdev_node *node;
	bool found;
};

static void match(void *context, const struct evdev_node *node)
{
	struct search *search = context;

	if (search->found || strcmp(node->name, search->name) != 0 ||
	    !path_is_below(node->folder.text, search->parent))
		return;
	*search->node = *node;
	search->found = true;
}

bool evdev_find(const char *device, const char *name, struct evdev_node *node)
{
	struct search search = { .parent = device, .name = name, .node = node };

	evdev_visit(match, &search);
	return search.found;
}
