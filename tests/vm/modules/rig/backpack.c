// SPDX-License-Identifier: GPL-2.0-or-later
/* An LCD module on a PCF8574 backpack: a one-byte latch on I2C, whose pins drive an HD44780. */
#include <linux/device.h>
#include <linux/ktime.h>

#include "lcd_controller.h"
#include "rig.h"

#define ADDRESS 0x27
#define DATA_SHIFT 4

enum { RS = BIT(0), RW = BIT(1), ENABLE = BIT(2), BACKLIGHT = BIT(3) };

static const struct glass {
	const char *name;
	int columns, rows;
	bool side_by_side; /* its two rows make one */
} glasses[] = {
	{ "16x1", 8, 2, true },
	{ "linear", 16, 1 },
	{ "16x2", 16, 2 },
	{ "20x4", 20, 4 },
};

static const struct glass *plugged;
static struct lcd_controller lcd;
static u8 latch;
static u8 cycle; /* RS and RW, as they were when ENABLE rose */
static ktime_t busy_until;
static unsigned int rejections;
static const char *last_rejection = "";

static void reject(const char *why)
{
	rejections++;
	last_rejection = why;
}

static void end_write(u8 before)
{
	if ((before ^ latch) >> DATA_SHIFT || cycle != (latch & (RS | RW))) {
		reject("a line changed as E fell");
	} else if (ktime_before(ktime_get(), busy_until)) {
		reject("it was still busy");
	} else {
		lcd_take_nibble(&lcd, cycle & RS, latch >> DATA_SHIFT);
		busy_until = ktime_add_us(ktime_get(), lcd.busy_us);
	}
}

/* All eight pins change at once, which leaves no set-up or hold time between them. */
static void set_latch(u8 byte)
{
	u8 before = latch;

	latch = byte;
	if (~before & latch & ENABLE) {
		cycle = latch & (RS | RW);
		if (cycle != (before & (RS | RW))) {
			reject("RS or R/W changed as E rose");
			cycle |= RW;
		}
	} else if (before & ~latch & ENABLE && !(cycle & RW)) {
		end_write(before);
	}
}

static bool backpack_answers(u8 address)
{
	return plugged && address == ADDRESS;
}

static void backpack_write(u8 address, unsigned int index, u8 byte)
{
	set_latch(byte);
}

static u8 backpack_read(u8 address)
{
	return latch;
}

const struct rig_i2c_chip rig_backpack = { backpack_answers, backpack_write, backpack_read };

static ssize_t module_store(struct device *dev, struct device_attribute *attr, const char *buf,
			    size_t size)
{
	const struct glass *glass = NULL;

	for (size_t i = 0; i < ARRAY_SIZE(glasses); i++)
		if (sysfs_streq(buf, glasses[i].name))
			glass = &glasses[i];
	if (!glass && !sysfs_streq(buf, "none"))
		return -EINVAL;

	raw_spin_lock_irq(&rig_lock);
	plugged = glass;
	lcd = (struct lcd_controller)LCD_CONTROLLER_RESET;
	latch = U8_MAX;
	cycle = RS | RW;
	rejections = 0;
	last_rejection = "";
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(module);

/* For the test of this model: bytes in hexadecimal, latched with no time between them. */
static ssize_t latch_store(struct device *dev, struct device_attribute *attr, const char *buf,
			   size_t size)
{
	int length;
	u8 byte;

	raw_spin_lock_irq(&rig_lock);
	for (; sscanf(buf, "%hhx%n", &byte, &length) == 1; buf += length)
		set_latch(byte);
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(latch);

static ssize_t glass_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	char *end = buf;

	raw_spin_lock_irq(&rig_lock);
	if (!plugged) {
		raw_spin_unlock_irq(&rig_lock);
		return -ENODEV;
	}
	for (int row = 0; row < plugged->rows; row++) {
		if (row && !plugged->side_by_side)
			*end++ = '|';
		for (int column = 0; column < plugged->columns; column++)
			*end++ = lcd_cell_shown(&lcd, plugged->columns, row, column);
	}
	raw_spin_unlock_irq(&rig_lock);
	*end++ = '\n';
	return end - buf;
}
static DEVICE_ATTR_RO(glass);

static ssize_t backlight_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%d\n", READ_ONCE(plugged) && READ_ONCE(latch) & BACKLIGHT);
}
static DEVICE_ATTR_RO(backlight);

static ssize_t rejected_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	unsigned int count = READ_ONCE(rejections);

	return sysfs_emit(buf, "%u%s%s\n", count, count ? " " : "", READ_ONCE(last_rejection));
}
static DEVICE_ATTR_RO(rejected);

static struct attribute *attrs[] = {
	&dev_attr_module.attr,	  &dev_attr_latch.attr,	   &dev_attr_glass.attr,
	&dev_attr_backlight.attr, &dev_attr_rejected.attr, NULL,
};

const struct attribute_group rig_backpack_group = { .name = "backpack", .attrs = attrs };
