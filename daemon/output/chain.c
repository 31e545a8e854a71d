// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/chain.h"

#include <errno.h>

static int pulse(struct line *line)
{
	return line_set(line, true) ?: line_set(line, false);
}

/* The output that is farthest from us goes first. After an error nothing is latched. */
static int shift_out(struct chain *chain, const struct wiring *wiring)
{
	bool levels[CHAIN_REGISTERS_MAX * 8] = {};
	int data = -1, ret = 0;

	for (int i = 0; i < wiring->count; i++) {
		const struct pin *pin = &wiring->wires[i].pin;

		if (wiring->wires[i].on_chain && pin->line < ARRAY_SIZE(levels))
			levels[pin->line] = chain->active[i] != !!(pin->flags & PIN_ACTIVE_LOW);
	}
	for (int output = wiring->registers * 8 - 1; output >= 0 && ret == 0; output--) {
		if (levels[output] != data)
			ret = line_set(chain->lines[CHAIN_DATA], levels[output]);
		data = levels[output];
		ret = ret ?: pulse(chain->lines[CHAIN_CLOCK]);
	}
	return ret ?: pulse(chain->lines[CHAIN_LATCH]);
}

int chain_open(struct chain *chain, const struct wiring *wiring, const struct wire **culprit)
{
	int ret = 0;

	if (chain->ready)
		return 0;
	for (int i = 0; i < CHAIN_WIRES && ret == 0; i++) {
		*culprit = wiring_find(wiring, WIRE_CHAIN, i);
		if (*culprit && !chain->lines[i])
			ret = line_request(&(*culprit)->pin, LINE_OUTPUT, &chain->lines[i]);
		else if (!*culprit && i != CHAIN_ENABLE)
			ret = -EIO;
	}
	if (ret < 0)
		return ret;
	/* The registers wake up with any contents, so they are enabled only once those are ours. */
	pthread_mutex_lock(&chain->lock);
	ret = shift_out(chain, wiring);
	if (ret == 0 && chain->lines[CHAIN_ENABLE])
		ret = line_set(chain->lines[CHAIN_ENABLE], true);
	chain->ready = ret == 0;
	pthread_mutex_unlock(&chain->lock);
	return ret;
}

int chain_write(struct chain *chain, const struct wiring *wiring, enum wire_role role,
		uint64_t bits)
{
	int ret;

	pthread_mutex_lock(&chain->lock);
	for (int i = 0; i < wiring->count; i++)
		if (wiring->wires[i].role == role)
			chain->active[i] = wire_is_in(&wiring->wires[i], bits);
	ret = chain->ready ? shift_out(chain, wiring) : 0;
	pthread_mutex_unlock(&chain->lock);
	return ret;
}

void chain_close(struct chain *chain)
{
	if (chain->lines[CHAIN_ENABLE])
		line_set(chain->lines[CHAIN_ENABLE], false);
	for (int i = 0; i < CHAIN_WIRES; i++)
		line_release(chain->lines[i]);
	*chain = CHAIN_CLOSED;
}
