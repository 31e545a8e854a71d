/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Buttons and switches: set up by buttons.c, watched by button-irq.c, shown by button-sysfs.c. */
#ifndef GAMEBOARD_BUTTONS_H
#define GAMEBOARD_BUTTONS_H

#include <linux/hrtimer.h>
#include <linux/input.h>
#include <linux/mutex.h>
#include <linux/spinlock.h>
#include <linux/workqueue.h>

#include "debounce.h"

#define GB_BUTTONS_MAX 64

struct gb_button {
	struct gb_buttons *all;
	const char *label;
	u32 number;
	u32 code;
	u32 poll_interval_ms;
	struct gpio_desc *line;
	bool can_sleep;
	int irq; /* 0 if the line has none */

	struct hrtimer timer; /* for the next reading of the line */
	struct delayed_work storm_recovery;

	/* Under gb_buttons.lock. */
	struct debounce filter;
	unsigned int burst_edges;
	unsigned int storms;
};

struct gb_buttons {
	struct device *dev;
	struct input_dev *input;

	/* Guards every filter, and keeps a stamp together with its event. */
	spinlock_t lock;
	bool running;

	/* The lines that can sleep. */
	struct mutex scan_lock; /* keeps their readings in order; taken before @lock */
	struct work_struct scan;
	struct gpio_desc *slow_lines[GB_BUTTONS_MAX];
	unsigned int slow_count;
	bool scan_failing;

	/* Those that can sleep come first, in the order of @slow_lines. */
	unsigned int count;
	struct gb_button button[];
};

/* With gb_buttons.lock held. */
static inline bool gb_button_storming(const struct gb_button *button)
{
	return button->irq && button->filter.polled;
}

/* Start reporting, once the input device is registered. It stops when the driver is unbound. */
int gb_buttons_start(struct gb_buttons *all);

/* Have the line read soon, and its deadline worked out anew. With gb_buttons.lock held. */
void gb_button_resample(struct gb_button *button);

int gb_button_add_sysfs(struct gb_button *button);

#endif
