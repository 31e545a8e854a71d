// SPDX-License-Identifier: GPL-2.0-or-later
#include "digit-chip.h"

#include <linux/delay.h>
#include <linux/kobject.h>
#include <linux/math.h>

#include "dt.h"

/* A chip cannot say that a spike or a loose plug has cost it its registers, so resend them all. */
#define GB_REFRESH_MS 2000

/* The least time between frames, so that no writer can keep a shared bus or a processor busy. */
#define GB_FRAME_GAP_MS 20

/* While booting, the driver of the chip's bus may load this much later than ours. */
#define GB_BUS_WAIT_MS 10000

const char *const gb_digits_state_names[] = {
	[GB_DIGITS_UNKNOWN] = "unknown",
	[GB_DIGITS_OK] = "ok",
	[GB_DIGITS_NO_ANSWER] = "no-answer",
};

static const struct gb_digit_backend *const gb_backends[] = { &gb_tm1637, &gb_max7219,
							      &gb_ht16k33 };

static void gb_digit_chip_set_state(struct gb_digit_chip *chip, enum gb_digits_state state)
{
	char variable[32];
	char *environment[2] = { variable, NULL };

	if (state == chip->state)
		return;
	if (state == GB_DIGITS_NO_ANSWER)
		dev_err_ratelimited(chip->dev, "wiring: the digits' %s does not answer\n",
				    chip->backend->name);

	WRITE_ONCE(chip->state, state);
	sysfs_notify(&chip->dev->kobj, "digits", "state");
	snprintf(variable, sizeof(variable), "DIGITS_STATE=%s", gb_digits_state_names[state]);
	kobject_uevent_env(&chip->dev->kobj, KOBJ_CHANGE, environment);
}

/* One failure can be a spike, or a chip that was plugged in halfway through. */
static int gb_digit_chip_send(struct gb_digit_chip *chip, const struct gb_digit_frame *frame)
{
	return chip->backend->send(chip, frame) ? chip->backend->send(chip, frame) : 0;
}

/* A work item, which sleeps. Frames that came and went during the last one are never sent. */
static void gb_digit_chip_refresh(struct work_struct *work)
{
	struct gb_digit_chip *chip = container_of(work, struct gb_digit_chip, refresh.work);
	struct gb_digit_frame frame;
	bool too_early;
	int ret;

	spin_lock(&chip->lock);
	frame = chip->frame;
	spin_unlock(&chip->lock);

	ret = gb_digit_chip_send(chip, &frame);
	too_early = ret == -ENODEV && ktime_get() < chip->bus_deadline;
	if (chip->backend->acknowledges && !too_early)
		gb_digit_chip_set_state(chip, ret ? GB_DIGITS_NO_ANSWER : GB_DIGITS_OK);
	queue_delayed_work(chip->queue, &chip->refresh, msecs_to_jiffies(GB_REFRESH_MS));
	msleep(GB_FRAME_GAP_MS);
}

void gb_digit_chip_show(struct gb_digit_chip *chip, const u8 *masks, unsigned int percent)
{
	struct gb_digit_frame frame = {};

	for (unsigned int i = 0; i < chip->count; i++)
		frame.masks[chip->map[i]] = masks[i];
	if (memchr_inv(masks, 0, chip->count))
		frame.level = DIV_ROUND_UP(percent * chip->backend->levels, GB_BRIGHTNESS_MAX);

	spin_lock(&chip->lock);
	chip->frame = frame;
	spin_unlock(&chip->lock);
	mod_delayed_work(chip->queue, &chip->refresh, 0);
}

static void gb_digit_chip_stop(void *data)
{
	static const struct gb_digit_frame dark;
	struct gb_digit_chip *chip = data;

	cancel_delayed_work_sync(&chip->refresh);
	destroy_workqueue(chip->queue);
	gb_digit_chip_send(chip, &dark);
}

static int gb_digit_chip_read_map(struct gb_digit_chip *chip, struct fwnode_handle *node)
{
	int count = fwnode_property_count_u32(node, "digit-map");
	unsigned int digits = chip->backend->digits;
	unsigned long seen = 0;

	if (count < 1 || count > digits ||
	    fwnode_property_read_u32_array(node, "digit-map", chip->map, count))
		return gb_invalid(chip->dev, node, "digit-map must be 1 to %u numbers", digits);

	for (int i = 0; i < count; i++)
		if (chip->map[i] >= digits || __test_and_set_bit(chip->map[i], &seen))
			return gb_invalid(chip->dev, node,
					  "digit-map must have different numbers from 0 to %u",
					  digits - 1);
	chip->count = count;
	return 0;
}

int gb_digit_chip_get(struct gb_digit_chip *chip, struct gb_board *board,
		      struct fwnode_handle *node)
{
	int ret;

	chip->dev = board->dev;
	for (size_t i = 0; i < ARRAY_SIZE(gb_backends); i++)
		if (!strcmp(fwnode_get_name(node), gb_backends[i]->name))
			chip->backend = gb_backends[i];
	if (!chip->backend)
		return gb_invalid(chip->dev, node, "is no chip that the driver knows");

	ret = gb_digit_chip_read_map(chip, node) ?: chip->backend->get(chip, board, node);
	if (ret)
		return ret;

	/* A queue of its own holds up no lamp's work, and rests while the buses are suspended. */
	chip->queue = alloc_ordered_workqueue(GB_NAME "-digits", WQ_FREEZABLE);
	if (!chip->queue)
		return -ENOMEM;
	chip->bus_deadline = ktime_add_ms(ktime_get(), GB_BUS_WAIT_MS);
	spin_lock_init(&chip->lock);
	INIT_DELAYED_WORK(&chip->refresh, gb_digit_chip_refresh);
	return devm_add_action_or_reset(chip->dev, gb_digit_chip_stop, chip);
}
