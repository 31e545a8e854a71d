// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/event_decoder.h"

#include <stdlib.h>

#include "core/scene.h"
#include "util/time.h"

#define KEY_REPEATED 2

/* More than a hand moves in one packet. The limit keeps the sums below from overflowing. */
#define PACKET_COUNTS_MAX 10000
#define PIXELS_PER_DETENT 12

/* A stick presses beyond half its travel, and lets go within a third. */
#define STICK_PRESS_PERCENT 50
#define STICK_RELEASE_PERCENT 33

/* Longer than a gap in a coin switch's bounce, and shorter than any between an acceptor's pulses. */
#define COIN_DEBOUNCE_US (20 * US_PER_MS)

int axis_side(const struct input_absinfo *range, int value, int before)
{
	int64_t travel = (int64_t)range->maximum - range->minimum;
	int64_t offset = 2 * (int64_t)value - range->maximum - range->minimum;
	int side = offset < 0 ? -1 : 1;
	int percent = side == before ? STICK_RELEASE_PERCENT : STICK_PRESS_PERCENT;

	return side * offset * 100 > travel * percent ? side : 0;
}

/* A bit for each of @player2's controls that is down. */
static unsigned int controls_down(const struct event_decoder *decoder, bool player2)
{
	unsigned int controls = 0;

	for (int i = 0; i < decoder->map.count; i++)
		if (decoder->states[i].down && decoder->map.bindings[i].player2 == player2)
			controls |= BIT(decoder->map.bindings[i].control);
	return controls;
}

static bool holds_all_four(const struct event_decoder *decoder, bool player2)
{
	unsigned int controls = controls_down(decoder, player2);

	return ((controls | controls >> CONTROL_BUTTON1) & BUTTONS_ALL) == BUTTONS_ALL;
}

/* Where several of the four buttons fire, holding them all must still leave the game. */
static unsigned int buttons_down(const struct event_decoder *decoder)
{
	const struct button_roles *roles = &decoder->mux->roles;
	unsigned int buttons = 0;

	if (roles->fire && !roles->menu && !roles->duel &&
	    (holds_all_four(decoder, false) || holds_all_four(decoder, true)))
		return BUTTONS_ALL;
	for (int i = 0; i < decoder->map.count; i++)
		buttons |= decoder->states[i].button;
	return buttons;
}

static unsigned int button_to_press(const struct event_decoder *decoder,
				    const struct key_binding *binding)
{
	const struct button_roles *roles = &decoder->mux->roles;
	bool leaning = controls_down(decoder, binding->player2) & BUTTONS_ALL << CONTROL_LEFT;
	enum player player = decoder->player;

	/* A stick that slips into a diagonal must not take a second step through a menu. */
	if (roles->menu && leaning && control_is_direction(binding->control))
		return 0;
	if (decoder->map.two_players)
		player = binding->player2 ? PLAYER_TWO : PLAYER_ONE;
	return control_button(roles, binding->control, player);
}

/* Several keys and axes may press one button, which is down until the last of them lets go. */
static void send_buttons(struct event_decoder *decoder, unsigned int pressed, int64_t time_us)
{
	unsigned int held = buttons_down(decoder), changed = (held ^ decoder->held) | pressed;

	decoder->held = held;
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (changed & BIT(button))
			input_mux_button(decoder->mux, decoder, button, held & BIT(button),
					 time_us);
}

static void set_down(struct event_decoder *decoder, int index, bool down, int64_t time_us)
{
	const struct key_binding *binding = &decoder->map.bindings[index];
	struct binding_state *state = &decoder->states[index];
	struct input_mux *mux = decoder->mux;

	if (state->down == down)
		return;
	state->button = down ? button_to_press(decoder, binding) : 0;
	state->down = down;
	if (!down)
		state->debounce_end_us = time_us + COIN_DEBOUNCE_US;
	else if (binding->control == CONTROL_COIN && time_us >= state->debounce_end_us)
		input_mux_key_coin(mux);
	else if (binding->control == CONTROL_SERVICE)
		input_mux_switch(mux, SWITCH_SERVICE, !(mux->toggled & BIT(SWITCH_SERVICE)),
				 time_us);
	send_buttons(decoder, state->button, time_us);
}

static int relative_hundredths(const struct event_decoder *decoder, const struct input_event *event)
{
	bool has_detents = decoder->map.kind == DEVICE_KNOB || event->code > REL_Z;
	int counts = clamp(event->value, -PACKET_COUNTS_MAX, PACKET_COUNTS_MAX);

	return counts * (has_detents ? PIXELS_PER_DETENT : 1) * decoder->pointer_percent;
}

/* The axis' whole travel crosses the field. A knob that jumps over half of it has rolled over. */
static int absolute_hundredths(const struct event_decoder *decoder, const struct input_event *event,
			       struct binding_state *state)
{
	const struct input_absinfo *range = libevdev_get_abs_info(decoder->device, event->code);
	int64_t travel = max((int64_t)range->maximum - range->minimum, (int64_t)1);
	int64_t moved = clamp((int64_t)event->value - state->position, -travel, travel);

	state->position = event->value;
	if (decoder->map.kind == DEVICE_KNOB && 2 * llabs(moved) > travel)
		moved += moved < 0 ? travel : -travel;
	return (int)(moved * FIELD_WIDTH * decoder->pointer_percent / travel);
}

static void move_paddle(struct event_decoder *decoder, int index, const struct input_event *event,
			int64_t time_us)
{
	int *hundredths = &decoder->pointer_hundredths;

	if (event->type == EV_REL)
		*hundredths += relative_hundredths(decoder, event);
	else
		*hundredths += absolute_hundredths(decoder, event, &decoder->states[index]);
	input_mux_pointer(decoder->mux, *hundredths / 100, time_us);
	*hundredths %= 100;
}

static bool is_down(const struct event_decoder *decoder, int index, const struct input_event *event)
{
	int side = decoder->map.bindings[index].side;

	if (event->type == EV_KEY)
		return event->value;
	return axis_side(libevdev_get_abs_info(decoder->device, event->code), event->value,
			 decoder->states[index].down ? side : 0) == side;
}

/* A stick can cross from side to side in one event, so releases go first. */
static void feed(struct event_decoder *decoder, const struct input_event *event,
		 unsigned int controls, int64_t time_us)
{
	int pressed = -1;

	if (event->type == EV_KEY && event->value == KEY_REPEATED)
		return;
	for (int i = 0; i < decoder->map.count; i++) {
		const struct key_binding *binding = &decoder->map.bindings[i];

		if (binding->type != event->type || binding->code != event->code ||
		    !(controls & BIT(binding->control)))
			continue;
		if (binding->control == CONTROL_PADDLE)
			move_paddle(decoder, i, event, time_us);
		else if (is_down(decoder, i, event))
			pressed = i;
		else
			set_down(decoder, i, false, time_us);
	}
	if (pressed >= 0)
		set_down(decoder, pressed, true, time_us);
}

void event_decoder_feed(struct event_decoder *decoder, const struct input_event *event,
			int64_t time_us)
{
	feed(decoder, event, ~BIT(CONTROL_UNUSED), time_us);
}

void event_decoder_feed_late(struct event_decoder *decoder, const struct input_event *event,
			     int64_t time_us)
{
	feed(decoder, event, BIT(CONTROL_COIN), time_us);
}

void event_decoder_configure(struct event_decoder *decoder, const char *driver,
			     const struct key_settings *settings, int pointer_percent,
			     int64_t now_us)
{
	input_mux_release_all(decoder->mux, decoder, now_us);
	decoder->held = 0;
	decoder->pointer_percent = pointer_percent;
	keymap_build(&decoder->map, decoder->device, driver, settings);
	for (int i = 0; i < decoder->map.count; i++)
		decoder->states[i] = (struct binding_state){
			.position = libevdev_get_event_value(decoder->device, EV_ABS,
							     decoder->map.bindings[i].code),
		};
}
