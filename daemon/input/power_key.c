// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/power_key.h"

#include <sys/ioctl.h>
#include <unistd.h>

static bool inject(int fd, bool down)
{
	const struct input_event packet[] = {
		{ .type = EV_KEY, .code = KEY_POWER, .value = down },
		{ .type = EV_SYN, .code = SYN_REPORT },
	};

	return write(fd, packet, sizeof(packet)) == sizeof(packet);
}

/* The kernel drops a press of a key that is down, so the key is first released under the grab. */
static bool replay_without_grab(int fd)
{
	bool pressed;

	if (!inject(fd, false) || ioctl(fd, EVIOCGRAB, 0) < 0)
		return false;
	pressed = inject(fd, true);
	inject(fd, false);
	ioctl(fd, EVIOCGRAB, 1);
	return pressed;
}

void power_key_follow(struct power_key *key, const struct libevdev *device,
		      const struct input_event *event)
{
	/* Any other bus has a keyboard or a remote control on it, whose power key is a visitor's. */
	if (event->type != EV_KEY || event->code != KEY_POWER || event->value != 1 ||
	    libevdev_get_id_bustype(device) != BUS_HOST)
		return;
	key->echo_due = !key->echo_due && replay_without_grab(libevdev_get_fd(device));
}
