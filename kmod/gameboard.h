/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The parts of a board, each set up from its own child node in two steps. gb_PART_get() takes
 * its resources, and may defer. gb_PART_register() shows it to user space, once no part can defer.
 * Both use managed resources only, and return 0 or a negative errno that they have logged.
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

	/* NULL, or empty, if the board has no such part. */
	struct gb_buttons *buttons;
	struct gb_chain *chain;
	struct list_head leds;
	struct gb_digits *digits;
	struct gb_speaker *speaker;
	struct list_head relays;

	bool chain_lost;
	char lost_parts[4000]; /* as in sysfs; constant once the probe is over */
};

int gb_buttons_get(struct gb_board *board, struct fwnode_handle *node);
int gb_chain_get(struct gb_board *board, struct fwnode_handle *node);
int gb_leds_get(struct gb_board *board, struct fwnode_handle *node);
int gb_digits_get(struct gb_board *board, struct fwnode_handle *node);
int gb_speaker_get(struct gb_board *board, struct fwnode_handle *node);
int gb_relays_get(struct gb_board *board, struct fwnode_handle *node);

/* These do nothing if the board has no such part. */
int gb_buttons_register(struct gb_board *board);
int gb_leds_register(struct gb_board *board);
int gb_digits_register(struct gb_board *board);
int gb_speaker_register(struct gb_board *board);
int gb_relays_register(struct gb_board *board);

/* Switch every relay off, and drop its queue. */
void gb_relays_suspend(struct gb_board *board);

/* Add the folder @name below @dev, until it is unbound. Its files find @data as driver data. */
int gb_add_child(struct device *dev, const char *name, const struct attribute_group **groups,
		 void *data);

/* A decimal number that is the whole of a sysfs write. */
static inline int gb_parse_number(const char *buf, size_t size, u32 max, u32 *value)
{
	/* kstrtou32() stops at a NUL, and a full page may be only the start of a longer write. */
	if (strlen(buf) != size || size >= PAGE_SIZE || kstrtou32(buf, 10, value))
		return -EINVAL;
	return *value > max ? -ERANGE : 0;
}

#endif
