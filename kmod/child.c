// SPDX-License-Identifier: GPL-2.0-or-later
/* Each folder of ours in sysfs is a child device, so that the driver core creates its files. */
#include <linux/slab.h>

#include "gameboard.h"

static void gb_child_release(struct device *child)
{
	kfree(child);
}

static void gb_child_remove(void *child)
{
	device_unregister(child);
}

int gb_add_child(struct device *dev, const char *name, const struct attribute_group **groups,
		 void *data)
{
	struct device *child = kzalloc(sizeof(*child), GFP_KERNEL);
	int ret;

	if (!child)
		return -ENOMEM;
	device_initialize(child);
	device_set_pm_not_required(child);
	child->parent = dev;
	child->groups = groups;
	child->release = gb_child_release;
	dev_set_drvdata(child, data);

	ret = dev_set_name(child, "%s", name) ?: device_add(child);
	if (ret) {
		put_device(child);
		return ret;
	}
	return devm_add_action_or_reset(dev, gb_child_remove, child);
}
