/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reading the device tree. Every failure is logged with its node and its cause. */
#ifndef GAMEBOARD_DT_H
#define GAMEBOARD_DT_H

#include <linux/device.h>
#include <linux/gpio/consumer.h>
#include <linux/property.h>

struct gb_board;

/* Both return @error, for the probe to pass on. */
__printf(4, 5) int gb_fail(struct device *dev, struct fwnode_handle *node, int error,
			   const char *format, ...);
#define gb_invalid(dev, node, ...) gb_fail(dev, node, -EINVAL, __VA_ARGS__)

struct gb_number {
	const char *name;
	u32 min, max;
	bool optional; /* if it is absent, the value stays as it was */
};

int gb_read_number(struct device *dev, struct fwnode_handle *node, const struct gb_number *number,
		   u32 *value);

/*
 * Request every line of "@prefix-gpios", or of "gpios" if @prefix is NULL.
 * Returns how many there are, from 1 to @max; or GB_PART_LOST if one is taken.
 */
int gb_get_lines(struct gb_board *board, struct fwnode_handle *node, const char *prefix,
		 enum gpiod_flags flags, struct gpio_desc **lines, unsigned int max);

/* The first cell of entry @index in a list such as "gpios", or a negative errno. */
s64 gb_read_line_number(struct fwnode_handle *node, const char *property, const char *cells,
			unsigned int index);

/* Succeeds if @node has exactly one of the properties in @names, which ends with NULL. */
int gb_need_one_of(struct device *dev, struct fwnode_handle *node, const char *const *names);

/* Count the children of @node that are not disabled. */
unsigned int gb_count_children(struct fwnode_handle *node);

/* For devm_add_action_or_reset(). */
void gb_put_node(void *node);

#endif
