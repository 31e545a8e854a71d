// SPDX-License-Identifier: GPL-2.0-or-later
/* An HD44780 on the reference board's six wires, as both kinds of 16x1 module show it. */
#include <linux/device.h>
#include <linux/ktime.h>
#include <linux/string.h>

#include "rig.h"

enum { RS = 25, ENABLE = 24, D4 = 13, D5 = 19, D6 = 20, D7 = 21 };

#define COLUMNS 16
#define SECOND_LINE 0x40

static char cells[128] = { [0 ... 127] = ' ' };
static unsigned int address;
static int shift, direction = 1;
static bool four_bit, two_lines, display_on, shift_on_write, writing_glyphs;
static int high_nibble = -1;

/* For lcd_blink_us: what the 8x2 glass showed, since when it differs, and its longest such time. */
static char watched[COLUMNS];
static u64 differs_since_ns, longest_blink_ns;

static void run_command(u8 command)
{
	switch (fls(command)) {
	case 8:
		address = command & 0x7f;
		writing_glyphs = false;
		break;
	case 7:
		writing_glyphs = true;
		break;
	case 6:
		four_bit = !(command & 0x10);
		two_lines = command & 0x08;
		break;
	case 5:
		if (command & 0x08)
			shift += command & 0x04 ? -1 : 1;
		else
			address += command & 0x04 ? 1 : -1;
		break;
	case 4:
		display_on = command & 0x04;
		break;
	case 3:
		direction = command & 0x02 ? 1 : -1;
		shift_on_write = command & 0x01;
		break;
	case 1:
		memset(cells, ' ', sizeof(cells));
		direction = 1;
		fallthrough;
	case 2:
		address = 0;
		shift = 0;
		writing_glyphs = false;
		break;
	}
}

static void take_byte(u8 byte)
{
	if (!rig_level(RS)) {
		run_command(byte);
	} else if (!writing_glyphs) {
		cells[address % sizeof(cells)] = byte;
		address += direction;
		shift += shift_on_write ? direction : 0;
	}
}

static void take_nibble(void)
{
	int nibble = rig_level(D7) << 3 | rig_level(D6) << 2 | rig_level(D5) << 1 | rig_level(D4);

	if (!four_bit) {
		take_byte(nibble << 4);
	} else if (high_nibble < 0) {
		high_nibble = nibble;
	} else {
		take_byte(high_nibble << 4 | nibble);
		high_nibble = -1;
	}
}

static char cell_shown(bool second_line, int column)
{
	int length = two_lines ? 40 : 80;

	if (!display_on || (second_line && !two_lines))
		return ' ';
	return cells[second_line * SECOND_LINE + (column + shift % length + length) % length];
}

static void read_glass(char *glass, int columns_per_line)
{
	for (int i = 0; i < COLUMNS; i++)
		glass[i] = cell_shown(i / columns_per_line, i % columns_per_line);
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
	run_command(command);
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
