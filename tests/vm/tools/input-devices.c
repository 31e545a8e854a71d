// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Controllers as real input devices, under the kernel's own drivers where the guest has them.
 * With arguments, it plugs in an I-PAC instead, and taps those HID usages once it is grabbed.
 */
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/uhid.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "board/evdev.h"
#include "config/settings.h"
#include "tests/support/board_fixture.h"

#define TAP_US (30 * MS)

/* Usages of a HID keyboard. Those from 0xe0 on are its modifiers. */
enum {
	USAGE_A = 0x04,
	USAGE_D = 0x07,
	USAGE_G = 0x0a,
	USAGE_1 = 0x1e,
	USAGE_5 = 0x22,
	USAGE_6,
	USAGE_SPACE = 0x2c,
	USAGE_RIGHT = 0x4f,
	USAGE_LEFT,
	USAGE_DOWN,
	USAGE_UP,
	USAGE_CTRL = 0xe0,
	USAGE_SHIFT,
	USAGE_ALT,
};

/* clang-format off */
/* Eight modifier bits, a spare byte, five lamps and six keys: the layout of a boot keyboard. */
static const uint8_t keyboard_descriptor[] = {
	0x05, 0x01, 0x09, 0x06, 0xa1, 0x01,
	0x05, 0x07, 0x19, 0xe0, 0x29, 0xe7, 0x15, 0x00, 0x25, 0x01, 0x75, 0x01, 0x95, 0x08, 0x81, 0x02,
	0x95, 0x01, 0x75, 0x08, 0x81, 0x01,
	0x95, 0x05, 0x75, 0x01, 0x05, 0x08, 0x19, 0x01, 0x29, 0x05, 0x91, 0x02,
	0x95, 0x01, 0x75, 0x03, 0x91, 0x01,
	0x95, 0x06, 0x75, 0x08, 0x15, 0x00, 0x25, 0x65, 0x05, 0x07, 0x19, 0x00, 0x29, 0x65, 0x81, 0x00,
	0xc0,
};

/* X and Y in a byte each, and twelve buttons. @usage is 4 for a joystick, and 5 for a gamepad. */
#define ENCODER_DESCRIPTOR(usage) {								\
	0x05, 0x01, 0x09, usage, 0xa1, 0x01,							\
	0x15, 0x00, 0x26, 0xff, 0x00, 0x75, 0x08, 0x95, 0x02, 0x09, 0x30, 0x09, 0x31, 0x81, 0x02,	\
	0x05, 0x09, 0x19, 0x01, 0x29, 0x0c, 0x25, 0x01, 0x75, 0x01, 0x95, 0x0c, 0x81, 0x02,	\
	0x95, 0x04, 0x81, 0x01,									\
	0xc0,											\
}
/* clang-format on */

static const uint8_t joystick_descriptor[] = ENCODER_DESCRIPTOR(4);
static const uint8_t gamepad_descriptor[] = ENCODER_DESCRIPTOR(5);

struct model {
	const char *name;
	uint16_t vendor, product;
	const uint8_t *descriptor;
	size_t size;
};

#define WITH(descriptor) descriptor, sizeof(descriptor)

static const struct model ipac = { "Ultimarc I-PAC", 0xd209, 0x0420, WITH(keyboard_descriptor) };
static const struct model reader = { "Acme Barcode Reader", 1, 2, WITH(keyboard_descriptor) };
static const struct model zero_delay = { "DragonRise Inc.   Generic   USB  Joystick  ", 0x0079,
					 0x0006, WITH(joystick_descriptor) };
static const struct model gamepad = { "Arcade Gamepad", 1, 3, WITH(gamepad_descriptor) };

static const struct button_roles menu = { .menu = true, .fire = BIT(BUTTON_DOWN) };

struct hid {
	int fd;
	struct evdev_node node;
};

static int coins;

static void on_coin(void *context)
{
	coins++;
}

static void start(struct button_roles roles)
{
	fixture.config.controllers = true;
	take_board();
	fixture.mux.roles = roles;
	fixture.mux.key_coin = on_coin;
	coins = 0;
}

static bool has_appeared(const char *name, const char *port, struct evdev_node *node)
{
	for (int i = 0; i < 16; i++) {
		char phys[64];

		if (evdev_describe(path_of("/sys/class/input/event%d", i).text, node) &&
		    strcmp(node->name, name) == 0 && access(node->file.text, F_OK) == 0 &&
		    (!port ||
		     !strcmp(sysfs_text(node->folder.text, "phys", phys, sizeof(phys)), port)))
			return true;
	}
	return false;
}

static struct hid plug_in(const struct model *model, const char *port)
{
	struct uhid_event event = { .type = UHID_CREATE2 };
	struct uhid_create2_req *request = &event.u.create2;
	struct hid hid = { open("/dev/uhid", O_RDWR | O_CLOEXEC) };

	snprintf((char *)request->name, sizeof(request->name), "%s", model->name);
	snprintf((char *)request->phys, sizeof(request->phys), "%s", port);
	request->bus = BUS_USB;
	request->vendor = model->vendor;
	request->product = model->product;
	request->rd_size = model->size;
	memcpy(request->rd_data, model->descriptor, model->size);
	assert_int_equal(write(hid.fd, &event, sizeof(event)), sizeof(event));
	WAIT_FOR(has_appeared(model->name, port, &hid.node));
	/* The device takes no report until its driver's probe has returned. */
	run_for(TAP_US);
	return hid;
}

static void report(const struct hid *hid, const uint8_t *bytes, size_t size)
{
	struct uhid_event event = { .type = UHID_INPUT2, .u.input2.size = size };

	memcpy(event.u.input2.data, bytes, size);
	assert_int_equal(write(hid->fd, &event, sizeof(event)), sizeof(event));
	run_for(TAP_US);
}

#define TYPE(hid, ...) type(hid, (int[]){ __VA_ARGS__, 0 })

static void type(const struct hid *hid, const int *usages)
{
	for (; *usages; usages++) {
		bool modifier = *usages >= USAGE_CTRL;
		uint8_t keys[8] = { modifier ? BIT(*usages - USAGE_CTRL) : 0, 0,
				    modifier ? 0 : *usages };

		report(hid, keys, sizeof(keys));
		report(hid, (uint8_t[8]){}, sizeof(keys));
	}
}

/* Lean the stick, hold @buttons, and let go. */
static void work(const struct hid *hid, int x, int y, unsigned int buttons)
{
	report(hid, (uint8_t[]){ 128 + 127 * x, 128 + 127 * y, buttons, buttons >> 8 }, 4);
	report(hid, (uint8_t[]){ 128, 128, 0, 0 }, 4);
}

static bool is_grabbed(const char *file)
{
	int fd = open(file, O_RDONLY);
	bool grabbed = ioctl(fd, EVIOCGRAB, 1) < 0;

	assert_true(fd >= 0);
	close(fd);
	return grabbed;
}

static void an_ipac_plays_for_two_and_a_reader_is_left_alone(void **state)
{
	struct hid keys = plug_in(&ipac, "usb-1"), scanner = plug_in(&reader, "usb-2");

	start((struct button_roles){});
	assert_true(is_grabbed(keys.node.file.text) && !is_grabbed(scanner.node.file.text));
	TYPE(&scanner, USAGE_1, USAGE_A);
	TYPE(&keys, USAGE_CTRL, USAGE_ALT, USAGE_SPACE, USAGE_SHIFT);
	assert_heard("+0 -0 +1 -1 +2 -2 +3 -3 ");
	fixture.mux.roles = menu;
	TYPE(&keys, USAGE_UP, USAGE_DOWN, USAGE_CTRL, USAGE_1, USAGE_5, USAGE_6);
	assert_heard("+0 -0 +2 -2 +3 -3 +3 -3 ");
	assert_int_equal(coins, 1);
	fixture.mux.roles = (struct button_roles){ .duel = true };
	TYPE(&keys, USAGE_LEFT, USAGE_RIGHT, USAGE_D, USAGE_G);
	assert_heard("+0 -0 +1 -1 +2 -2 +3 -3 ");
	close(keys.fd);
	close(scanner.fd);
}

static void both_kinds_of_encoder_play_and_are_a_player_each(void **state)
{
	struct hid pads[] = { plug_in(&gamepad, "usb-2"), plug_in(&zero_delay, "usb-1") };

	assert_string_equal(
		basename(
			path_find(path_of("%s/device/driver", pads[1].node.folder.text).text).text),
		"dragonrise");
	start((struct button_roles){});
	for (size_t i = 0; i < ARRAY_SIZE(pads); i++) {
		fixture.mux.roles = (struct button_roles){};
		for (int button = 0; button < BUTTON_COUNT; button++)
			work(&pads[i], 0, 0, BIT(button));
		assert_heard("+0 -0 +1 -1 +2 -2 +3 -3 ");
		fixture.mux.roles = menu;
		work(&pads[i], 0, -1, 0);
		work(&pads[i], 0, 0, BIT(0));
		work(&pads[i], 0, 0, BIT(8));
		assert_heard("+0 -0 +3 -3 +1 -1 ");
	}
	fixture.mux.roles = (struct button_roles){ .duel = true };
	work(&pads[0], -1, 0, 0);
	work(&pads[1], -1, 0, 0);
	assert_heard("+2 -2 +0 -0 ");
	close(pads[0].fd);
	close(pads[1].fd);
}

static struct libevdev_uinput *make_device(int bus, int vendor, const int *keys)
{
	struct libevdev *model = libevdev_new();
	struct libevdev_uinput *device;

	libevdev_set_name(model, "Test device");
	libevdev_set_id_bustype(model, bus);
	libevdev_set_id_vendor(model, vendor);
	for (; *keys; keys++)
		libevdev_enable_event_code(model, EV_KEY, *keys, NULL);
	libevdev_enable_event_code(model, EV_ABS, ABS_X, &(struct input_absinfo){ .maximum = 799 });
	assert_int_equal(
		libevdev_uinput_create_from_device(model, LIBEVDEV_UINPUT_OPEN_MANAGED, &device),
		0);
	libevdev_free(model);
	return device;
}

static void an_xbox_pad_plays_by_position_and_a_touch_screen_is_left_alone(void **state)
{
	static const int faces[] = { BTN_X, BTN_Y, BTN_B, BTN_A, BTN_TRIGGER_HAPPY3, 0 };
	struct libevdev_uinput *pad = make_device(BUS_USB, 0x045e, faces);
	struct libevdev_uinput *touch =
		make_device(BUS_I2C, 0x0416, (int[]){ BTN_TOUCH, KEY_F1, KEY_F6, KEY_LEFTMETA, 0 });

	start((struct button_roles){});
	assert_false(is_grabbed(libevdev_uinput_get_devnode(touch)));
	for (int i = 0; faces[i / 2]; i++) {
		libevdev_uinput_write_event(pad, EV_KEY, faces[i / 2], i % 2 == 0);
		libevdev_uinput_write_event(pad, EV_SYN, SYN_REPORT, 0);
	}
	assert_heard("+0 -0 +1 -1 +2 -2 +3 -3 +1 -1 ");
	libevdev_uinput_destroy(pad);
	libevdev_uinput_destroy(touch);
}

static void tap_pin(unsigned int line)
{
	set_contact(line, true);
	run_for(4 * TAP_US);
	set_contact(line, false);
	run_for(TAP_US);
}

/* As in "116=1 116=0 ". */
static const char *keys_seen(int fd)
{
	static char seen[128];
	struct input_event event;
	size_t length = 0;

	*seen = '\0';
	while (length < sizeof(seen) && read(fd, &event, sizeof(event)) > 0)
		if (event.type == EV_KEY)
			length += snprintf(seen + length, sizeof(seen) - length, "%d=%d ",
					   event.code, event.value);
	return seen;
}

static void a_picade_plays_and_only_its_power_key_reaches_the_system(void **state)
{
	static const unsigned int pins[] = { 12, 6, 5, 11, 24, 22, 23, 17, 27, 17 };
	struct evdev_node node;
	int system;

	apply_overlay("30-picade");
	WAIT_FOR(has_appeared("gpio_keys", NULL, &node));
	start(menu);
	system = open(node.file.text, O_RDONLY | O_NONBLOCK);
	for (size_t i = 0; i < ARRAY_SIZE(pins); i++)
		tap_pin(pins[i]);
	assert_heard("+0 -0 +2 -2 +3 -3 +1 -1 +3 -3 +1 -1 +3 -3 ");
	assert_int_equal(coins, 1);
	assert_string_equal(keys_seen(system), "116=1 116=0 116=1 116=0 ");
	assert_true(is_grabbed(node.file.text));
	close(system);
	rig_put("remove_overlays", "1");
}

/* Whole periods of Gray code, in which @first leads. Each edge bounces twice. */
static void turn(unsigned int first, unsigned int second, int detents)
{
	const int64_t step_us = 5 * MS, bounce_us = 150;

	for (int detent = 0; detent < detents; detent++) {
		int64_t start_us = clock_now_us() + step_us;

		for (int step = 0; step < 4; step++)
			for (int edge = 0; edge < 5; edge++)
				rig_drive(fixture.rig,
					  (start_us + step * step_us + edge * bounce_us) * 1000,
					  step % 2 ? second : first,
					  (step < 2) == (edge % 2 == 0) ? 0 : RIG_OPEN);
		run_for(5 * step_us);
	}
}

static void the_stock_rotary_encoder_moves_the_paddle(void **state)
{
	struct evdev_node node;

	apply_overlay("30-knobs");
	WAIT_FOR(has_appeared("absolute", NULL, &node) && has_appeared("relative", NULL, &node));
	start((struct button_roles){});
	turn(20, 21, 20);
	assert_int_equal(fixture.pixels, 20 * 12);
	turn(21, 20, 20);
	assert_int_equal(fixture.pixels, 0);
	turn(4, 17, 6);
	assert_in_range(fixture.pixels, FIELD_WIDTH / 4 - 1, FIELD_WIDTH / 4);
	rig_put("remove_overlays", "1");
}

/* The descriptor is handed over as systemd's store would. */
static void a_coin_key_that_is_pressed_during_a_restart_counts(void **state)
{
	struct hid keys;
	int rig = dup(fixture.rig);

	assert_int_equal(fixture.rig, SD_LISTEN_FDS_START);
	keys = plug_in(&ipac, "usb-1");
	close(fixture.rig);
	fixture.rig = rig;
	assert_int_equal(open(keys.node.file.text, O_RDWR | O_NONBLOCK), SD_LISTEN_FDS_START);
	assert_int_equal(ioctl(SD_LISTEN_FDS_START, EVIOCGRAB, 1), 0);
	TYPE(&keys, USAGE_6, USAGE_LEFT, USAGE_6);

	setenv("LISTEN_PID", path_of("%d", getpid()).text, true);
	setenv("LISTEN_FDS", "1", true);
	setenv("LISTEN_FDNAMES", basename(keys.node.folder.text), true);
	fixture.config.controllers = true;
	fixture.mux.key_coin = on_coin;
	coins = 0;
	assert_int_equal(board_hardware_ops.create(fixture.loop, &fixture.config,
						   &(struct hardware_listener){ &fixture.mux },
						   &fixture.hardware),
			 0);
	unsetenv("LISTEN_FDS");
	assert_int_equal(coins, 2);
	assert_null(fixture.mux.holders[BUTTON_LEFT]);
	close(keys.fd);
}

static void await_line(FILE *output, const char *wanted)
{
	char line[256] = "";

	while (!strstr(line, wanted))
		assert_non_null(fgets(line, sizeof(line), output));
}

static void a_learnt_map_tells_two_encoders_apart(void **state)
{
	struct hid one = plug_in(&zero_delay, "usb-2"), two = plug_in(&zero_delay, "usb-1");
	struct settings *settings = settings_new();
	FILE *output, *map;

	/* NOLINTNEXTLINE(cert-env33-c) */
	output = popen("gameboardctl learn --config /dev/null --output /tmp/keys.conf --wait 5 "
		       "left right back p2_left 2>&1 && gameboardctl keys --config /tmp/keys.conf",
		       "r");
	await_line(output, "Press left");
	work(&one, 0, 1, 0);
	await_line(output, "Press right");
	work(&one, 0, 1, 0);
	await_line(output, "ABS_Y+ is already left");
	work(&one, 0, 0, BIT(5));
	await_line(output, "skipped");
	await_line(output, "Press p2_left");
	work(&two, 0, -1, 0);
	await_line(output, "encoder, player 1; id 0079:0006, port usb-2");
	await_line(output, "right = BTN_PINKIE");
	await_line(output, "encoder, player 2");
	while (fgetc(output) != EOF)
		;
	assert_int_equal(pclose(output), 0);

	map = fopen("/tmp/keys.conf", "r");
	assert_int_equal(
		conf_read(&settings->schema, settings, map, "map", &(struct error_listener){}), 0);
	fclose(map);
	fixture.config.keys = &settings->keys;
	start((struct button_roles){ .duel = true });
	work(&one, 0, 1, 0);
	work(&one, 0, 0, BIT(5));
	work(&two, 0, -1, 0);
	assert_heard("+0 -0 +1 -1 +2 -2 ");
	fixture.config.keys = NULL;
	settings_free(settings);
	close(one.fd);
	close(two.fd);
}

static int tap_usages(char **usages)
{
	struct hid keys;

	board_set_up(NULL);
	keys = plug_in(&ipac, "usb-1");
	/* Asking takes the grab for a moment, so it first leaves the daemon time to. */
	run_for(3 * US_PER_S);
	WAIT_FOR(is_grabbed(keys.node.file.text));
	for (; *usages; usages++)
		TYPE(&keys, (int)strtol(*usages, NULL, 0));
	return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		BOARD_TEST(a_coin_key_that_is_pressed_during_a_restart_counts),
		BOARD_TEST(an_ipac_plays_for_two_and_a_reader_is_left_alone),
		BOARD_TEST(both_kinds_of_encoder_play_and_are_a_player_each),
		BOARD_TEST(an_xbox_pad_plays_by_position_and_a_touch_screen_is_left_alone),
		BOARD_TEST(a_picade_plays_and_only_its_power_key_reaches_the_system),
		BOARD_TEST(the_stock_rotary_encoder_moves_the_paddle),
		BOARD_TEST(a_learnt_map_tells_two_encoders_apart),
	};

	return argc > 1 ? tap_usages(argv + 1) : cmocka_run_group_tests(tests, NULL, NULL);
}
