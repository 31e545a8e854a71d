/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_LOOP_UDEV_MONITOR_H
#define GAMEBOARD_LOOP_UDEV_MONITOR_H

#include <systemd/sd-device.h>

/*
 * Call @handler for each uevent of @subsystems, a list that ends with NULL, once udev's rules have
 * run. Returns 0 or a negative errno value. Either way, free *@result: sd_device_monitor_unref().
 */
int udev_monitor_new(sd_event *loop, const char *const *subsystems,
		     sd_device_monitor_handler_t handler, void *context,
		     sd_device_monitor **result);

#endif
