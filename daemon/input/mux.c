// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/mux.h"

static void deliver(struct merger *merger, enum input_kind kind, int index, int value,
		    int64_t time_us)
{
	struct input input = { .time_us = time_us, .kind = kind, .index = index, .value = value };

	merger->deliver(merger->context, &input);
}

void merger_button(struct merger *merger, const void *source, enum button button, bool down,
		   int64_t time_us)
{
	const void *holder = merger->holders[button];

	if (down == (holder == source))
		return;
	time_us = max(time_us, merger->latest_us[button]);
	merger->latest_us[button] = time_us;
	merger->holders[button] = down ? source : NULL;
	if (holder)
		deliver(merger, INPUT_RELEASE, button, 0, time_us);
	if (down)
		deliver(merger, INPUT_PRESS, button, 0, time_us);
}

void merger_release_all(struct merger *merger, const void *source, int64_t time_us)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		merger_button(merger, source, button, false, time_us);
}

void merger_switch(struct merger *merger, enum switch_id id, bool on, int64_t time_us)
{
	bool was_on = (merger->thrown ^ SWITCHES_PLAYING) & BIT(id);

	if (on == was_on)
		return;
	merger->thrown ^= BIT(id);
	deliver(merger, INPUT_SWITCH, id, on, time_us);
}

void merger_pointer(struct merger *merger, int pixels, int64_t time_us)
{
	if (pixels)
		deliver(merger, INPUT_POINTER, 0, clamp(pixels, -POINTER_MAX, POINTER_MAX),
			time_us);
}
