// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/tree.h"

#include <dirent.h>
#include <endian.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct path tree_root(void)
{
	return path_of(SYSFS_ROOT "/firmware/devicetree/base");
}

int tree_cells(const char *node, const char *property, uint32_t *cells, int count)
{
	ssize_t length = sysfs_read(node, property, cells, count * sizeof(*cells));

	count = length < 0 ? 0 : length / sizeof(*cells);
	for (int i = 0; i < count; i++)
		cells[i] = be32toh(cells[i]);
	return count;
}

uint32_t tree_cell(const char *node, const char *property, uint32_t otherwise)
{
	uint32_t cell;

	return tree_cells(node, property, &cell, 1) ? cell : otherwise;
}

static bool is_enabled(const char *node)
{
	char status[16];

	sysfs_text(node, "status", status, sizeof(status));
	return !*status || strcmp(status, "okay") == 0 || strcmp(status, "ok") == 0;
}

bool tree_is_compatible(const char *node, const char *compatible)
{
	char list[256] = "";
	ssize_t length = sysfs_read(node, "compatible", list, sizeof(list) - 1);

	for (ssize_t at = 0; at < length; at += strlen(list + at) + 1)
		if (strcmp(list + at, compatible) == 0)
			return true;
	return false;
}

static int is_node(const struct dirent *entry)
{
	return entry->d_type == DT_DIR && entry->d_name[0] != '.';
}

void tree_visit_children(const char *node, void (*visit)(void *context, const char *child),
			 void *context)
{
	struct dirent **entries = NULL;
	int count = scandir(node, &entries, is_node, versionsort);

	for (int i = 0; i < count; i++) {
		struct path child = path_of("%s/%s", node, entries[i]->d_name);

		if (*child.text && is_enabled(child.text))
			visit(context, child.text);
		free(entries[i]);
	}
	free(entries);
}

struct path tree_node_of(const char *device)
{
	return *device ? path_find(path_of("%s/of_node", device).text) : (struct path){ "" };
}

void tree_visit_devices(void (*visit)(void *context, const char *device, const char *node),
			void *context)
{
	glob_t found = {};

	glob(SYSFS_ROOT "/bus/platform/devices/*", 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++)
		visit(context, found.gl_pathv[i], path_of("%s/of_node", found.gl_pathv[i]).text);
	globfree(&found);
}

struct search {
	const char *compatible;
	struct path device;
};

static void match_compatible(void *context, const char *device, const char *node)
{
	struct search *search = context;

	if (!*search->device.text && tree_is_compatible(node, search->compatible))
		search->device = path_find(device);
}

struct path tree_find_device(const char *compatible)
{
	struct search search = { .compatible = compatible };

	tree_visit_devices(match_compatible, &search);
	return search.device;
}
