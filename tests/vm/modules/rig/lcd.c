// SPDX-License-Identifier: GPL-2.0-or-later
/* An HD44780 on the reference board's six wires, as both kinds of 16x1 module show it. */
#include <linux/device.h>
#include <linux/ktime.h>
#include <linux/string.h>

#include "lcd_controller.h"
#include "rig.h"

enum { RS = 25, ENABLE = 24, D4 = 13, D5 = 19, D6 = 20, D7 = 21 };

#define COLUMNS 16

static struct lcd_controller lcd = LCD_CONTROLLER_RESET;

/* For lcd_blink_us: what the 8x2 glass showed, since when it differs, and its longest such time. */
static char watched[COLUMNS];
static u64 differs_since_ns, longest_blink_ns;

static void take_nibble(void)
{
	u8 nibble = rig_level(D7) << 3 | rig_level(D6) << 2 | rig_level(D5) << 1 | rig_level(D4);

	lcd_take_nibble(&lcd, rig_level(RS), nibble);
}

static void read_glass(char *glass, int columns_per_line)
{
	for (int i = 0; i < COLUMNS; i++)
		glass[i] = lcd_cell_shown(&lcd, columns_per_line, i / columns_per_line,
					  i % columns_per_line);
}

static void time_blink(void)
{
	char glass[COLUMNS];
	u64 now_ns = ktime_get_ns();

	read_glass(glass, COLUMNS / 2);
	if (differs_since_ns)
		longest_blink_ns = max(longest_blink_ns, now_ns - differs_since_ns);
	differs_since_ns = memcmp(glass, watched, COLUMNS) ? differs_since_ns ?: now_ns : 0;
}

void rig_lcd_change(unsigned int line)
{
	if (line != ENABLE || rig_level(ENABLE))
		return;
	take_nibble();
	time_blink();
}

static ssize_t show_glass(char *buf, int columns_per_line)
{
	raw_spin_lock_irq(&rig_lock);
	read_glass(buf, columns_per_line);
	raw_spin_unlock_irq(&rig_lock);
	buf[COLUMNS] = '\n';
	return COLUMNS + 1;
}

static ssize_t lcd_16x1_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return show_glass(buf, COLUMNS);
}
static DEVICE_ATTR_RO(lcd_16x1);

static ssize_t lcd_8x2_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return show_glass(buf, COLUMNS / 2);
}
static DEVICE_ATTR_RO(lcd_8x2);

/* A spike on E puts the controller half a byte out of step. */
static ssize_t lcd_spike_store(struct device *dev, struct device_attribute *attr, const char *buf,
			       size_t size)
{
	raw_spin_lock_irq(&rig_lock);
	take_nibble();
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(lcd_spike);

/* Noise on several wires at once can make any command. */
static ssize_t lcd_command_store(struct device *dev, struct device_attribute *attr, const char *buf,
				 size_t size)
{
	u8 command;
	int ret = kstrtou8(buf, 0, &command);

	if (ret)
		return ret;
	raw_spin_lock_irq(&rig_lock);
	lcd_run_command(&lcd, command);
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(lcd_command);

static ssize_t lcd_blink_us_store(struct device *dev, struct device_attribute *attr,
				  const char *buf, size_t size)
{
	raw_spin_lock_irq(&rig_lock);
	read_glass(watched, COLUMNS / 2);
	differs_since_ns = 0;
	longest_blink_ns = 0;
	raw_spin_unlock_irq(&rig_lock);
	return size;
}

static ssize_t lcd_blink_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%llu\n", div_u64(READ_ONCE(longest_blink_ns), NSEC_PER_USEC));
}
static DEVICE_ATTR_RW(lcd_blink_us);

static struct attribute *attrs[] = {
	&dev_attr_lcd_16x1.attr,    &dev_attr_lcd_8x2.attr,	 &dev_attr_lcd_spike.attr,
	&dev_attr_lcd_command.attr, &dev_attr_lcd_blink_us.attr, NULL,
};

const struct attribute_group rig_lcd_group = { .attrs = attrs };
