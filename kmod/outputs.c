// SPDX-License-Identifier: GPL-2.0-or-later
#include "outputs.h"

#include <linux/bitmap.h>

#include "chain.h"
#include "dt.h"
#include "lost.h"

void gb_outputs_set(struct gb_outputs *outputs, u64 lit)
{
	u64 levels = outputs->inverted ? ~lit : lit;
	DECLARE_BITMAP(bitmap, GB_OUTPUTS_MAX);

	bitmap_from_u64(bitmap, levels);
	if (outputs->chain)
		gb_chain_set(outputs->chain, outputs->chain_outputs, outputs->count, levels);
	else if (outputs->can_sleep)
		gpiod_set_array_value_cansleep(outputs->count, outputs->lines, NULL, bitmap);
	else
		gpiod_set_array_value(outputs->count, outputs->lines, NULL, bitmap);
}

/* A line may keep its level when it is released, so switch it off first. */
static void gb_outputs_off(void *outputs)
{
	gb_outputs_set(outputs, 0);
}

int gb_outputs_get_lines(struct gb_outputs *outputs, struct gb_board *board,
			 struct fwnode_handle *node, const char *prefix, bool inverted)
{
	enum gpiod_flags dark = inverted ? GPIOD_OUT_HIGH : GPIOD_OUT_LOW;
	int count;

	count = gb_get_lines(board, node, prefix, dark, outputs->lines, GB_OUTPUTS_MAX);
	if (count < 0)
		return count;

	outputs->count = count;
	outputs->inverted = inverted;
	for (int i = 0; i < count; i++)
		outputs->can_sleep |= gpiod_cansleep(outputs->lines[i]);
	return devm_add_action_or_reset(board->dev, gb_outputs_off, outputs);
}

static int gb_outputs_get_chained(struct gb_outputs *outputs, struct gb_board *board,
				  struct fwnode_handle *node, bool inverted)
{
	int count = fwnode_property_count_u32(node, "chain-outputs");
	struct device *dev = board->dev;

	if (!board->chain && !board->chain_lost)
		return gb_invalid(dev, node, "has chain-outputs, but the board has no chain");
	if (count < 1 || count > GB_OUTPUTS_MAX ||
	    fwnode_property_read_u32_array(node, "chain-outputs", outputs->chain_outputs, count))
		return gb_invalid(dev, node, "chain-outputs must be 1 to %d numbers",
				  GB_OUTPUTS_MAX);
	if (board->chain_lost)
		return gb_lose_part(board, node, "chain-outputs", 0, outputs->chain_outputs[0],
				    GB_LOSS_NO_CHAIN);

	for (int i = 0; i < count; i++) {
		u32 output = outputs->chain_outputs[i];
		int ret = gb_chain_claim(board->chain, output, inverted);

		if (ret)
			return gb_fail(dev, node, ret, "chain output %u is %s", output,
				       ret == -EBUSY ? "already in use" : "past the last register");
	}

	outputs->count = count;
	outputs->inverted = inverted;
	outputs->can_sleep = true;
	outputs->chain = board->chain;
	return devm_add_action_or_reset(dev, gb_outputs_off, outputs);
}

int gb_outputs_get(struct gb_outputs *outputs, struct gb_board *board, struct fwnode_handle *node,
		   bool inverted)
{
	static const char *const alternatives[] = { "gpios", "chain-outputs", NULL };
	int ret = gb_need_one_of(board->dev, node, alternatives);

	if (ret)
		return ret;
	if (fwnode_property_present(node, "gpios"))
		return gb_outputs_get_lines(outputs, board, node, NULL, inverted);
	return gb_outputs_get_chained(outputs, board, node, inverted);
}
