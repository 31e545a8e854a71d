// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/controllers.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <systemd/sd-daemon.h>

#include "board/evdev.h"
#include "input/evdev_reader.h"
#include "loop/clock.h"

/* More than a hand moves in one packet. The limit keeps the sums below from overflowing. */
#define PACKET_COUNTS_MAX 10000
#define PIXELS_PER_DETENT 12

/* A stick presses beyond half its travel, and lets go within a third. */
#define STICK_PRESS_PERCENT 50
#define STICK_RELEASE_PERCENT 33

/* In the order of enum button. */
static const uint16_t key_sets[][BUTTON_COUNT] = {
	{ KEY_LEFT, KEY_UP, KEY_RIGHT, KEY_DOWN },
	{ KEY_A, KEY_W, KEY_D, KEY_S },
	{ KEY_1, KEY_2, KEY_3, KEY_4 },
	{ KEY_KP4, KEY_KP8, KEY_KP6, KEY_KP2 },
	{ BTN_WEST, BTN_NORTH, BTN_EAST, BTN_SOUTH },
	{ BTN_DPAD_LEFT, BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN },
	{ BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, BTN_TOP }, /* arcade encoders */
	{ [BUTTON_UP] = BTN_LEFT }, /* launches the ball */
};

static const struct axis {
	uint16_t code;
	enum button low, high;
} axes[] = {
	{ ABS_X, BUTTON_LEFT, BUTTON_RIGHT },
	{ ABS_Y, BUTTON_UP, BUTTON_DOWN },
	{ ABS_HAT0X, BUTTON_LEFT, BUTTON_RIGHT },
	{ ABS_HAT0Y, BUTTON_UP, BUTTON_DOWN },
};

struct controller {
	struct evdev_reader reader;
	struct controllers *all;
	struct path
		name; /* "input7", which no other device ever gets; also its name in the store */
	bool is_gamepad; /* a touch screen has a stick's axes too */
	int leaning[ARRAY_SIZE(axes)]; /* -1, 0 or 1 */
	unsigned int holders[BUTTON_COUNT]; /* a bit for each key set, and then for each axis */
	int pointer_hundredths; /* of a pixel, not yet passed on */
	LIST_ENTRY(controller) link;
};

/* Several keys and axes mean the same button, which is down until the last of them lets go. */
static void hold(struct controller *controller, enum button button, size_t holder, bool down,
		 int64_t time_us)
{
	unsigned int before = controller->holders[button];

	controller->holders[button] = down ? before | BIT(holder) : before & ~BIT(holder);
	if (controller->holders[button] != before && (down || !controller->holders[button]))
		input_mux_button(controller->all->mux, controller, button, down, time_us);
}

static void take_key(struct controller *controller, int code, bool down, int64_t time_us)
{
	for (size_t set = 0; set < ARRAY_SIZE(key_sets); set++)
		for (int button = 0; button < BUTTON_COUNT; button++)
			if (key_sets[set][button] == code)
				hold(controller, button, set, down, time_us);
}

static int lean(const struct input_absinfo *range, int value, int before)
{
	int64_t travel = (int64_t)range->maximum - range->minimum;
	int64_t offset = 2 * (int64_t)value - range->maximum - range->minimum;
	int side = offset < 0 ? -1 : 1;
	int percent = side == before ? STICK_RELEASE_PERCENT : STICK_PRESS_PERCENT;

	return side * offset * 100 > travel * percent ? side : 0;
}

static void take_axis(struct controller *controller, int code, int value, int64_t time_us)
{
	const struct input_absinfo *range = libevdev_get_abs_info(controller->reader.device, code);

	for (size_t i = 0; i < ARRAY_SIZE(axes); i++) {
		size_t holder = ARRAY_SIZE(key_sets) + i;
		int before = controller->leaning[i];
		int side;

		if (axes[i].code != code)
			continue;
		side = controller->leaning[i] = lean(range, value, before);
		if (before && side != before)
			hold(controller, before < 0 ? axes[i].low : axes[i].high, holder, false,
			     time_us);
		if (side && side != before)
			hold(controller, side < 0 ? axes[i].low : axes[i].high, holder, true,
			     time_us);
	}
}

static void take_motion(struct controller *controller, int code, int counts, int64_t time_us)
{
	int *hundredths = &controller->pointer_hundredths;

	counts = clamp(counts, -PACKET_COUNTS_MAX, PACKET_COUNTS_MAX);
	if (code == REL_DIAL)
		counts *= PIXELS_PER_DETENT;
	else if (code != REL_X)
		return;
	*hundredths += counts * controller->all->pointer_percent;
	input_mux_pointer(controller->all->mux, *hundredths / 100, time_us);
	*hundredths %= 100;
}

static void on_event(struct evdev_reader *reader, const struct input_event *event, int64_t time_us)
{
	struct controller *controller = container_of(reader, struct controller, reader);
	bool repeated = event->value == 2;

	if (event->type == EV_KEY && event->code != KEY_RESERVED && !repeated)
		take_key(controller, event->code, event->value, time_us);
	else if (event->type == EV_ABS && controller->is_gamepad)
		take_axis(controller, event->code, event->value, time_us);
	else if (event->type == EV_REL)
		take_motion(controller, event->code, event->value, time_us);
}

static void drop(struct evdev_reader *reader)
{
	struct controller *controller = container_of(reader, struct controller, reader);

	input_mux_release_all(controller->all->mux, controller, clock_now_us());
	evdev_reader_close(reader);
	LIST_REMOVE(controller, link);
	free(controller);
}

static bool has_key(const struct libevdev *device, unsigned int first, unsigned int last)
{
	while (first <= last && !libevdev_has_event_code(device, EV_KEY, first))
		first++;
	return first <= last;
}

/*
 * A USB keyboard's power and sleep keys are a device of their own, and a child would find them.
 * The computer's own power button is left to the system.
 */
static bool is_keyboard(const struct libevdev *device)
{
	bool usb = libevdev_get_id_bustype(device) == BUS_USB;

	return has_key(device, KEY_ESC, usb ? BTN_MISC - 1 : KEY_DELETE);
}

static bool is_controller(struct controller *controller)
{
	struct libevdev *device = controller->reader.device;
	bool pointer = libevdev_has_event_code(device, EV_REL, REL_X) ||
		       libevdev_has_event_code(device, EV_REL, REL_DIAL);

	controller->is_gamepad = has_key(device, BTN_JOYSTICK, BTN_THUMBR) ||
				 has_key(device, BTN_DPAD_UP, BTN_DPAD_RIGHT);
	return controller->is_gamepad || pointer || is_keyboard(device);
}

static bool is_taken(struct controllers *all, const struct evdev_node *node)
{
	for (struct controller *each = LIST_FIRST(&all->list); each; each = LIST_NEXT(each, link))
		if (strcmp(each->name.text, basename(node->folder.text)) == 0)
			return true;
	return strcmp(node->name, BOARD_INPUT_NAME) == 0 ||
	       strcmp(node->name, SPEAKER_INPUT_NAME) == 0;
}

static struct controller *controller_new(struct controllers *all, const char *name)
{
	struct controller *controller = malloc(sizeof(*controller));

	if (!controller)
		return NULL;
	*controller = (struct controller){
		.reader = { .event = on_event, .gone = drop },
		.all = all,
		.name = path_of("%s", name),
	};
	LIST_INSERT_HEAD(&all->list, controller, link);
	return controller;
}

static bool grab(struct controller *controller)
{
	struct path message = path_of("FDSTORE=1\nFDNAME=%s", controller->name.text);
	int fd = libevdev_get_fd(controller->reader.device);

	if (ioctl(fd, EVIOCGRAB, 1) < 0)
		return false;
	sd_pid_notify_with_fds(0, false, message.text, &fd, 1);
	return true;
}

/* The store goes first, so that a crash in between leaves no descriptor there without its grab. */
static void give_back(struct evdev_reader *reader)
{
	struct controller *controller = container_of(reader, struct controller, reader);

	sd_notifyf(false, "FDSTOREREMOVE=1\nFDNAME=%s", controller->name.text);
	if (reader->device)
		ioctl(libevdev_get_fd(reader->device), EVIOCGRAB, 0);
	drop(reader);
}

/* A device that cannot be opened yet comes again as a uevent, once udev has set its group. */
static void consider(struct controllers *all, const char *folder)
{
	struct controller *controller;
	struct evdev_node node;

	if (!evdev_describe(folder, &node) || is_taken(all, &node))
		return;
	controller = controller_new(all, basename(node.folder.text));
	if (controller && (evdev_reader_open(&controller->reader, all->loop, node.file.text) < 0 ||
			   !is_controller(controller) || !grab(controller)))
		drop(&controller->reader);
}

/* Take over the grabs of the previous run. systemd itself drops those of unplugged devices. */
static void adopt_stored(struct controllers *all)
{
	char **names = NULL;
	int count = sd_listen_fds_with_names(false, &names);

	for (int i = 0; i < count; i++) {
		bool ours = strstr(names[i], "input") == names[i];
		struct controller *controller = ours ? controller_new(all, names[i]) : NULL;

		if (controller && (evdev_reader_adopt(&controller->reader, all->loop,
						      SD_LISTEN_FDS_START + i) < 0 ||
				   !is_controller(controller)))
			give_back(&controller->reader);
		free(names[i]);
	}
	free(names);
}

static int on_uevent(sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct controllers *controllers = data;
	const char *folder;

	if (controllers->enabled && sd_device_get_syspath(device, &folder) >= 0)
		consider(controllers, folder);
	return 0;
}

static void for_each(struct controllers *controllers, void (*end)(struct evdev_reader *reader))
{
	struct controller *next;

	for (struct controller *each = LIST_FIRST(&controllers->list); each; each = next) {
		next = LIST_NEXT(each, link);
		end(&each->reader);
	}
}

void controllers_configure(struct controllers *controllers, bool enabled, int pointer_percent)
{
	glob_t all = {};

	controllers->enabled = enabled;
	controllers->pointer_percent = pointer_percent;
	if (enabled)
		glob(EVDEV_FOLDERS, 0, NULL, &all);
	else
		for_each(controllers, give_back);
	for (size_t i = 0; i < all.gl_pathc; i++)
		consider(controllers, all.gl_pathv[i]);
	globfree(&all);
}

int controllers_start(struct controllers *controllers, sd_event *loop, struct input_mux *mux)
{
	static const char *const subsystems[] = { "input", NULL };

	*controllers = (struct controllers){ .loop = loop, .mux = mux };
	adopt_stored(controllers);
	return udev_monitor_new(loop, subsystems, on_uevent, controllers, &controllers->monitor);
}

void controllers_stop(struct controllers *controllers)
{
	sd_device_monitor_unref(controllers->monitor);
	for_each(controllers, drop);
}
