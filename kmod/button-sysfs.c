// SPDX-License-Identifier: GPL-2.0-or-later
/* buttonN/ in sysfs: debounce times and wear figures. See docs/driver.md. */
#include <linux/ktime.h>

#include "buttons.h"
#include "gameboard.h"

/* Every button has its own copy of each attribute, which points back at it. */
static struct gb_button *gb_button_of(struct device_attribute *attr)
{
	return container_of(attr, struct dev_ext_attribute, attr)->var;
}

static struct debounce gb_button_filter(struct device_attribute *attr)
{
	struct gb_button *button = gb_button_of(attr);
	struct debounce filter;

	spin_lock_irq(&button->all->lock);
	filter = button->filter;
	spin_unlock_irq(&button->all->lock);

	/* No timer runs to count the last pulses when the line comes to rest, so do it here. */
	if (filter.state == DEBOUNCE_SETTLING)
		debounce_advance(&filter, ktime_get());
	return filter;
}

static ssize_t gb_emit(char *buf, u64 value)
{
	return sysfs_emit(buf, "%llu\n", value);
}

static ssize_t label_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%s\n", gb_button_of(attr)->label);
}

static ssize_t code_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_of(attr)->code);
}

static ssize_t mode_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_button *button = gb_button_of(attr);

	if (READ_ONCE(button->masked))
		return sysfs_emit(buf, "storm\n");
	return sysfs_emit(buf, "%s\n", button->irq ? "interrupt" : "polled");
}

static ssize_t pressed_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).pressed);
}

static ssize_t presses_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).wear.presses);
}

static ssize_t glitches_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).wear.glitches);
}

static ssize_t dropouts_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).wear.dropouts);
}

static ssize_t storms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, READ_ONCE(gb_button_of(attr)->storms));
}

static ssize_t last_bounce_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, ktime_to_us(gb_button_filter(attr).wear.last_bounce_ns));
}

static ssize_t worst_bounce_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, ktime_to_us(gb_button_filter(attr).wear.worst_bounce_ns));
}

static ssize_t held_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct debounce filter = gb_button_filter(attr);

	return gb_emit(buf, ktime_to_ms(debounce_held_ns(&filter, ktime_get())));
}

static ssize_t total_held_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct debounce filter = gb_button_filter(attr);
	s64 held_ns = filter.wear.total_held_ns + debounce_held_ns(&filter, ktime_get());

	return gb_emit(buf, ktime_to_ms(held_ns));
}

static ssize_t gb_store_time(struct gb_button *button, u32 *time_us, const char *buf, size_t size)
{
	u32 value;
	int ret;

	ret = gb_parse_number(buf, size, DEBOUNCE_MAX_US, &value);
	if (ret)
		return ret;

	spin_lock_irq(&button->all->lock);
	*time_us = value;
	gb_button_resample(button);
	spin_unlock_irq(&button->all->lock);
	return size;
}

static ssize_t press_debounce_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).press_us);
}

static ssize_t press_debounce_us_store(struct device *dev, struct device_attribute *attr,
				       const char *buf, size_t size)
{
	struct gb_button *button = gb_button_of(attr);

	return gb_store_time(button, &button->filter.press_us, buf, size);
}

static ssize_t release_debounce_us_show(struct device *dev, struct device_attribute *attr,
					char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).release_us);
}

static ssize_t release_debounce_us_store(struct device *dev, struct device_attribute *attr,
					 const char *buf, size_t size)
{
	struct gb_button *button = gb_button_of(attr);

	return gb_store_time(button, &button->filter.release_us, buf, size);
}

static const struct device_attribute gb_button_attrs[] = {
	__ATTR_RO(label),
	__ATTR_RO(code),
	__ATTR_RO(mode),
	__ATTR_RO(pressed),
	__ATTR_RO(presses),
	__ATTR_RO(glitches),
	__ATTR_RO(dropouts),
	__ATTR_RO(storms),
	__ATTR_RO(last_bounce_us),
	__ATTR_RO(worst_bounce_us),
	__ATTR_RO(held_ms),
	__ATTR_RO(total_held_ms),
	__ATTR_RW(press_debounce_us),
	__ATTR_RW(release_debounce_us),
};

struct gb_button_folder {
	struct attribute_group group;
	char name[16];
	struct dev_ext_attribute copies[ARRAY_SIZE(gb_button_attrs)];
	struct attribute *attrs[ARRAY_SIZE(gb_button_attrs) + 1];
};

int gb_button_add_sysfs(struct gb_button *button)
{
	struct device *dev = button->all->dev;
	struct gb_button_folder *folder;

	folder = devm_kzalloc(dev, sizeof(*folder), GFP_KERNEL);
	if (!folder)
		return -ENOMEM;

	for (size_t i = 0; i < ARRAY_SIZE(gb_button_attrs); i++) {
		folder->copies[i].attr = gb_button_attrs[i];
		folder->copies[i].var = button;
		folder->attrs[i] = &folder->copies[i].attr.attr;
		sysfs_attr_init(folder->attrs[i]);
	}
	snprintf(folder->name, sizeof(folder->name), "button%u", button->number);
	folder->group.name = folder->name;
	folder->group.attrs = folder->attrs;
	return devm_device_add_group(dev, &folder->group);
}
