// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/keymap.h"

#define PRESET_CODES 4

/*
 * Up to four keys. If @first is a colour, a numbered button or a direction, they go to it and the
 * controls after it, one each. Otherwise they all go to @first.
 */
struct preset {
	unsigned int kinds; /* a bit for each that it applies to */
	enum control first;
	uint16_t codes[PRESET_CODES]; /* KEY_RESERVED leaves a control out */
	bool player2;
};

#define KEYBOARD BIT(DEVICE_KEYBOARD)
#define IPAC BIT(DEVICE_IPAC)
#define PICADE BIT(DEVICE_PICADE)
#define ENCODER BIT(DEVICE_ENCODER)
#define GAMEPAD BIT(DEVICE_GAMEPAD)
#define XBOX BIT(DEVICE_XBOX)
#define PADS (ENCODER | GAMEPAD | XBOX)
/* One device may be a keyboard, a mouse and a pad at once. */
#define ANY (KEYBOARD | IPAC | PICADE | PADS | BIT(DEVICE_MOUSE))

/* The first row that has a key decides it. */
/* clang-format off */
static const struct preset presets[] = {
	/* Coin 1 is left out, because an I-PAC also sends its 5 for Start 1 with button 1. */
	{ IPAC, CONTROL_COIN, { KEY_6 } },
	{ IPAC, CONTROL_CONFIRM, { KEY_1 } },
	{ IPAC, CONTROL_LEFT, { KEY_D, KEY_R, KEY_G, KEY_F }, true },
	{ IPAC, CONTROL_BUTTON1, { KEY_A, KEY_S, KEY_Q, KEY_W }, true },
	{ IPAC, CONTROL_CONFIRM, { KEY_2, KEY_I, KEY_K }, true },
	{ PICADE, CONTROL_COIN, { KEY_I } },
	{ PICADE, CONTROL_CONFIRM, { KEY_O } },

	{ ANY, CONTROL_LEFT, { KEY_LEFT, KEY_UP, KEY_RIGHT, KEY_DOWN } },
	{ ANY, CONTROL_BUTTON1, { KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT } },
	{ ANY, CONTROL_CONFIRM, { KEY_ENTER, KEY_Z, KEY_X } },
	{ ANY, CONTROL_BACK, { KEY_ESC } },
	{ ANY, CONTROL_YELLOW, { KEY_A, KEY_W, KEY_D, KEY_S } },
	{ ANY, CONTROL_YELLOW, { KEY_1, KEY_2, KEY_3, KEY_4 } },
	{ ANY, CONTROL_YELLOW, { KEY_KP4, KEY_KP8, KEY_KP6, KEY_KP2 } },
	{ ANY, CONTROL_RED, { BTN_LEFT } }, /* launches the ball */

	/* Buttons 1 to 10 of the two kinds of encoder. The last two are Select and Start. */
	{ PADS, CONTROL_BUTTON1, { BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, BTN_TOP } },
	{ ENCODER, CONTROL_CONFIRM, { BTN_TOP2, BTN_PINKIE, BTN_BASE, BTN_BASE2 } },
	{ ENCODER, CONTROL_BUTTON1, { BTN_A, BTN_B, BTN_C, BTN_X } },
	{ ENCODER, CONTROL_CONFIRM, { BTN_Y, BTN_Z, BTN_TL, BTN_TR } },
	{ ENCODER, CONTROL_BACK, { BTN_BASE3, BTN_TL2 } },
	{ ENCODER, CONTROL_CONFIRM, { BTN_BASE4, BTN_TR2 } },

	/* An Xbox pad's X is on the left, although BTN_X is another name for BTN_NORTH. */
	{ XBOX, CONTROL_YELLOW, { BTN_X } },
	{ XBOX, CONTROL_BUTTON2, { BTN_Y } },
	{ XBOX, CONTROL_LEFT,
	  { BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY4 } },
	{ PADS, CONTROL_YELLOW, { BTN_WEST, KEY_RESERVED, BTN_EAST } },
	{ PADS, CONTROL_BUTTON2, { BTN_NORTH, KEY_RESERVED, BTN_SOUTH } },
	{ PADS, CONTROL_LEFT, { BTN_DPAD_LEFT, BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN } },
	{ PADS, CONTROL_CONFIRM, { BTN_START } },
	{ PADS, CONTROL_BACK, { BTN_SELECT } },
};
/* clang-format on */

static const uint16_t sticks[][2] = { { ABS_X, ABS_Y }, { ABS_HAT0X, ABS_HAT0Y } };

struct builder {
	struct keymap *map;
	const struct libevdev *device;
	const struct key_settings *settings;
};

static void add(struct builder *builder, struct key_binding binding)
{
	struct keymap *map = builder->map;

	if (!libevdev_has_event_code(builder->device, binding.type, binding.code))
		return;
	for (int i = 0; i < map->count; i++)
		if (bindings_overlap(&map->bindings[i], &binding))
			return;
	map->bindings[map->count++] = binding;
	map->two_players |= binding.player2;
}

/* A keyboard's arrows are the four colours, since it may have been wired to four buttons. */
static void add_preset(struct builder *builder, struct key_binding binding)
{
	const struct key_settings *settings = builder->settings;
	bool colours = settings->preset == PRESET_COLOURS;

	if (control_is_direction(binding.control)) {
		colours |= builder->map->kind == DEVICE_KEYBOARD;
		binding.control = CONTROL_LEFT +
				  control_place(binding.control + settings->stick_rotation / 90);
	}
	if (colours && binding.control <= CONTROL_DOWN)
		binding.control = CONTROL_YELLOW + control_place(binding.control);
	add(builder, binding);
}

static void add_keys(struct builder *builder, const struct preset *preset)
{
	int step = preset->first <= CONTROL_DOWN;

	for (int i = 0; i < PRESET_CODES; i++)
		if (preset->codes[i] != KEY_RESERVED)
			add_preset(builder, (struct key_binding){ EV_KEY, preset->codes[i], 0,
								  preset->first + step * i,
								  preset->player2 });
}

static void add_stick(struct builder *builder, const uint16_t axes[2])
{
	for (int direction = 0; direction < BUTTON_COUNT; direction++)
		add_preset(builder, (struct key_binding){ EV_ABS, axes[direction % 2],
							  direction <= BUTTON_UP ? -1 : 1,
							  CONTROL_LEFT + direction });
}

static void add_paddle(struct builder *builder, uint16_t type, uint16_t first, uint16_t last)
{
	for (uint16_t code = first; code <= last; code++)
		add(builder, (struct key_binding){ type, code, 0, CONTROL_PADDLE });
}

static void add_presets(struct builder *builder)
{
	unsigned int kind = BIT(builder->map->kind);

	for (size_t i = 0; i < ARRAY_SIZE(presets); i++)
		if (presets[i].kinds & kind)
			add_keys(builder, &presets[i]);
	for (size_t i = 0; kind & PADS && i < ARRAY_SIZE(sticks); i++)
		add_stick(builder, sticks[i]);
	if (kind & ANY) {
		add_paddle(builder, EV_REL, REL_X, REL_X);
		add_paddle(builder, EV_REL, REL_DIAL, REL_DIAL);
	} else if (builder->map->kind == DEVICE_KNOB) {
		add_paddle(builder, EV_REL, 0, REL_MAX);
		add_paddle(builder, EV_ABS, 0, ABS_MAX);
	}
}

/*
 * Where player 2 has devices of their own, the p2_ lines are for those alone and come first there,
 * so two encoders that send the same codes can be wired differently.
 */
static void add_own(struct builder *builder)
{
	const struct key_settings *settings = builder->settings;
	const struct binding_list *own = &settings->own;
	bool shared = !*settings->player2;
	bool second = shared || device_matches(builder->device, settings->player2);

	for (int i = 0; second && i < own->count; i++) {
		struct key_binding binding = own->bindings[i];

		binding.player2 = shared;
		if (own->bindings[i].player2)
			add(builder, binding);
	}
	for (int i = 0; i < own->count; i++)
		if (!own->bindings[i].player2)
			add(builder, own->bindings[i]);
}

void keymap_build(struct keymap *map, const struct libevdev *device, const char *driver,
		  const struct key_settings *settings)
{
	struct builder builder = { map, device, settings };

	*map = (struct keymap){ .kind = device_kind_of(device, driver, settings) };
	if (map->kind < DEVICE_OTHER)
		return;
	add_own(&builder);
	if (settings->preset != PRESET_NONE)
		add_presets(&builder);
}

bool keymap_has_key(const struct keymap *map, unsigned int code)
{
	for (int i = 0; i < map->count; i++)
		if (map->bindings[i].type == EV_KEY && map->bindings[i].code == code)
			return true;
	return false;
}

bool keymap_has_control(const struct keymap *map, enum control control)
{
	for (int i = 0; i < map->count; i++)
		if (map->bindings[i].control == control)
			return true;
	return false;
}
