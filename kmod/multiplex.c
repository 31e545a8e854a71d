// SPDX-License-Identifier: GPL-2.0-or-later
#include "multiplex.h"

#include <linux/string.h>

#include "compat.h"
#include "dt.h"

#define GB_FRAME_NS (NSEC_PER_SEC / 125)

/* A digit's transistor is slow to turn off, and would show a ghost of the next digit. */
#define GB_GAP_NS (50 * NSEC_PER_USEC)

/* Timer context. Segments change only at the end of a gap, while no digit is selected. */
static enum hrtimer_restart gb_multiplex_step(struct hrtimer *timer)
{
	struct gb_multiplex *multiplex = container_of(timer, struct gb_multiplex, timer);
	unsigned int count = multiplex->selects.count;
	unsigned int digit = multiplex->digit;
	u32 wait_ns;

	if (multiplex->lit) {
		gb_outputs_set(&multiplex->selects, 0);
		multiplex->digit = (digit + 1) % count;
		wait_ns = GB_GAP_NS;
	} else {
		gb_outputs_set(&multiplex->segments, READ_ONCE(multiplex->masks[digit]));
		gb_outputs_set(&multiplex->selects, BIT(digit));
		wait_ns = GB_FRAME_NS / count - GB_GAP_NS;
	}
	multiplex->lit = !multiplex->lit;

	/* Count from now, so that a late step cannot shorten the next one. */
	hrtimer_set_expires(timer, ktime_add_ns(ktime_get(), wait_ns));
	return HRTIMER_RESTART;
}

static void gb_multiplex_stop(void *data)
{
	struct gb_multiplex *multiplex = data;

	hrtimer_cancel(&multiplex->timer);
	gb_outputs_set(&multiplex->selects, 0);
	multiplex->lit = false;
}

void gb_multiplex_show(struct gb_multiplex *multiplex, const u8 *masks)
{
	bool blank = !memchr_inv(masks, 0, multiplex->selects.count);

	for (unsigned int i = 0; i < multiplex->selects.count; i++)
		WRITE_ONCE(multiplex->masks[i], masks[i]);

	if (blank)
		gb_multiplex_stop(multiplex);
	else if (!multiplex->running)
		hrtimer_start(&multiplex->timer, GB_GAP_NS, HRTIMER_MODE_REL);
	multiplex->running = !blank;
}

int gb_multiplex_get(struct gb_multiplex *multiplex, struct gb_board *board,
		     struct fwnode_handle *node, bool common_anode)
{
	struct device *dev = board->dev;
	int ret;

	ret = gb_outputs_get_lines(&multiplex->selects, board, node, "digit", false);
	if (ret)
		return ret;
	ret = gb_outputs_get_lines(&multiplex->segments, board, node, "segment", common_anode);
	if (ret)
		return ret;

	if (multiplex->selects.can_sleep || multiplex->segments.can_sleep)
		return gb_invalid(dev, node, "lines on an expander are too slow to multiplex");

	hrtimer_setup(&multiplex->timer, gb_multiplex_step, CLOCK_MONOTONIC, HRTIMER_MODE_REL);
	return devm_add_action_or_reset(dev, gb_multiplex_stop, multiplex);
}
