/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Digits on a controller chip. A back end only sends a whole frame, set-up included. The rest is
 * common: a work item sends each change, repeats it now and then, and notes whether it arrived.
 */
#ifndef GAMEBOARD_DIGIT_CHIP_H
#define GAMEBOARD_DIGIT_CHIP_H

#include <linux/spinlock.h>
#include <linux/workqueue.h>

#include "gameboard.h"
#include "segments.h"

#define GB_BRIGHTNESS_MAX 100

struct gb_digit_frame {
	u8 masks[SEGMENTS_DIGITS_MAX]; /* in the chip's order */
	unsigned int level; /* of brightness, from 1; or 0 to switch the display off */
};

enum gb_digits_state { GB_DIGITS_UNKNOWN, GB_DIGITS_OK, GB_DIGITS_NO_ANSWER };

extern const char *const gb_digits_state_names[];

struct gb_digit_chip {
	struct device *dev;
	const struct gb_digit_backend *backend;
	unsigned int count;
	u32 map[SEGMENTS_DIGITS_MAX];

	/* The back end's. */
	struct gpio_desc *clock, *data, *latch;
	struct fwnode_handle *i2c_bus;
	u32 i2c_address;

	struct workqueue_struct *queue;
	struct delayed_work refresh;
	ktime_t bus_deadline; /* from then on, a missing bus is a fault */
	enum gb_digits_state state; /* only @refresh writes it */

	spinlock_t lock; /* guards @frame, and is never held while sending */
	struct gb_digit_frame frame;
};

struct gb_digit_backend {
	const char *name; /* of its node */
	unsigned int digits, levels;
	bool acknowledges;

	int (*get)(struct gb_digit_chip *chip, struct gb_board *board, struct fwnode_handle *node);

	/* It sleeps, and calls never overlap. Returns 0, -ENODEV for no bus, or another errno. */
	int (*send)(struct gb_digit_chip *chip, const struct gb_digit_frame *frame);
};

extern const struct gb_digit_backend gb_tm1637, gb_max7219, gb_ht16k33;

/* From the chip's own node. @chip must be zeroed, managed memory. It ends dark. */
int gb_digit_chip_get(struct gb_digit_chip *chip, struct gb_board *board,
		      struct fwnode_handle *node);

/* Show a segment mask on each digit, soon. It does not wait for the chip. */
void gb_digit_chip_show(struct gb_digit_chip *chip, const u8 *masks, unsigned int percent);

#endif
