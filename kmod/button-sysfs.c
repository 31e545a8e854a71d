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

/*
 * No timer runs to count and learn from the last pulses when a line comes to rest, so do it on
 * demand. This reports nothing, as no change is pending.
 */
static void gb_button_settle(struct gb_button *button)
{
	lockdep_assert_held(&button->all->lock);

	if (button->filter.state != DEBOUNCE_CHANGING)
		debounce_advance(&button->filter, ktime_get());
}

static struct debounce gb_button_filter(struct device_attribute *attr)
{
	struct gb_button *button = gb_button_of(attr);
	struct debounce filter;

	spin_lock_irq(&button->all->lock);
	gb_button_settle(button);
	filter = button->filter;
	spin_unlock_irq(&button->all->lock);
	return filter;
}

static bool gb_is_keyword(const char *buf, size_t size, const char *keyword)
{
	return strlen(buf) == size && sysfs_streq(buf, keyword);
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

/* A number fixes the time. "auto" lets it tune itself, and "default" restores @dt_us. */
static ssize_t gb_store_time(struct gb_button *button, struct tuned_time *time, u32 dt_us,
			     const char *buf, size_t size)
{
	u32 fixed_us;
	int ret = 0;

	if (gb_is_keyword(buf, size, "auto"))
		fixed_us = TUNING_AUTO;
	else if (gb_is_keyword(buf, size, "default"))
		fixed_us = dt_us;
	else
		ret = gb_parse_number(buf, size, DEBOUNCE_MAX_US, &fixed_us);
	if (ret)
		return ret;

	spin_lock_irq(&button->all->lock);
	gb_button_settle(button);
	time->fixed_us = fixed_us;
	gb_button_resample(button);
	spin_unlock_irq(&button->all->lock);
	return size;
}

static ssize_t gb_store_learnt(struct gb_button *button, struct tuned_time *time, const char *buf,
			       size_t size)
{
	u32 learnt_us;
	int ret;

	ret = gb_parse_number(buf, size, DEBOUNCE_MAX_US, &learnt_us);
	if (ret)
		return ret;

	spin_lock_irq(&button->all->lock);
	gb_button_settle(button);
	tuning_seed(time, learnt_us);
	gb_button_resample(button);
	spin_unlock_irq(&button->all->lock);
	return size;
}

static ssize_t gb_emit_mode(char *buf, const struct tuned_time *time)
{
	return sysfs_emit(buf, "%s\n", READ_ONCE(time->fixed_us) == TUNING_AUTO ? "auto" : "fixed");
}

static ssize_t press_debounce_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct debounce filter = gb_button_filter(attr);

	return gb_emit(buf, debounce_press_us(&filter));
}

static ssize_t press_debounce_us_store(struct device *dev, struct device_attribute *attr,
				       const char *buf, size_t size)
{
	struct gb_button *button = gb_button_of(attr);

	return gb_store_time(button, &button->filter.tuning.press, button->dt_press_us, buf, size);
}

static ssize_t press_debounce_mode_show(struct device *dev, struct device_attribute *attr,
					char *buf)
{
	return gb_emit_mode(buf, &gb_button_of(attr)->filter.tuning.press);
}

static ssize_t learnt_press_debounce_us_show(struct device *dev, struct device_attribute *attr,
					     char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).tuning.press.learnt_us);
}

static ssize_t learnt_press_debounce_us_store(struct device *dev, struct device_attribute *attr,
					      const char *buf, size_t size)
{
	struct gb_button *button = gb_button_of(attr);

	return gb_store_learnt(button, &button->filter.tuning.press, buf, size);
}

static ssize_t release_debounce_us_show(struct device *dev, struct device_attribute *attr,
					char *buf)
{
	struct debounce filter = gb_button_filter(attr);

	return gb_emit(buf, debounce_release_us(&filter));
}

static ssize_t release_debounce_us_store(struct device *dev, struct device_attribute *attr,
					 const char *buf, size_t size)
{
	struct gb_button *button = gb_button_of(attr);

	return gb_store_time(button, &button->filter.tuning.release, button->dt_release_us, buf,
			     size);
}

static ssize_t release_debounce_mode_show(struct device *dev, struct device_attribute *attr,
					  char *buf)
{
	return gb_emit_mode(buf, &gb_button_of(attr)->filter.tuning.release);
}

static ssize_t learnt_release_debounce_us_show(struct device *dev, struct device_attribute *attr,
					       char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).tuning.release.learnt_us);
}

static ssize_t learnt_release_debounce_us_store(struct device *dev, struct device_attribute *attr,
						const char *buf, size_t size)
{
	struct gb_button *button = gb_button_of(attr);

	return gb_store_learnt(button, &button->filter.tuning.release, buf, size);
}

static ssize_t self_tuning_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(attr).tuning.enabled);
}

static ssize_t self_tuning_store(struct device *dev, struct device_attribute *attr, const char *buf,
				 size_t size)
{
	struct gb_button *button = gb_button_of(attr);
	u32 enabled;
	int ret;

	ret = gb_parse_number(buf, size, 1, &enabled);
	if (ret)
		return ret;

	spin_lock_irq(&button->all->lock);
	gb_button_settle(button);
	button->filter.tuning.enabled = enabled;
	gb_button_resample(button);
	spin_unlock_irq(&button->all->lock);
	return size;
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
	__ATTR_RO(press_debounce_mode),
	__ATTR_RO(release_debounce_mode),
	__ATTR_RW(learnt_press_debounce_us),
	__ATTR_RW(learnt_release_debounce_us),
	__ATTR_RW(self_tuning),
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
