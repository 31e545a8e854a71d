// SPDX-License-Identifier: GPL-2.0-or-later
/* A panel of buttons, LEDs, seven-segment digits, a speaker and relays, on GPIO lines. */
#include <linux/mod_devicetable.h>
#include <linux/module.h>
#include <linux/platform_device.h>

#include "buttons.h"
#include "chain.h"
#include "dt.h"
#include "gameboard.h"
#include "lost.h"

/*
 * The buttons come first, so that they win a line that the tree gives to two parts. The chain
 * comes before the parts that may be wired to it.
 */
static const struct gb_part {
	const char *name;
	int (*get)(struct gb_board *board, struct fwnode_handle *node);
} gb_parts[] = {
	{ .name = "buttons", .get = gb_buttons_get }, { .name = "chain", .get = gb_chain_get },
	{ .name = "leds", .get = gb_leds_get },	      { .name = "digits", .get = gb_digits_get },
	{ .name = "speaker", .get = gb_speaker_get }, { .name = "relays", .get = gb_relays_get },
};

static int gb_get_parts(struct gb_board *board)
{
	bool found = false;

	for (size_t i = 0; i < ARRAY_SIZE(gb_parts); i++) {
		struct fwnode_handle *node;
		int ret = 0;

		node = device_get_named_child_node(board->dev, gb_parts[i].name);
		if (fwnode_device_is_available(node)) {
			ret = gb_get_part(board, node, gb_parts[i].get);
			found |= gb_parts[i].get != gb_chain_get;
		}
		fwnode_handle_put(node);
		if (ret)
			return ret;
	}
	if (!found)
		return gb_invalid(board->dev, dev_fwnode(board->dev),
				  "has no buttons, leds, digits, speaker or relays");
	return 0;
}

/* The buttons come last, so that whoever sees their input device appear finds every part. */
static int gb_register_parts(struct gb_board *board)
{
	int ret;

	ret = gb_leds_register(board);
	if (ret)
		return ret;
	ret = gb_digits_register(board);
	if (ret)
		return ret;
	ret = gb_speaker_register(board);
	if (ret)
		return ret;
	if (board->chain)
		gb_chain_enable(board->chain);
	ret = gb_relays_register(board);
	if (ret)
		return ret;
	return gb_buttons_register(board);
}

static int gb_probe(struct platform_device *pdev)
{
	struct device *dev = &pdev->dev;
	struct gb_board *board;

	board = devm_kzalloc(dev, sizeof(*board), GFP_KERNEL);
	if (!board || !devres_open_group(dev, pdev, GFP_KERNEL))
		return -ENOMEM;
	board->dev = dev;
	INIT_LIST_HEAD(&board->leds);
	INIT_LIST_HEAD(&board->relays);
	platform_set_drvdata(pdev, board);

	return gb_get_parts(board) ?: gb_register_parts(board);
}

/* A halted host still powers its pins. Undoing the probe leaves them dark, with no timer left. */
static void gb_shutdown(struct platform_device *pdev)
{
	devres_release_group(&pdev->dev, pdev);
}

static ssize_t lost_parts_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_board *board = dev_get_drvdata(dev);

	return strscpy(buf, board->lost_parts, PAGE_SIZE);
}
static DEVICE_ATTR_RO(lost_parts);

static struct attribute *gb_board_attrs[] = {
	&dev_attr_lost_parts.attr,
	NULL,
};
ATTRIBUTE_GROUPS(gb_board);

static int gb_suspend(struct device *dev)
{
	gb_relays_suspend(dev_get_drvdata(dev));
	return 0;
}

static int gb_resume(struct device *dev)
{
	struct gb_board *board = dev_get_drvdata(dev);

	if (board->buttons)
		gb_buttons_resume(board->buttons);
	return 0;
}

static DEFINE_SIMPLE_DEV_PM_OPS(gb_pm_ops, gb_suspend, gb_resume);

static const struct of_device_id gb_of_match[] = {
	{ .compatible = "gpio-gameboard" },
	{},
};
MODULE_DEVICE_TABLE(of, gb_of_match);

static struct platform_driver gb_driver = {
	.probe = gb_probe,
	.shutdown = gb_shutdown,
	.driver = {
		.name = GB_NAME,
		.of_match_table = gb_of_match,
		.dev_groups = gb_board_groups,
		.pm = pm_sleep_ptr(&gb_pm_ops),
	},
};
module_platform_driver(gb_driver);

MODULE_DESCRIPTION("Buttons, LEDs, seven-segment digits, a speaker and relays on GPIO lines");
MODULE_LICENSE("GPL");
