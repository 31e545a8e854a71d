// SPDX-License-Identifier: GPL-2.0-or-later
/* Keyboards, gamepads, mice and spinners, made with uinput. */
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "tests/support/board_fixture.h"

struct capability {
	unsigned int type, code;
};

#define PLUG_IN(bus, ...) plug_in(bus, (struct capability[]){ __VA_ARGS__, {} })

static struct libevdev_uinput *plug_in(int bus, const struct capability *capabilities)
{
	static const struct input_absinfo stick = { .maximum = 255, .value = 128 };
	static const struct input_absinfo hat = { .minimum = -1, .maximum = 1 };
	struct libevdev *model = libevdev_new();
	struct libevdev_uinput *device;

	libevdev_set_name(model, "Test controller");
	libevdev_set_id_bustype(model, bus);
	for (const struct capability *each = capabilities; each->type; each++) {
		const struct input_absinfo *range = each->code >= ABS_HAT0X ? &hat : &stick;

		libevdev_enable_event_code(model, each->type, each->code,
					   each->type == EV_ABS ? range : NULL);
	}
	assert_int_equal(
		libevdev_uinput_create_from_device(model, LIBEVDEV_UINPUT_OPEN_MANAGED, &device),
		0);
	libevdev_free(model);
	return device;
}

static void emit(struct libevdev_uinput *device, unsigned int type, unsigned int code, int value)
{
	libevdev_uinput_write_event(device, type, code, value);
	libevdev_uinput_write_event(device, EV_SYN, SYN_REPORT, 0);
}

static void tap(struct libevdev_uinput *device, unsigned int code)
{
	emit(device, EV_KEY, code, 1);
	emit(device, EV_KEY, code, 0);
}

/* Whether the console, and everyone else, is shut out. */
static bool is_grabbed(struct libevdev_uinput *device)
{
	int fd = open(libevdev_uinput_get_devnode(device), O_RDONLY);
	bool grabbed = ioctl(fd, EVIOCGRAB, 1) < 0;

	assert_true(fd >= 0);
	close(fd);
	return grabbed;
}

static struct libevdev_uinput *plug_in_keyboard(void)
{
	return PLUG_IN(BUS_USB, { EV_KEY, KEY_LEFT }, { EV_KEY, KEY_W }, { EV_KEY, KEY_3 },
		       { EV_KEY, KEY_KP2 }, { EV_KEY, KEY_ENTER });
}

static void allow_controllers(bool allowed)
{
	fixture.config.controllers = allowed;
	if (fixture.hardware)
		apply_config();
	else
		take_board();
}

static void a_keyboard_plays_from_the_start_and_lets_go_when_unplugged(void **state)
{
	struct libevdev_uinput *keyboard = plug_in_keyboard();

	allow_controllers(true);
	assert_true(is_grabbed(keyboard));
	tap(keyboard, KEY_LEFT);
	tap(keyboard, KEY_W);
	tap(keyboard, KEY_ENTER);
	tap(keyboard, KEY_3);
	emit(keyboard, EV_KEY, KEY_KP2, 1);
	emit(keyboard, EV_KEY, KEY_KP2, 2);
	assert_heard("+0 -0 +1 -1 +2 -2 +3 ");
	libevdev_uinput_destroy(keyboard);
	assert_heard("-3 ");

	keyboard = plug_in_keyboard();
	WAIT_FOR(is_grabbed(keyboard));
	tap(keyboard, KEY_LEFT);
	assert_heard("+0 -0 ");
	libevdev_uinput_destroy(keyboard);
}

static void a_button_is_down_until_the_last_of_its_keys_lets_go(void **state)
{
	struct libevdev_uinput *pad = PLUG_IN(BUS_USB, { EV_KEY, KEY_LEFT }, { EV_KEY, KEY_A },
					      { EV_KEY, BTN_WEST }, { EV_ABS, ABS_HAT0X });

	allow_controllers(true);
	emit(pad, EV_KEY, KEY_LEFT, 1);
	tap(pad, KEY_A);
	emit(pad, EV_ABS, ABS_HAT0X, -1);
	emit(pad, EV_KEY, KEY_LEFT, 0);
	tap(pad, BTN_WEST);
	assert_heard("+0 ");
	emit(pad, EV_ABS, ABS_HAT0X, 0);
	assert_heard("-0 ");
	libevdev_uinput_destroy(pad);
}

static void a_gamepad_plays_with_its_buttons_hat_and_stick(void **state)
{
	static const int stick[] = { 128, 185, 200, 175, 165, 255, 0, 128 };
	struct libevdev_uinput *pad;

	allow_controllers(true);
	pad = PLUG_IN(BUS_USB, { EV_KEY, BTN_SOUTH }, { EV_KEY, BTN_WEST }, { EV_ABS, ABS_X },
		      { EV_ABS, ABS_HAT0Y });
	WAIT_FOR(is_grabbed(pad));
	tap(pad, BTN_WEST);
	tap(pad, BTN_SOUTH);
	emit(pad, EV_ABS, ABS_HAT0Y, -1);
	emit(pad, EV_ABS, ABS_HAT0Y, 0);
	assert_heard("+0 -0 +3 -3 +1 -1 ");
	for (size_t i = 0; i < ARRAY_SIZE(stick); i++)
		emit(pad, EV_ABS, ABS_X, stick[i]);
	assert_heard("+2 -2 +2 -2 +0 -0 ");
	libevdev_uinput_destroy(pad);
}

static void a_mouse_and_a_spinner_move_the_paddle_and_lose_no_fraction(void **state)
{
	struct libevdev_uinput *mouse, *spinner;

	fixture.config.pointer_percent = -50;
	allow_controllers(true);
	mouse = PLUG_IN(BUS_USB, { EV_REL, REL_X }, { EV_REL, REL_Y }, { EV_KEY, BTN_LEFT });
	spinner = PLUG_IN(BUS_USB, { EV_REL, REL_DIAL });
	WAIT_FOR(is_grabbed(mouse) && is_grabbed(spinner));
	for (int i = 0; i < 10; i++)
		emit(mouse, EV_REL, REL_X, 1);
	emit(mouse, EV_REL, REL_Y, 100);
	tap(mouse, BTN_LEFT);
	assert_heard("+1 -1 ");
	assert_int_equal(fixture.pixels, -5);
	emit(spinner, EV_REL, REL_DIAL, -2);
	WAIT_FOR(fixture.pixels == -5 + 12);
	libevdev_uinput_destroy(mouse);
	libevdev_uinput_destroy(spinner);
}

static void the_power_button_and_a_touch_screen_are_left_alone(void **state)
{
	struct libevdev_uinput *power = PLUG_IN(BUS_HOST, { EV_KEY, KEY_POWER });
	struct libevdev_uinput *usb_power = PLUG_IN(BUS_USB, { EV_KEY, KEY_POWER });
	struct libevdev_uinput *touch = PLUG_IN(BUS_USB, { EV_KEY, BTN_TOUCH }, { EV_ABS, ABS_X });

	allow_controllers(true);
	assert_false(is_grabbed(power) || is_grabbed(touch));
	assert_true(is_grabbed(usb_power));
	libevdev_uinput_destroy(power);
	libevdev_uinput_destroy(usb_power);
	libevdev_uinput_destroy(touch);
}

static void a_setting_gives_the_keyboard_back(void **state)
{
	struct libevdev_uinput *keyboard = plug_in_keyboard();

	allow_controllers(true);
	emit(keyboard, EV_KEY, KEY_W, 1);
	assert_heard("+1 ");
	allow_controllers(false);
	assert_false(is_grabbed(keyboard));
	tap(keyboard, KEY_LEFT);
	assert_heard("-1 ");
	libevdev_uinput_destroy(keyboard);
}

/* The decoy takes the lowest number, and the board's own name. */
static void the_board_is_found_behind_a_device_of_its_name(void **state)
{
	struct libevdev *model = libevdev_new();
	struct libevdev_uinput *decoy;

	libevdev_set_name(model, "GPIO Game Board");
	libevdev_enable_event_code(model, EV_KEY, BTN_WEST, NULL);
	assert_int_equal(
		libevdev_uinput_create_from_device(model, LIBEVDEV_UINPUT_OPEN_MANAGED, &decoy), 0);
	assert_string_equal(libevdev_uinput_get_devnode(decoy), "/dev/input/event0");
	allow_controllers(true);
	apply_overlay("gameboard-minimal");
	WAIT_FOR(fixture.health[COMPONENT_BUTTONS].state == HEALTH_OK);
	assert_string_equal(fixture.health[COMPONENT_BUTTONS].detail, "/dev/input/event1");
	queue_taps(2, 1, 50 * MS, 0);
	assert_heard("+2 -2 ");
	libevdev_uinput_destroy(decoy);
	libevdev_free(model);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		BOARD_TEST(a_keyboard_plays_from_the_start_and_lets_go_when_unplugged),
		BOARD_TEST(a_button_is_down_until_the_last_of_its_keys_lets_go),
		BOARD_TEST(a_gamepad_plays_with_its_buttons_hat_and_stick),
		BOARD_TEST(a_mouse_and_a_spinner_move_the_paddle_and_lose_no_fraction),
		BOARD_TEST(the_power_button_and_a_touch_screen_are_left_alone),
		BOARD_TEST(a_setting_gives_the_keyboard_back),
		BOARD_TEST(the_board_is_found_behind_a_device_of_its_name),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
