/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The live device tree, which the kernel shows as folders. A node is the path of one. */
#ifndef GAMEBOARD_BOARD_TREE_H
#define GAMEBOARD_BOARD_TREE_H

#include "board/sysfs.h"

struct path tree_root(void);

/* Returns how many cells the property has, at most @count; 0 if it is not there. */
int tree_cells(const char *node, const char *property, uint32_t *cells, int count);
uint32_t tree_cell(const char *node, const char *property, uint32_t otherwise);

bool tree_is_compatible(const char *node, const char *compatible);

/* Call @visit for each enabled child, in the order of their names. */
void tree_visit_children(const char *node, void (*visit)(void *context, const char *child),
			 void *context);

/* Call @visit for each platform device, with its folder and its node. */
void tree_visit_devices(void (*visit)(void *context, const char *device, const char *node),
			void *context);

/* The folder of the first platform device that is @compatible, or an empty path. */
struct path tree_find_device(const char *compatible);

/* The node that a device's folder was made from, or an empty path. */
struct path tree_node_of(const char *device);

#endif
