// SPDX-License-Identifier: GPL-2.0-or-later
/* Lamps and the tally, as LED-class devices. */
#include <linux/leds.h>

#include "dt.h"
#include "gameboard.h"
#include "lost.h"
#include "outputs.h"

struct gb_led {
	struct led_classdev cdev;
	struct gb_outputs outputs;
	struct fwnode_handle *node;
	struct list_head list; /* in gb_board.leds */
};

/* Any context, for outputs that cannot sleep. */
static void gb_led_set(struct led_classdev *cdev, enum led_brightness brightness)
{
	struct gb_led *led = container_of(cdev, struct gb_led, cdev);

	gb_outputs_set(&led->outputs, brightness ? GB_OUTPUTS_ALL : 0);
}

/* From the LED core's work item, for outputs that can sleep. */
static int gb_led_set_blocking(struct led_classdev *cdev, enum led_brightness brightness)
{
	gb_led_set(cdev, brightness);
	return 0;
}

/* The LED core stops the trigger before it removes sysfs, where a writer could start another. */
static void gb_led_disable_sysfs(void *data)
{
	struct led_classdev *cdev = data;

	mutex_lock(&cdev->led_access);
	led_sysfs_disable(cdev);
	mutex_unlock(&cdev->led_access);
}

static int gb_led_get(struct gb_board *board, struct fwnode_handle *node)
{
	struct device *dev = board->dev;
	struct gb_led *led;
	int ret;

	if (!fwnode_property_present(node, "function"))
		return gb_invalid(dev, node, "function is missing");

	led = devm_kzalloc(dev, sizeof(*led), GFP_KERNEL);
	if (!led)
		return -ENOMEM;
	ret = gb_outputs_get(&led->outputs, board, node,
			     fwnode_property_read_bool(node, "active-low"));
	if (ret)
		return ret;

	led->node = fwnode_handle_get(node);
	list_add_tail(&led->list, &board->leds);
	return devm_add_action_or_reset(dev, gb_put_node, node);
}

static int gb_led_register(struct device *dev, struct gb_led *led)
{
	struct led_init_data naming = {
		.fwnode = led->node,
		.devicename = GB_NAME,
		.devname_mandatory = true,
	};
	int ret;

	led->cdev.max_brightness = 1;
	if (led->outputs.can_sleep)
		led->cdev.brightness_set_blocking = gb_led_set_blocking;
	else
		led->cdev.brightness_set = gb_led_set;

	if (fwnode_property_match_string(led->node, "default-state", "on") == 0) {
		led->cdev.brightness = 1;
		gb_led_set(&led->cdev, 1);
	}

	ret = devm_led_classdev_register_ext(dev, &led->cdev, &naming);
	if (ret)
		return gb_fail(dev, led->node, ret, "cannot register the LED");
	return devm_add_action_or_reset(dev, gb_led_disable_sysfs, &led->cdev);
}

int gb_leds_get(struct gb_board *board, struct fwnode_handle *node)
{
	return gb_get_child_parts(board, node, gb_led_get);
}

int gb_leds_register(struct gb_board *board)
{
	struct gb_led *led;

	list_for_each_entry(led, &board->leds, list) {
		int ret = gb_led_register(board->dev, led);

		if (ret)
			return ret;
	}
	return 0;
}
