// SPDX-License-Identifier: GPL-2.0-or-later
/* Controllers as they describe themselves, from their events to a real cabinet. */
#include <stdlib.h>
#include <string.h>

#include "config/settings.h"
#include "input/learner.h"
#include "input/players.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

#define DEVICES_MAX 4

struct codes {
	unsigned int type, first, last;
};

struct model {
	const char *name;
	int bus, vendor;
	struct codes codes[8];
	const char *driver;
};

#define ALL_KEYS                             \
	{                                    \
		EV_KEY, KEY_ESC, KEY_COMPOSE \
	}
#define STICK                                \
	{ EV_ABS, ABS_X, ABS_RZ },           \
	{                                    \
		EV_ABS, ABS_HAT0X, ABS_HAT0Y \
	}
#define PAD_KEYS                                            \
	{ EV_KEY, BTN_A, BTN_B }, { EV_KEY, BTN_X, BTN_Y }, \
	{                                                   \
		EV_KEY, BTN_SELECT, BTN_MODE                \
	}

/* clang-format off */
static const struct model keyboard = { "USB Keyboard", BUS_USB, 0x046d, { ALL_KEYS } };
static const struct model ipac = { "Ultimarc I-PAC 2", BUS_USB, 0xd209, { ALL_KEYS } };
static const struct model picade = { "gpio_keys", BUS_HOST, 1, {
	{ EV_KEY, KEY_UP, KEY_DOWN }, { EV_KEY, KEY_ENTER, KEY_LEFTCTRL }, { EV_KEY, KEY_I, KEY_O },
	{ EV_KEY, KEY_LEFTSHIFT, KEY_X }, { EV_KEY, KEY_LEFTALT, KEY_SPACE },
	{ EV_KEY, KEY_POWER, KEY_POWER } } };
static const struct model joystick = { "DragonRise Inc.   Generic   USB  Joystick  ", BUS_USB, 0x79,
	{ { EV_KEY, BTN_TRIGGER, BTN_BASE6 }, STICK } };
static const struct model encoder = { "Arcade Gamepad", BUS_USB, 0x16c0,
	{ { EV_KEY, BTN_A, BTN_THUMBR }, STICK } };
static const struct model xbox = { "Microsoft X-Box 360 pad", BUS_USB, 0x045e, { PAD_KEYS, STICK } };
static const struct model mat = { "Dance pad", BUS_USB, 0x0c12,
	{ PAD_KEYS, { EV_KEY, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY4 } }, "xpad" };
static const struct model sony = { "Wireless Controller", BUS_USB, 0x054c, { PAD_KEYS, STICK } };
static const struct model dial = { "rotary@4", BUS_HOST, 0, { { EV_REL, REL_X, REL_X } } };
static const struct model knob = { "rotary@4", BUS_HOST, 0, { { EV_ABS, ABS_X, ABS_X } } };
static const struct model mouse = { "Mouse", BUS_USB, 1,
	{ { EV_REL, REL_X, REL_Y }, { EV_KEY, BTN_LEFT, BTN_LEFT } } };
static const struct model goodix = { "Goodix Capacitive TouchScreen", BUS_I2C, 0x416, {
	{ EV_KEY, BTN_TOUCH, BTN_TOUCH }, { EV_KEY, KEY_F1, KEY_F6 },
	{ EV_KEY, KEY_LEFTMETA, KEY_LEFTMETA }, { EV_ABS, ABS_X, ABS_Y } } };
static const struct model scanner = { "Symbol Technologies, Inc, 2008 Symbol Bar Code Scanner",
	BUS_USB, 0x05e0, { ALL_KEYS } };
static const struct model power = { "pwr_button", BUS_HOST, 1, { { EV_KEY, KEY_POWER, KEY_POWER } } };
/* clang-format on */

static struct {
	struct visitor *visitor;
	struct settings *settings;
	struct input_mux mux;
	struct event_decoder *decoders[DEVICES_MAX];
	size_t count;
	char heard[256];
	int pixels, coins;
} rig;

static void follow_view(void)
{
	struct cabinet_status status = cabinet_status(rig.visitor->cabinet);

	rig.mux.roles = button_roles_of(&status);
}

static void on_input(void *context, const struct input *input)
{
	size_t length = strlen(rig.heard);

	if (input->kind == INPUT_POINTER)
		rig.pixels += input->value;
	else if (input->kind != INPUT_SWITCH)
		snprintf(rig.heard + length, sizeof(rig.heard) - length, "%c%d ",
			 input->kind == INPUT_PRESS ? '+' : '-', input->index);
	if (context) {
		cabinet_input(rig.visitor->cabinet, input);
		follow_view();
	}
}

static void on_coin(void *context)
{
	rig.coins++;
}

static int set_up(void **state)
{
	memset(&rig, 0, sizeof(rig));
	rig.settings = settings_new();
	rig.mux = (struct input_mux){ on_input, NULL, on_coin };
	return visitor_arrive((void **)&rig.visitor);
}

static void unplug_all(void)
{
	while (rig.count) {
		struct event_decoder *decoder = rig.decoders[--rig.count];

		input_mux_release_all(&rig.mux, decoder, rig.visitor->now_us);
		libevdev_free((struct libevdev *)decoder->device);
		free(decoder);
	}
}

static int tear_down(void **state)
{
	unplug_all();
	settings_free(rig.settings);
	return visitor_leave((void **)&rig.visitor);
}

static void configure(const char *lines)
{
	FILE *file = fmemopen((void *)lines, strlen(lines), "r");

	assert_int_equal(conf_read(&rig.settings->schema, rig.settings, file, "test",
				   &(struct error_listener){}),
			 0);
	fclose(file);
}

static struct event_decoder *plug_in_at(const struct model *model, const char *port)
{
	static const struct input_absinfo stick = { .maximum = 255 };
	static const struct input_absinfo hat = { .minimum = -1, .maximum = 1 };
	static const struct input_absinfo steps = { .maximum = 24 };
	struct event_decoder *decoder = calloc(1, sizeof(*decoder));
	struct libevdev *device = libevdev_new();

	libevdev_set_name(device, model->name);
	libevdev_set_phys(device, port);
	libevdev_set_id_bustype(device, model->bus);
	libevdev_set_id_vendor(device, model->vendor);
	for (const struct codes *codes = model->codes; codes->type; codes++) {
		const void *range = codes->first == ABS_HAT0X ? &hat : &stick;

		range = model == &knob ? &steps : range;
		for (unsigned int code = codes->first; code <= codes->last; code++)
			libevdev_enable_event_code(device, codes->type, code,
						   codes->type == EV_ABS ? range : NULL);
	}
	*decoder = (struct event_decoder){ &rig.mux, device };
	event_decoder_configure(decoder, model->driver ?: "", &rig.settings->keys, 100, 0);
	rig.decoders[rig.count++] = decoder;
	players_assign(rig.decoders, rig.count, rig.settings->keys.player2);
	return decoder;
}

static struct event_decoder *plug_in(const struct model *model)
{
	unplug_all();
	return plug_in_at(model, "usb-1.1/input0");
}

static void emit(struct event_decoder *decoder, int type, int code, int value)
{
	struct input_event event = { .type = type, .code = code, .value = value };

	event_decoder_feed(decoder, &event, rig.visitor->now_us);
}

static void tap(struct event_decoder *decoder, int code)
{
	emit(decoder, EV_KEY, code, 1);
	visitor_wait_ms(rig.visitor, 50);
	emit(decoder, EV_KEY, code, 0);
	visitor_wait_ms(rig.visitor, 50);
}

static const char *take_heard(void)
{
	static char heard[sizeof(rig.heard)];

	memcpy(heard, rig.heard, sizeof(heard));
	*rig.heard = '\0';
	return heard;
}

static char take_press(void)
{
	const char *heard = take_heard();

	assert_int_equal(strlen(heard), *heard ? strlen("+0 -0 ") : 0);
	return *heard ? heard[1] : '.';
}

/* The button that each of the keys presses, or a dot. */
#define PRESSES(decoder, ...) presses(decoder, (int[]){ __VA_ARGS__, 0 })

static const char *presses(struct event_decoder *decoder, const int *codes)
{
	static char buttons[16];
	size_t count = 0;

	for (; codes[count]; count++) {
		tap(decoder, codes[count]);
		buttons[count] = take_press();
	}
	buttons[count] = '\0';
	return buttons;
}

/* The same for left, up, right and down. */
static const char *leans(struct event_decoder *decoder)
{
	static char buttons[BUTTON_COUNT + 1];

	for (int way = 0; way < BUTTON_COUNT; way++) {
		emit(decoder, EV_ABS, ABS_X + way % 2, way < 2 ? 0 : 255);
		emit(decoder, EV_ABS, ABS_X + way % 2, 128);
		buttons[way] = take_press();
	}
	return buttons;
}

/* NULL for the menu. The cabinet then stays as it is, whatever is pressed. */
static void show(const char *game)
{
	if (game) {
		visitor_start(rig.visitor, game, "classic");
	} else {
		cabinet_attract(rig.visitor->cabinet, rig.visitor->now_us);
		visitor_tap(rig.visitor, CONFIRM);
	}
	follow_view();
}

#define ARROWS KEY_LEFT, KEY_UP, KEY_RIGHT, KEY_DOWN
#define MAME_BUTTONS KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT

static void a_stick_steers_while_its_buttons_fire_and_confirm(void **state)
{
	static const struct {
		const char *game, *stick, *buttons, *start_and_back;
	} views[] = {
		{ NULL, "0022", "3133", "31" },	      { "simon", "0123", "0123", ".." },
		{ "snake", "0123", "0123", ".." },    { "arkanoid", "0.2.", "1111", "1." },
		{ "flyshoot", "0.2.", "3133", "3." },
	};

	for (size_t i = 0; i < ARRAY_SIZE(views); i++) {
		show(views[i].game);
		assert_string_equal(PRESSES(plug_in(&ipac), ARROWS), views[i].stick);
		assert_string_equal(PRESSES(plug_in(&ipac), KEY_D, KEY_R, KEY_G, KEY_F),
				    views[i].stick);
		assert_string_equal(PRESSES(plug_in(&picade), ARROWS), views[i].stick);
		assert_string_equal(leans(plug_in(&joystick)), views[i].stick);
		assert_string_equal(leans(plug_in(&encoder)), views[i].stick);
		assert_string_equal(leans(plug_in(&xbox)), views[i].stick);
		assert_string_equal(PRESSES(plug_in(&mat), BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY3,
					    BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY4),
				    views[i].stick);

		assert_string_equal(PRESSES(plug_in(&ipac), MAME_BUTTONS), views[i].buttons);
		assert_string_equal(PRESSES(plug_in(&picade), MAME_BUTTONS), views[i].buttons);
		assert_string_equal(PRESSES(plug_in(&keyboard), MAME_BUTTONS), views[i].buttons);
		assert_string_equal(PRESSES(plug_in(&joystick), 0x120, 0x121, 0x122, 0x123),
				    views[i].buttons);
		assert_string_equal(PRESSES(plug_in(&encoder), 0x130, 0x131, 0x132, 0x133),
				    views[i].buttons);

		assert_string_equal(PRESSES(plug_in(&ipac), KEY_1, KEY_ESC),
				    views[i].start_and_back);
		assert_string_equal(PRESSES(plug_in(&joystick), 0x129, 0x128),
				    views[i].start_and_back);
		assert_string_equal(PRESSES(plug_in(&xbox), BTN_START, BTN_SELECT),
				    views[i].start_and_back);
	}
}

/* Left and right with no up between them leave the other two buttons for actions. */
static void every_mode_that_only_steers_sideways_names_its_fire_button(void **state)
{
	for (int game = 0; game < game_count; game++)
		for (int mode = 0; mode < games[game]->mode_count; mode++) {
			const struct instructions *own = games[game]->modes[mode].instructions;

			assert_int_equal(own->fire != 0,
					 strcmp(own->buttons[0]->key, "left") == 0 &&
						 strcmp(own->buttons[1]->key, "up") != 0);
		}
}

static void keyboards_and_the_faces_of_pads_keep_their_colours(void **state)
{
	static const char *const names[] = { NULL, "simon", "flyshoot" };

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		show(names[i]);
		assert_string_equal(PRESSES(plug_in(&keyboard), ARROWS, KEY_A, KEY_W, KEY_D, KEY_S),
				    "01230123");
		assert_string_equal(PRESSES(plug_in(&keyboard), KEY_1, KEY_2, KEY_3, KEY_4, KEY_KP4,
					    KEY_KP8, KEY_KP6, KEY_KP2),
				    "01230123");
		assert_string_equal(
			PRESSES(plug_in(&sony), BTN_WEST, BTN_NORTH, BTN_EAST, BTN_SOUTH), "0123");
		assert_string_equal(PRESSES(plug_in(&xbox), BTN_X, BTN_Y, BTN_B, BTN_A), "0123");
		assert_string_equal(PRESSES(plug_in(&mouse), BTN_LEFT), "1");
	}
}

static void a_preset_makes_every_controller_four_colours(void **state)
{
	configure("[keys]\npreset = colours");
	show(NULL);
	assert_string_equal(leans(plug_in(&joystick)), "0123");
	assert_string_equal(PRESSES(plug_in(&joystick), 0x120, 0x121, 0x122, 0x123), "0123");
	assert_string_equal(PRESSES(plug_in(&ipac), ARROWS, KEY_1, KEY_2, KEY_A, KEY_W),
			    "01230101");
	configure("preset = mame");
	assert_string_equal(PRESSES(plug_in(&keyboard), ARROWS), "0022");
	configure("preset = none\nblue = b");
	assert_string_equal(PRESSES(plug_in(&keyboard), KEY_LEFT, KEY_B), ".3");
	assert_true(keymap_wants_device(&plug_in(&mouse)->map));
}

static void the_settings_map_keys_and_axes_and_turn_a_stick(void **state)
{
	struct event_decoder *pad;

	configure("[keys]\nstick_rotation = 90");
	assert_string_equal(leans(plug_in(&joystick)), "1230");
	assert_string_equal(PRESSES(plug_in(&picade), ARROWS), "1230");
	configure("left = ABS_X-\nblue = ABS_Z+, BTN_TRIGGER\nunused = ABS_Y\npaddle = REL_Y");
	pad = plug_in(&joystick);
	assert_string_equal(leans(pad), "0.3.");
	assert_string_equal(PRESSES(pad, BTN_TRIGGER, BTN_THUMB), "31");
	emit(pad, EV_ABS, ABS_Z, 255);
	emit(pad, EV_ABS, ABS_Z, 0);
	assert_string_equal(take_heard(), "+3 -3 ");
	emit(plug_in(&mouse), EV_REL, REL_Y, 7);
	assert_int_equal(rig.pixels, 7);
}

static void a_button_is_down_until_its_last_key_lets_go_in_any_view(void **state)
{
	struct event_decoder *keys = plug_in(&keyboard);

	emit(keys, EV_KEY, KEY_LEFT, 1);
	tap(keys, KEY_A);
	emit(keys, EV_KEY, KEY_LEFTCTRL, 1);
	emit(keys, EV_KEY, KEY_LEFT, 0);
	show(NULL);
	emit(keys, EV_KEY, KEY_LEFTCTRL, 2);
	assert_string_equal(take_heard(), "+0 ");
	emit(keys, EV_KEY, KEY_LEFTCTRL, 0);
	assert_string_equal(take_heard(), "-0 ");
}

static void a_diagonal_takes_one_step_through_a_menu(void **state)
{
	struct event_decoder *stick = plug_in(&joystick);

	show(NULL);
	emit(stick, EV_ABS, ABS_X, 255);
	emit(stick, EV_ABS, ABS_Y, 0);
	emit(stick, EV_ABS, ABS_Y, 128);
	emit(stick, EV_ABS, ABS_X, 0);
	assert_string_equal(take_heard(), "+2 -2 +0 ");
}

static void an_encoder_alone_starts_and_leaves_a_game(void **state)
{
	struct event_decoder *stick = plug_in(&joystick);
	static const char *const names[] = { "snake", "arkanoid", "flyshoot" };

	rig.mux.context = &rig;
	follow_view();
	for (int i = 0; i < 4; i++)
		tap(stick, BTN_TRIGGER);
	assert_int_equal(visitor_view(rig.visitor), VIEW_GAME);
	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		show(names[i]);
		visitor_flip(rig.visitor, SWITCH_START, false);
		for (int button = 0; button < BUTTON_COUNT; button++)
			emit(stick, EV_KEY, BTN_TRIGGER + button, 1);
		visitor_wait_ms(rig.visitor, 2100);
		follow_view();
		for (int button = 0; button < BUTTON_COUNT; button++)
			emit(stick, EV_KEY, BTN_TRIGGER + button, 0);
		assert_int_equal(visitor_view(rig.visitor), VIEW_MENU);
		assert_int_equal(stick->held, 0);
	}
}

static void a_key_opens_the_service_menu_whose_test_shows_each_colour(void **state)
{
	struct event_decoder *keys;

	configure("service = F2");
	keys = plug_in(&ipac);
	rig.mux.context = &rig;
	tap(keys, KEY_F2);
	assert_int_equal(visitor_view(rig.visitor), VIEW_SERVICE);
	assert_string_equal(PRESSES(keys, KEY_LEFTCTRL, MAME_BUTTONS), "30123");
	tap(keys, KEY_F2);
	assert_int_equal(visitor_view(rig.visitor), VIEW_ATTRACT);
}

static void in_a_duel_neither_player_reaches_the_others_buttons(void **state)
{
	struct event_decoder *first = plug_in(&ipac), *second;

	rig.mux.roles = (struct button_roles){ .duel = true };
	assert_string_equal(PRESSES(first, ARROWS, MAME_BUTTONS), "0.1.0111");
	assert_string_equal(PRESSES(first, KEY_D, KEY_G, KEY_A, KEY_S), "2323");

	unplug_all();
	second = plug_in_at(&joystick, "usb-1.10/input0");
	assert_string_equal(PRESSES(second, 0x120, 0x121, 0x122, 0x123), "0123");
	plug_in_at(&keyboard, "usb-1.1/input0");
	first = plug_in_at(&joystick, "usb-1.9/input0");
	assert_string_equal(leans(first), "0.1.");
	assert_string_equal(leans(second), "2.3.");
	assert_string_equal(PRESSES(second, 0x120, 0x121, 0x122, 0x123), "2333");

	visitor_start(rig.visitor, "arkanoid", "duel");
	follow_view();
	assert_string_equal(leans(first), ".0.1");
	assert_string_equal(leans(second), ".2.3");
}

static void the_settings_say_who_player_2_is(void **state)
{
	struct event_decoder *first, *second;

	rig.mux.roles = (struct button_roles){ .duel = true };
	configure("left = q\np2_left = j\np2_right = l");
	assert_string_equal(PRESSES(plug_in(&keyboard), KEY_Q, KEY_J, KEY_L), "023");

	configure("player2 = usb-1.1/*\np2_left = ABS_X+\np2_right = ABS_X-");
	second = plug_in(&joystick);
	first = plug_in_at(&joystick, "usb-1.2/input0");
	assert_string_equal(leans(first), "0.1.");
	assert_string_equal(leans(second), "3.2.");
	assert_string_equal(PRESSES(second, BTN_TRIGGER), "2");
}

static bool is_taken(const struct model *model)
{
	return keymap_wants_device(&plug_in(model)->map);
}

static void the_systems_devices_are_left_to_it(void **state)
{
	configure("left = ABS_X-");
	assert_false(is_taken(&goodix) || is_taken(&scanner) || is_taken(&power));
	configure("grab_readers = on");
	assert_true(is_taken(&scanner));
	configure("ignore = Symbol Technologies, Inc, 2008 Symbol Bar Code Scanner");
	assert_false(is_taken(&scanner));
	assert_true(is_taken(&joystick));
	configure("ignore = dragonrise inc. generic usb joystick, 046D:*");
	assert_false(is_taken(&joystick) || is_taken(&keyboard));
	assert_true(is_taken(&ipac));
}

static void a_rotary_encoder_moves_the_paddle_on_either_type_of_axis(void **state)
{
	struct event_decoder *turning;

	emit(plug_in(&dial), EV_REL, REL_X, -2);
	assert_int_equal(rig.pixels, -24);

	rig.pixels = 0;
	turning = plug_in(&knob);
	for (int step = 1; step <= 24; step++)
		emit(turning, EV_ABS, ABS_X, step % 24);
	assert_in_range(rig.pixels, FIELD_WIDTH - 1, FIELD_WIDTH);
}

static void a_coin_key_counts_once_and_the_shifted_start_gives_none(void **state)
{
	struct event_decoder *keys = plug_in(&ipac);
	struct input_event late = { .type = EV_KEY, .code = KEY_6, .value = 1 };

	tap(keys, KEY_5);
	assert_int_equal(rig.coins, 0);
	for (int edge = 0; edge < 8; edge++) {
		emit(keys, EV_KEY, KEY_6, edge % 2 == 0);
		visitor_wait_ms(rig.visitor, edge == 2 ? 40 : 8);
	}
	assert_int_equal(rig.coins, 1);
	event_decoder_feed_late(keys, &late, rig.visitor->now_us + US_PER_S);
	late.code = KEY_LEFT;
	event_decoder_feed_late(keys, &late, rig.visitor->now_us + US_PER_S);
	assert_int_equal(rig.coins, 2);

	tap(plug_in(&picade), KEY_I);
	tap(plug_in(&keyboard), KEY_6);
	assert_int_equal(rig.coins, 3);
	assert_string_equal(take_heard(), "");
}

static void learning_takes_presses_and_not_the_way_back(void **state)
{
	static const struct input_event events[] = {
		{ .type = EV_ABS, .code = ABS_X, .value = 128 },
		{ .type = EV_ABS, .code = ABS_X, .value = 10 },
		{ .type = EV_ABS, .code = ABS_X, .value = 0 },
		{ .type = EV_ABS, .code = ABS_Z, .value = 20 },
		{ .type = EV_ABS, .code = ABS_Z, .value = 255 },
		{ .type = EV_ABS, .code = ABS_Z, .value = 0 },
		{ .type = EV_MSC, .code = MSC_SCAN, .value = 1 },
		{ .type = EV_KEY, .code = BTN_A, .value = 1 },
		{ .type = EV_KEY, .code = BTN_A, .value = 2 },
	};
	struct learner learner = {};
	struct key_binding found;
	char sides[ARRAY_SIZE(events) + 1] = "";

	learner_start(&learner, plug_in(&xbox)->device);
	for (size_t i = 0; i < ARRAY_SIZE(events); i++)
		sides[i] = learner_feed(&learner, &events[i], &found) ? "-k+"[found.side + 1] : '.';
	assert_string_equal(sides, ".-..+..k.");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(a_stick_steers_while_its_buttons_fire_and_confirm),
		TEST(every_mode_that_only_steers_sideways_names_its_fire_button),
		TEST(keyboards_and_the_faces_of_pads_keep_their_colours),
		TEST(a_preset_makes_every_controller_four_colours),
		TEST(the_settings_map_keys_and_axes_and_turn_a_stick),
		TEST(a_button_is_down_until_its_last_key_lets_go_in_any_view),
		TEST(a_diagonal_takes_one_step_through_a_menu),
		TEST(an_encoder_alone_starts_and_leaves_a_game),
		TEST(a_key_opens_the_service_menu_whose_test_shows_each_colour),
		TEST(in_a_duel_neither_player_reaches_the_others_buttons),
		TEST(the_settings_say_who_player_2_is),
		TEST(the_systems_devices_are_left_to_it),
		TEST(a_rotary_encoder_moves_the_paddle_on_either_type_of_axis),
		TEST(a_coin_key_counts_once_and_the_shifted_start_gives_none),
		TEST(learning_takes_presses_and_not_the_way_back),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
