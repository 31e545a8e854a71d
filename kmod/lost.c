// SPDX-License-Identifier: GPL-2.0-or-later
#include "lost.h"

static const struct {
	const char *keyword, *explanation;
} gb_losses[] = {
	[GB_LOSS_BUSY] = { "busy", "is already in use" },
	[GB_LOSS_REFUSED] = { "refused", "is refused, as a peripheral has its pin" },
	[GB_LOSS_NO_CHAIN] = { "no-chain", "is on the chain, which is left out" },
};

int gb_lose_part(struct gb_board *board, struct fwnode_handle *node, const char *property,
		 unsigned int index, u32 line, enum gb_loss loss)
{
	struct fwnode_handle *parent = fwnode_get_parent(node);
	bool nested = parent != dev_fwnode(board->dev);
	size_t used = strlen(board->lost_parts);
	size_t room = sizeof(board->lost_parts) - used;

	dev_err(board->dev, "%pfw is left out: %s[%u], line %u, %s\n", node, property, index, line,
		gb_losses[loss].explanation);

	/* A list that is full ends with a whole line. */
	if (snprintf(board->lost_parts + used, room, "%s%s%pfwP %s %u %u %s\n",
		     nested ? fwnode_get_name(parent) : "", nested ? "/" : "", node, property,
		     index, line, gb_losses[loss].keyword) >= room)
		board->lost_parts[used] = '\0';
	fwnode_handle_put(parent);
	return GB_PART_LOST;
}

int gb_get_part(struct gb_board *board, struct fwnode_handle *node,
		int (*get)(struct gb_board *board, struct fwnode_handle *node))
{
	void *group = devres_open_group(board->dev, NULL, GFP_KERNEL);
	int ret;

	if (!group)
		return -ENOMEM;
	ret = get(board, node);
	if (ret == GB_PART_LOST) {
		devres_release_group(board->dev, group);
		return 0;
	}
	devres_remove_group(board->dev, group);
	return ret;
}

int gb_get_child_parts(struct gb_board *board, struct fwnode_handle *node,
		       int (*get)(struct gb_board *board, struct fwnode_handle *node))
{
	struct fwnode_handle *child;

	fwnode_for_each_available_child_node(node, child) {
		int ret = gb_get_part(board, child, get);

		if (ret) {
			fwnode_handle_put(child);
			return ret;
		}
	}
	return 0;
}
