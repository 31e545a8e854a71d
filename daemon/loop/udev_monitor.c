// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/udev_monitor.h"

int udev_monitor_new(sd_event *loop, const char *const *subsystems,
		     sd_device_monitor_handler_t handler, void *context, sd_device_monitor **result)
{
	int ret = sd_device_monitor_new(result);

	for (const char *const *name = subsystems; *name && ret >= 0; name++)
		ret = sd_device_monitor_filter_add_match_subsystem_devtype(*result, *name, NULL);
	if (ret >= 0)
		ret = sd_device_monitor_attach_event(*result, loop);
	return ret < 0 ? ret : sd_device_monitor_start(*result, handler, context);
}
