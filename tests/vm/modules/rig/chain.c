// SPDX-License-Identifier: GPL-2.0-or-later
/* The reference board's six 74HCT595s, emulated from the levels of their four wires. */
#include <linux/device.h>

#include "rig.h"

enum { DATA_LINE = 10, CLOCK_LINE = 11, LATCH_LINE = 8, DISABLE_LINE = 7 };

#define CHIPS 6

/* Bit 0 is Q0 of the chip nearest the Pi. Real chips power up holding anything. */
static u64 shifted = 0x5aa5c33c9669, latched = 0x5aa5c33c9669;
static unsigned int clocks, latches, torn_latches;

void rig_chain_change(unsigned int line)
{
	if (line == CLOCK_LINE && rig_level(CLOCK_LINE)) {
		shifted = shifted << 1 | rig_level(DATA_LINE);
		clocks++;
	} else if (line == LATCH_LINE && rig_level(LATCH_LINE)) {
		latched = shifted;
		latches++;
		torn_latches += clocks % (8 * CHIPS) != 0;
		clocks = 0;
	}
}

u64 rig_chain_latched(void)
{
	return READ_ONCE(latched) & GENMASK_ULL(8 * CHIPS - 1, 0);
}

static ssize_t chain_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	__le64 outputs = cpu_to_le64(rig_level(DISABLE_LINE) ? 0 : rig_chain_latched());

	return sysfs_emit(buf, "%*ph\n", CHIPS, &outputs);
}
static DEVICE_ATTR_RO(chain);

static ssize_t latches_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%u\n", READ_ONCE(latches));
}
static DEVICE_ATTR_RO(latches);

static ssize_t torn_latches_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%u\n", READ_ONCE(torn_latches));
}
static DEVICE_ATTR_RO(torn_latches);

static struct attribute *attrs[] = {
	&dev_attr_chain.attr,
	&dev_attr_latches.attr,
	&dev_attr_torn_latches.attr,
	NULL,
};

const struct attribute_group rig_chain_group = { .attrs = attrs };
