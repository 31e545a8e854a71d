// SPDX-License-Identifier: GPL-2.0-or-later
/* buttonN/ and coin/ in sysfs: debounce times, wear and counts. See sysfs-driver-gameboard. */
#include <linux/ktime.h>

#include "buttons.h"
#include "gameboard.h"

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

static struct debounce gb_button_filter(struct device *dev)
{
	struct gb_button *button = dev_get_drvdata(dev);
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
	struct gb_button *button = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%s\n", button->label);
}
static DEVICE_ATTR_RO(label);

static ssize_t code_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_emit(buf, button->code);
}
static DEVICE_ATTR_RO(code);

static ssize_t mode_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_button *button = dev_get_drvdata(dev);

	if (READ_ONCE(button->masked))
		return sysfs_emit(buf, "storm\n");
	return sysfs_emit(buf, "%s\n", button->irq ? "interrupt" : "polled");
}
static DEVICE_ATTR_RO(mode);

static ssize_t pressed_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).pressed);
}
static DEVICE_ATTR_RO(pressed);

static ssize_t presses_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).wear.presses);
}
static DEVICE_ATTR_RO(presses);

static ssize_t glitches_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).wear.glitches);
}
static DEVICE_ATTR_RO(glitches);

static ssize_t dropouts_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).wear.dropouts);
}
static DEVICE_ATTR_RO(dropouts);

static ssize_t storms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_emit(buf, READ_ONCE(button->storms));
}
static DEVICE_ATTR_RO(storms);

static ssize_t last_bounce_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, ktime_to_us(gb_button_filter(dev).wear.last_bounce_ns));
}
static DEVICE_ATTR_RO(last_bounce_us);

static ssize_t worst_bounce_us_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, ktime_to_us(gb_button_filter(dev).wear.worst_bounce_ns));
}
static DEVICE_ATTR_RO(worst_bounce_us);

static ssize_t held_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct debounce filter = gb_button_filter(dev);

	return gb_emit(buf, ktime_to_ms(debounce_held_ns(&filter, ktime_get())));
}
static DEVICE_ATTR_RO(held_ms);

static ssize_t total_held_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct debounce filter = gb_button_filter(dev);
	s64 held_ns = filter.wear.total_held_ns + debounce_held_ns(&filter, ktime_get());

	return gb_emit(buf, ktime_to_ms(held_ns));
}
static DEVICE_ATTR_RO(total_held_ms);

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
	struct debounce filter = gb_button_filter(dev);

	return gb_emit(buf, debounce_press_us(&filter));
}

static ssize_t press_debounce_us_store(struct device *dev, struct device_attribute *attr,
				       const char *buf, size_t size)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_store_time(button, &button->filter.tuning.press, button->dt_press_us, buf, size);
}
static DEVICE_ATTR_RW(press_debounce_us);

static ssize_t press_debounce_mode_show(struct device *dev, struct device_attribute *attr,
					char *buf)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_emit_mode(buf, &button->filter.tuning.press);
}
static DEVICE_ATTR_RO(press_debounce_mode);

static ssize_t learnt_press_debounce_us_show(struct device *dev, struct device_attribute *attr,
					     char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).tuning.press.learnt_us);
}

static ssize_t learnt_press_debounce_us_store(struct device *dev, struct device_attribute *attr,
					      const char *buf, size_t size)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_store_learnt(button, &button->filter.tuning.press, buf, size);
}
static DEVICE_ATTR_RW(learnt_press_debounce_us);

static ssize_t release_debounce_us_show(struct device *dev, struct device_attribute *attr,
					char *buf)
{
	struct debounce filter = gb_button_filter(dev);

	return gb_emit(buf, debounce_release_us(&filter));
}

static ssize_t release_debounce_us_store(struct device *dev, struct device_attribute *attr,
					 const char *buf, size_t size)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_store_time(button, &button->filter.tuning.release, button->dt_release_us, buf,
			     size);
}
static DEVICE_ATTR_RW(release_debounce_us);

static ssize_t release_debounce_mode_show(struct device *dev, struct device_attribute *attr,
					  char *buf)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_emit_mode(buf, &button->filter.tuning.release);
}
static DEVICE_ATTR_RO(release_debounce_mode);

static ssize_t learnt_release_debounce_us_show(struct device *dev, struct device_attribute *attr,
					       char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).tuning.release.learnt_us);
}

static ssize_t learnt_release_debounce_us_store(struct device *dev, struct device_attribute *attr,
						const char *buf, size_t size)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return gb_store_learnt(button, &button->filter.tuning.release, buf, size);
}
static DEVICE_ATTR_RW(learnt_release_debounce_us);

static ssize_t self_tuning_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_button_filter(dev).tuning.enabled);
}

static ssize_t self_tuning_store(struct device *dev, struct device_attribute *attr, const char *buf,
				 size_t size)
{
	struct gb_button *button = dev_get_drvdata(dev);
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
static DEVICE_ATTR_RW(self_tuning);

static struct attribute *gb_button_attrs[] = {
	&dev_attr_label.attr,
	&dev_attr_code.attr,
	&dev_attr_mode.attr,
	&dev_attr_pressed.attr,
	&dev_attr_presses.attr,
	&dev_attr_glitches.attr,
	&dev_attr_dropouts.attr,
	&dev_attr_storms.attr,
	&dev_attr_last_bounce_us.attr,
	&dev_attr_worst_bounce_us.attr,
	&dev_attr_held_ms.attr,
	&dev_attr_total_held_ms.attr,
	&dev_attr_press_debounce_us.attr,
	&dev_attr_release_debounce_us.attr,
	&dev_attr_press_debounce_mode.attr,
	&dev_attr_release_debounce_mode.attr,
	&dev_attr_learnt_press_debounce_us.attr,
	&dev_attr_learnt_release_debounce_us.attr,
	&dev_attr_self_tuning.attr,
	NULL,
};
ATTRIBUTE_GROUPS(gb_button);

static struct coin_filter gb_coin_filter(struct device *dev)
{
	struct gb_button *button = dev_get_drvdata(dev);
	struct coin_filter filter;

	spin_lock_irq(&button->all->lock);
	filter = button->coin;
	spin_unlock_irq(&button->all->lock);
	return filter;
}

static ssize_t count_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_coin_filter(dev).count);
}
static DEVICE_ATTR_RO(count);

static ssize_t count_id_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_button *button = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%pU\n", &button->count_id);
}
static DEVICE_ATTR_RO(count_id);

static ssize_t rejected_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return gb_emit(buf, gb_coin_filter(dev).rejected);
}
static DEVICE_ATTR_RO(rejected);

static struct attribute *gb_coin_attrs[] = {
	&dev_attr_code.attr,
	&dev_attr_mode.attr,
	&dev_attr_held_ms.attr,
	&dev_attr_count.attr,
	&dev_attr_count_id.attr,
	&dev_attr_rejected.attr,
	NULL,
};
ATTRIBUTE_GROUPS(gb_coin);

int gb_button_add_sysfs(struct gb_button *button)
{
	char name[16];

	if (button->is_coin)
		return gb_add_child(button->all->dev, "coin", gb_coin_groups, button);
	snprintf(name, sizeof(name), "button%u", button->number);
	return gb_add_child(button->all->dev, name, gb_button_groups, button);
}
