// SPDX-License-Identifier: GPL-2.0-or-later
/* The chain is no gpio_chip, because a module that consumed its own lines cannot be unloaded. */
#include "chain.h"

#include <linux/bitmap.h>
#include <linux/delay.h>
#include <linux/mutex.h>

#include "dt.h"
#include "gameboard.h"
#include "lost.h"

#define GB_REGISTERS_MAX 32
#define GB_CHAIN_OUTPUTS_MAX (GB_REGISTERS_MAX * BITS_PER_BYTE)

/* The chips are ten times as fast, but a cabinet's ribbon cable is not. */
#define GB_HALF_CLOCK_NS 250

struct gb_chain {
	struct gpio_desc *data, *clock, *latch, *enable;
	unsigned int length;
	DECLARE_BITMAP(claimed, GB_CHAIN_OUTPUTS_MAX);

	struct mutex lock; /* guards the wires, and what follows */
	DECLARE_BITMAP(levels, GB_CHAIN_OUTPUTS_MAX);
	bool enabled;
};

static void gb_chain_pulse(struct gpio_desc *line)
{
	ndelay(GB_HALF_CLOCK_NS);
	gpiod_set_value_cansleep(line, 1);
	ndelay(GB_HALF_CLOCK_NS);
	gpiod_set_value_cansleep(line, 0);
}

/* Shift out every bit, even if none changed: that also repairs what a spike has garbled. */
static void gb_chain_send(struct gb_chain *chain)
{
	lockdep_assert_held(&chain->lock);

	for (unsigned int output = chain->length; output--;) {
		gpiod_set_value_cansleep(chain->data, test_bit(output, chain->levels));
		gb_chain_pulse(chain->clock);
	}
	gb_chain_pulse(chain->latch);
}

void gb_chain_set(struct gb_chain *chain, const u32 *outputs, unsigned int count, u64 levels)
{
	mutex_lock(&chain->lock);
	for (unsigned int i = 0; i < count; i++)
		__assign_bit(outputs[i], chain->levels, levels & BIT_ULL(i));
	if (chain->enabled)
		gb_chain_send(chain);
	mutex_unlock(&chain->lock);
}

int gb_chain_claim(struct gb_chain *chain, u32 output, bool level)
{
	if (output >= chain->length)
		return -ERANGE;
	if (__test_and_set_bit(output, chain->claimed))
		return -EBUSY;
	gb_chain_set(chain, &output, 1, level);
	return 0;
}

void gb_chain_enable(struct gb_chain *chain)
{
	mutex_lock(&chain->lock);
	chain->enabled = true;
	gb_chain_send(chain);
	gpiod_set_value_cansleep(chain->enable, 1);
	mutex_unlock(&chain->lock);
}

static void gb_chain_disable(void *data)
{
	struct gb_chain *chain = data;

	gpiod_set_value_cansleep(chain->enable, 0);
}

static int gb_chain_get_lines(struct gb_board *board, struct fwnode_handle *node,
			      struct gb_chain *chain)
{
	int ret = 0;

	/* Disable the outputs first, as the registers power up with random contents. */
	if (fwnode_property_present(node, "enable-gpios"))
		ret = gb_get_lines(board, node, "enable", GPIOD_OUT_LOW, &chain->enable, 1);
	if (ret >= 0)
		ret = gb_get_lines(board, node, "data", GPIOD_OUT_LOW, &chain->data, 1);
	if (ret >= 0)
		ret = gb_get_lines(board, node, "clock", GPIOD_OUT_LOW, &chain->clock, 1);
	if (ret >= 0)
		ret = gb_get_lines(board, node, "latch", GPIOD_OUT_LOW, &chain->latch, 1);
	return min(ret, 0);
}

int gb_chain_get(struct gb_board *board, struct fwnode_handle *node)
{
	static const struct gb_number number = { "registers-number", 1, GB_REGISTERS_MAX };
	struct device *dev = board->dev;
	struct gb_chain *chain;
	u32 registers;
	int ret;

	ret = gb_read_number(dev, node, &number, &registers);
	if (ret)
		return ret;

	chain = devm_kzalloc(dev, sizeof(*chain), GFP_KERNEL);
	if (!chain)
		return -ENOMEM;
	mutex_init(&chain->lock);
	chain->length = registers * BITS_PER_BYTE;

	ret = gb_chain_get_lines(board, node, chain);
	board->chain_lost = ret == GB_PART_LOST;
	if (ret)
		return ret;

	board->chain = chain;
	return devm_add_action_or_reset(dev, gb_chain_disable, chain);
}
