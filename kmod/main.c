// SPDX-License-Identifier: GPL-2.0-or-later
/* A panel of buttons, LEDs, seven-segment digits and a speaker, on GPIO lines. */
#include <linux/mod_devicetable.h>
#include <linux/module.h>
#include <linux/platform_device.h>

#include "chain.h"
#include "dt.h"
#include "gameboard.h"

/*
 * The chain comes first, as the others may be wired to it. The buttons come last, so that
 * whoever sees their input device appear finds the whole board.
 */
static const struct gb_part {
	const char *name;
	int (*probe)(struct gb_board *board, struct fwnode_handle *node);
} gb_parts[] = {
	{ .name = "chain", .probe = gb_chain_probe },
	{ .name = "leds", .probe = gb_leds_probe },
	{ .name = "digits", .probe = gb_digits_probe },
	{ .name = "speaker", .probe = gb_speaker_probe },
	{ .name = "buttons", .probe = gb_buttons_probe },
};

/* Returns how many parts the board has, besides the chain, which is only wiring. */
static int gb_probe_parts(struct gb_board *board)
{
	int found = 0;

	for (size_t i = 0; i < ARRAY_SIZE(gb_parts); i++) {
		struct fwnode_handle *node;
		int ret = 0;

		node = device_get_named_child_node(board->dev, gb_parts[i].name);
		if (fwnode_device_is_available(node)) {
			ret = gb_parts[i].probe(board, node);
			found += gb_parts[i].probe != gb_chain_probe;
		}
		fwnode_handle_put(node);
		if (ret)
			return ret;
	}
	return found;
}

static int gb_probe(struct platform_device *pdev)
{
	struct device *dev = &pdev->dev;
	struct gb_board *board;
	int found;

	board = devm_kzalloc(dev, sizeof(*board), GFP_KERNEL);
	if (!board || !devres_open_group(dev, pdev, GFP_KERNEL))
		return -ENOMEM;
	board->dev = dev;
	platform_set_drvdata(pdev, board);

	found = gb_probe_parts(board);
	if (found < 0)
		return found;
	if (!found)
		return gb_invalid(dev, dev_fwnode(dev), "has no buttons, leds, digits or speaker");

	if (board->chain)
		gb_chain_enable(board->chain);
	return 0;
}

/* A halted host still powers its pins. Undoing the probe leaves them dark, with no timer left. */
static void gb_shutdown(struct platform_device *pdev)
{
	devres_release_group(&pdev->dev, pdev);
}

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
	},
};
module_platform_driver(gb_driver);

MODULE_DESCRIPTION("Buttons, LEDs, seven-segment digits and a speaker on GPIO lines");
MODULE_LICENSE("GPL");
