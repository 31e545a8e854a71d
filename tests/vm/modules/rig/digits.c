// SPDX-License-Identifier: GPL-2.0-or-later
/* The socket for a digit module: which one is plugged in, and what a person would see on it. */
#include <linux/device.h>

#include "digits.h"

static const struct digit_module *const modules[] = { &rig_tm1637, &rig_max7219, &rig_ht16k33 };

static const struct digit_module *plugged;
static ktime_t changed[RIG_LINES];
static int cable_ns; /* how much of each pulse a slow cable swallows */
static unsigned int rejections;
static const char *last_rejection = "";

bool digits_plugged(const struct digit_module *module)
{
	return plugged == module;
}

void digits_reject(const char *why)
{
	rejections++;
	last_rejection = why;
}

bool digits_too_brief(unsigned int line, s64 min_ns)
{
	return ktime_get() - changed[line] < min_ns + cable_ns;
}

void rig_digits_change(unsigned int line)
{
	if (!plugged)
		return;
	plugged->change(line);
	changed[line] = ktime_get();
}

static ssize_t module_store(struct device *dev, struct device_attribute *attr, const char *buf,
			    size_t size)
{
	const struct digit_module *module = NULL;

	for (size_t i = 0; i < ARRAY_SIZE(modules); i++)
		if (sysfs_streq(buf, modules[i]->name))
			module = modules[i];
	if (!module && !sysfs_streq(buf, "none"))
		return -EINVAL;

	raw_spin_lock_irq(&rig_lock);
	plugged = NULL;
	rig_pull_low(DIGITS_DATA_LINE, false);
	rejections = 0;
	last_rejection = "";
	if (module)
		module->power_on();
	plugged = module;
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(module);

static ssize_t spike_store(struct device *dev, struct device_attribute *attr, const char *buf,
			   size_t size)
{
	const struct digit_module *module = READ_ONCE(plugged);

	if (!module)
		return -ENODEV;
	raw_spin_lock_irq(&rig_lock);
	module->spike();
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(spike);

static ssize_t segments_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	const struct digit_module *module = READ_ONCE(plugged);
	u8 masks[8];

	if (!module)
		return -ENODEV;
	raw_spin_lock_irq(&rig_lock);
	for (unsigned int i = 0; i < module->digits; i++)
		masks[i] = module->brightness() ? module->segments(i) : 0;
	raw_spin_unlock_irq(&rig_lock);
	return sysfs_emit(buf, "%*ph\n", module->digits, masks);
}
static DEVICE_ATTR_RO(segments);

static ssize_t brightness_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	const struct digit_module *module = READ_ONCE(plugged);

	return module ? sysfs_emit(buf, "%u\n", module->brightness()) : -ENODEV;
}
static DEVICE_ATTR_RO(brightness);

static ssize_t rejected_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	unsigned int count = READ_ONCE(rejections);

	return sysfs_emit(buf, "%u%s%s\n", count, count ? " " : "", READ_ONCE(last_rejection));
}
static DEVICE_ATTR_RO(rejected);

static struct dev_ext_attribute cable_attr = {
	__ATTR(cable_ns, 0644, device_show_int, device_store_int),
	&cable_ns,
};

static struct attribute *attrs[] = {
	&dev_attr_module.attr,
	&dev_attr_spike.attr,
	&dev_attr_segments.attr,
	&dev_attr_brightness.attr,
	&dev_attr_rejected.attr,
	&cable_attr.attr.attr,
	NULL,
};

const struct attribute_group rig_digits_group = { .name = "digits", .attrs = attrs };
