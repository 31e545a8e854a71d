// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/mux.h"

static void deliver(struct input_mux *mux, enum input_kind kind, int index, int value,
		    int64_t time_us)
{
	struct input input = { .time_us = time_us, .kind = kind, .index = index, .value = value };

	if (mux->deliver)
		mux->deliver(mux->context, &input);
}

void input_mux_button(struct input_mux *mux, const void *source, enum button button, bool down,
		      int64_t time_us)
{
	const void *holder = mux->holders[button];

	if (down == (holder == source))
		return;
	time_us = max(time_us, mux->latest_us[button]);
	mux->latest_us[button] = time_us;
	mux->holders[button] = down ? source : NULL;
	if (holder)
		deliver(mux, INPUT_RELEASE, button, 0, time_us);
	if (down)
		deliver(mux, INPUT_PRESS, button, 0, time_us);
}

void input_mux_release_all(struct input_mux *mux, const void *source, int64_t time_us)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		input_mux_button(mux, source, button, false, time_us);
}

void input_mux_switch(struct input_mux *mux, enum switch_id id, bool on, int64_t time_us)
{
	bool was_on = (mux->toggled ^ SWITCHES_PLAYING) & BIT(id);

	if (on == was_on)
		return;
	mux->toggled ^= BIT(id);
	deliver(mux, INPUT_SWITCH, id, on, time_us);
}

void input_mux_pointer(struct input_mux *mux, int pixels, int64_t time_us)
{
	if (pixels)
		deliver(mux, INPUT_POINTER, 0, clamp(pixels, -POINTER_MAX, POINTER_MAX), time_us);
}

void input_mux_key_coin(struct input_mux *mux)
{
	if (mux->key_coin)
		mux->key_coin(mux->context);
}

void input_mux_pulses(struct input_mux *mux, const struct pulse_count *count)
{
	if (mux->pulses)
		mux->pulses(mux->context, count);
}
