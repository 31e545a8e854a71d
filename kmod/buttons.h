/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Buttons and switches: set up in buttons.c, read in button-irq.c, shown in button-sysfs.c. */
#ifndef GAMEBOARD_BUTTONS_H
#define GAMEBOARD_BUTTONS_H

#include <linux/hrtimer.h>
#include <linux/input.h>
#include <linux/mutex.h>
#include <linux/spinlock.h>
#include <linux/uuid.h>
#include <linux/workqueue.h>

#include "coin.h"
#include "debounce.h"

#define GB_BUTTONS_MAX 64

struct gb_button {
	struct gb_buttons *all;
	const char *label;
	u32 number;
	u32 code;
	u32 dt_press_us, dt_release_us; /* or TUNING_AUTO */
	u32 poll_interval_ms;
	struct gpio_desc *line;
	bool can_sleep;
	int irq; /* 0 if the line has none */

	/* A coin acceptor's events come from @coin, and only its storms and level from @filter. */
	bool is_coin;
	uuid_t count_id;

	struct hrtimer timer; /* for the next reading of the line */
	struct work_struct storm_recovery; /* unmasks the interrupt */

	/* Under gb_buttons.lock. */
	struct debounce filter;
	struct coin_filter coin;
	bool masked; /* its interrupt is disabled, for a storm */
	unsigned int storms;
};

struct gb_buttons {
	struct device *dev;
	struct input_dev *input;
	struct work_struct report; /* of every level, once @input is no longer inhibited */

	/* Guards every filter, and keeps a timestamp together with its event. */
	spinlock_t lock;
	bool running;

	/* The lines that can sleep. */
	struct mutex scan_lock; /* keeps their samples in order; taken before @lock */
	struct work_struct scan;
	struct gpio_desc *slow_lines[GB_BUTTONS_MAX];
	unsigned int slow_count;
	bool scan_failing;

	/* Buttons whose lines can sleep come first, in the order of @slow_lines. */
	unsigned int count;
	struct gb_button button[];
};

static inline bool gb_button_key_is_down(const struct gb_button *button)
{
	return button->filter.pressed && !button->is_coin;
}

/* Start reporting, once the input device is registered. It stops when the driver is unbound. */
int gb_buttons_start(struct gb_buttons *all);

/* Both report every level afresh. Process context. */
int gb_buttons_open(struct input_dev *input);
void gb_buttons_resume(struct gb_buttons *all);

/* Read the line soon, and recompute its deadline. The caller holds gb_buttons.lock. */
void gb_button_resample(struct gb_button *button);

int gb_button_add_sysfs(struct gb_button *button);

#endif
