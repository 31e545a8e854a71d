/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The parts of a board. Each is set up from its own child node, with managed resources only,
 * and returns 0 or a negative errno that it has already explained in the log.
 */
#ifndef GAMEBOARD_H
#define GAMEBOARD_H

#include <linux/device.h>
#include <linux/kstrtox.h>
#include <linux/property.h>
#include <linux/string.h>

#define GB_NAME "gameboard"
#define GB_INPUT_NAME "GPIO Game Board"

struct gb_board {
	struct device *dev;
	struct gb_chain *chain; /* or NULL */
};

int gb_chain_probe(struct gb_board *board, struct fwnode_handle *node);
int gb_leds_probe(struct gb_board *board, struct fwnode_handle *node);
int gb_digits_probe(struct gb_board *board, struct fwnode_handle *node);
int gb_speaker_probe(struct gb_board *board, struct fwnode_handle *node);
int gb_buttons_probe(struct gb_board *board, struct fwnode_handle *node);

/* Add the folder @name below @dev, until it is unbound. Its files find @data as driver data. */
int gb_add_child(struct device *dev, const char *name, const struct attribute_group **groups,
		 void *data);

/* A decimal number that is the whole of a sysfs write. */
static inline int gb_parse_number(const char *buf, size_t size, u32 max, u32 *value)
{
	/* kstrtou32() would stop at a NUL, and accept a page of zeros as the start of more. */
	if (strlen(buf) != size || size >= PAGE_SIZE || kstrtou32(buf, 10, value))
		return -EINVAL;
	return *value > max ? -ERANGE : 0;
}

#endif
