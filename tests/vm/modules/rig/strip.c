// SPDX-License-Identifier: GPL-2.0-or-later
/* A string of WS2812B LEDs, which know nothing but the widths of the pulses on their one wire. */
#include <linux/device.h>

#include "rig.h"

#define LEDS_MAX 320
#define LED_BITS 24

/* The data sheet's limits. */
#define ZERO_MIN_NS 220
#define ZERO_MAX_NS 380
#define ONE_MIN_NS 580
#define ONE_MAX_NS 1000
#define LOW_MIN_NS 220
#define LOW_MAX_NS 1000
#define LATCH_NS 280000
#define COLOUR_MILLIAMPS 20

static unsigned int length;
static u32 shifted[LEDS_MAX], shown[LEDS_MAX]; /* green, red, blue */
static unsigned int bits, peak_milliamps, rejections;
static const char *spoilt; /* why the frame in progress will not be shown */
static const char *last_rejection = "";

static void note_current(void)
{
	unsigned int sum = 0;

	for (unsigned int led = 0; led < length; led++)
		sum += (shown[led] >> 16) + (shown[led] >> 8 & 0xff) + (shown[led] & 0xff);
	peak_milliamps = max(peak_milliamps, length + DIV_ROUND_UP(sum * COLOUR_MILLIAMPS, 255));
}

static void end_frame(void)
{
	if (!spoilt && bits % LED_BITS)
		spoilt = "part of an LED";
	if (spoilt) {
		rejections++;
		last_rejection = spoilt;
	} else {
		memcpy(shown, shifted, min(bits / LED_BITS, length) * sizeof(*shown));
		note_current();
	}
	spoilt = NULL;
	bits = 0;
}

static void take_high(u64 length_ns)
{
	bool one = length_ns >= ONE_MIN_NS;
	unsigned int led = bits++ / LED_BITS;

	if (length_ns < ZERO_MIN_NS)
		spoilt = "a short pulse";
	else if (length_ns > (one ? ONE_MAX_NS : ZERO_MAX_NS))
		spoilt = "a pulse that is neither 0 nor 1";
	if (led < length)
		shifted[led] = (shifted[led] << 1 | one) & GENMASK(LED_BITS - 1, 0);
}

void rig_strip_pulse(bool level, u64 length_ns)
{
	if (level)
		take_high(length_ns);
	else if (length_ns >= LATCH_NS)
		end_frame();
	else if (bits && !spoilt && (length_ns < LOW_MIN_NS || length_ns > LOW_MAX_NS))
		spoilt = "a gap that is neither a bit's nor a latch";
}

/* An idle bus may leave its data line at either level, so a frame must bring its own latch. */
void rig_strip_idle(void)
{
	if (bits && !spoilt)
		spoilt = "no latch";
	end_frame();
}

static ssize_t length_store(struct device *dev, struct device_attribute *attr, const char *buf,
			    size_t size)
{
	unsigned int count;

	if (kstrtouint(buf, 10, &count) || count > LEDS_MAX)
		return -EINVAL;

	raw_spin_lock_irq(&rig_lock);
	length = count;
	memset(shown, 0, sizeof(shown));
	peak_milliamps = 0;
	rejections = 0;
	last_rejection = "";
	raw_spin_unlock_irq(&rig_lock);
	return size;
}
static DEVICE_ATTR_WO(length);

static ssize_t colours_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	int at = 0;

	raw_spin_lock_irq(&rig_lock);
	for (unsigned int led = 0; led < length; led++)
		at += sysfs_emit_at(buf, at, "%02x%02x%02x%c", shown[led] >> 8 & 0xff,
				    shown[led] >> 16, shown[led] & 0xff,
				    led + 1 < length ? ' ' : '\n');
	raw_spin_unlock_irq(&rig_lock);
	return at;
}
static DEVICE_ATTR_RO(colours);

static ssize_t peak_milliamps_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%u\n", READ_ONCE(peak_milliamps));
}
static DEVICE_ATTR_RO(peak_milliamps);

static ssize_t rejected_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	unsigned int count = READ_ONCE(rejections);

	return sysfs_emit(buf, "%u%s%s\n", count, count ? " " : "", READ_ONCE(last_rejection));
}
static DEVICE_ATTR_RO(rejected);

static struct attribute *attrs[] = {
	&dev_attr_length.attr,
	&dev_attr_colours.attr,
	&dev_attr_peak_milliamps.attr,
	&dev_attr_rejected.attr,
	NULL,
};

const struct attribute_group rig_strip_group = { .name = "strip", .attrs = attrs };
