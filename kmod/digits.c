// SPDX-License-Identifier: GPL-2.0-or-later
/* Seven-segment digits, with the sysfs files of the kernel's line displays. */
#include <linux/ctype.h>
#include <linux/devm-helpers.h>
#include <linux/mutex.h>
#include <linux/string.h>

#include "compat.h"
#include "digit-chip.h"
#include "dt.h"
#include "gameboard.h"
#include "multiplex.h"
#include "outputs.h"
#include "segments.h"

#define GB_SCROLL_STEP_MS 500

enum gb_digits_wiring { GB_DIGITS_STATIC, GB_DIGITS_MULTIPLEXED, GB_DIGITS_ON_CHIP };

struct gb_digits {
	unsigned int count;
	unsigned int segments_each;
	enum gb_digits_wiring wiring;
	union {
		struct gb_outputs outputs;
		struct gb_multiplex multiplex;
		struct gb_digit_chip chip;
	};
	struct delayed_work scroll;

	struct mutex lock; /* guards the outputs, and what follows */
	char message[SEGMENTS_TEXT_MAX + 1];
	struct segments_text text;
	unsigned int position;
	unsigned int scroll_step_ms;
	u32 brightness; /* percent */
};

static void gb_digits_masks(struct gb_digits *digits, u8 *masks)
{
	lockdep_assert_held(&digits->lock);

	segments_window(&digits->text, digits->position, masks, digits->count);
	for (unsigned int i = 0; i < digits->count; i++)
		masks[i] &= BIT(digits->segments_each) - 1;
}

static void gb_digits_show(struct gb_digits *digits)
{
	u8 masks[SEGMENTS_DIGITS_MAX] = {};
	u64 lit = 0;

	if (digits->brightness)
		gb_digits_masks(digits, masks);

	switch (digits->wiring) {
	case GB_DIGITS_STATIC:
		for (unsigned int i = digits->count; i--;)
			lit = lit << digits->segments_each | masks[i];
		gb_outputs_set(&digits->outputs, lit);
		break;
	case GB_DIGITS_MULTIPLEXED:
		gb_multiplex_show(&digits->multiplex, masks);
		break;
	case GB_DIGITS_ON_CHIP:
		gb_digit_chip_show(&digits->chip, masks, digits->brightness);
		break;
	}
}

/* Show the text from its scroll position, and schedule the next step. */
static void gb_digits_update(struct gb_digits *digits)
{
	gb_digits_show(digits);
	if (digits->text.count > digits->count && digits->scroll_step_ms)
		schedule_delayed_work(&digits->scroll, msecs_to_jiffies(digits->scroll_step_ms));
}

/* A work item, which sleeps. */
static void gb_digits_scroll(struct work_struct *work)
{
	struct gb_digits *digits = container_of(work, struct gb_digits, scroll.work);

	mutex_lock(&digits->lock);
	if (++digits->position >= digits->text.count)
		digits->position = 0;
	gb_digits_update(digits);
	mutex_unlock(&digits->lock);
}

static void gb_digits_replace(struct gb_digits *digits, const struct segments_text *text,
			      const char *message, size_t length)
{
	cancel_delayed_work_sync(&digits->scroll);

	mutex_lock(&digits->lock);
	memcpy(digits->message, message, length);
	digits->message[length] = '\0';
	digits->text = *text;
	digits->position = 0;
	gb_digits_update(digits);
	mutex_unlock(&digits->lock);
}

static ssize_t message_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_digits *digits = dev_get_drvdata(dev);
	int length;

	mutex_lock(&digits->lock);
	length = sysfs_emit(buf, "%s\n", digits->message);
	mutex_unlock(&digits->lock);
	return length;
}

static size_t gb_without_line_end(const char *buf, size_t length)
{
	if (length && buf[length - 1] == '\n')
		length--;
	if (length && buf[length - 1] == '\r')
		length--;
	return length;
}

static ssize_t message_store(struct device *dev, struct device_attribute *attr, const char *buf,
			     size_t size)
{
	size_t length = gb_without_line_end(buf, size);
	struct segments_text text = {};
	int ret;

	ret = segments_parse(&text, buf, length);
	if (ret)
		return ret;
	gb_digits_replace(dev_get_drvdata(dev), &text, buf, length);
	return size;
}
static DEVICE_ATTR_RW(message);

static ssize_t segments_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_digits *digits = dev_get_drvdata(dev);
	u8 masks[SEGMENTS_DIGITS_MAX];

	mutex_lock(&digits->lock);
	gb_digits_masks(digits, masks);
	mutex_unlock(&digits->lock);
	return sysfs_emit(buf, "%*ph\n", digits->count, masks);
}

static ssize_t segments_store(struct device *dev, struct device_attribute *attr, const char *buf,
			      size_t size)
{
	struct gb_digits *digits = dev_get_drvdata(dev);
	struct segments_text text = { .count = digits->count };
	const char *next = skip_spaces(buf);

	if (size > SEGMENTS_TEXT_MAX)
		return -EMSGSIZE;

	for (unsigned int i = 0; i < text.count; i++) {
		if (!isxdigit(next[0]) || hex2bin(&text.masks[i], next, 1))
			return -EINVAL;
		next = skip_spaces(next + 2);
	}
	if (next != buf + size)
		return -EINVAL;

	gb_digits_replace(digits, &text, "", 0);
	return size;
}
static DEVICE_ATTR_RW(segments);

static ssize_t scroll_step_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_digits *digits = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%u\n", READ_ONCE(digits->scroll_step_ms));
}

static ssize_t scroll_step_ms_store(struct device *dev, struct device_attribute *attr,
				    const char *buf, size_t size)
{
	struct gb_digits *digits = dev_get_drvdata(dev);
	u32 step_ms;
	int ret;

	ret = gb_parse_number(buf, size, INT_MAX, &step_ms);
	if (ret)
		return ret;
	cancel_delayed_work_sync(&digits->scroll);

	mutex_lock(&digits->lock);
	WRITE_ONCE(digits->scroll_step_ms, step_ms);
	gb_digits_update(digits);
	mutex_unlock(&digits->lock);
	return size;
}
static DEVICE_ATTR_RW(scroll_step_ms);

static ssize_t num_chars_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_digits *digits = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%u\n", digits->count);
}
static DEVICE_ATTR_RO(num_chars);

static ssize_t brightness_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_digits *digits = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%u\n", READ_ONCE(digits->brightness));
}

static ssize_t brightness_store(struct device *dev, struct device_attribute *attr, const char *buf,
				size_t size)
{
	struct gb_digits *digits = dev_get_drvdata(dev);
	u32 percent;
	int ret;

	ret = gb_parse_number(buf, size, GB_BRIGHTNESS_MAX, &percent);
	if (ret)
		return ret;

	mutex_lock(&digits->lock);
	WRITE_ONCE(digits->brightness, percent);
	gb_digits_show(digits);
	mutex_unlock(&digits->lock);
	return size;
}
static DEVICE_ATTR_RW(brightness);

static ssize_t state_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_digits *digits = dev_get_drvdata(dev);
	enum gb_digits_state state = GB_DIGITS_UNKNOWN;

	if (digits->wiring == GB_DIGITS_ON_CHIP)
		state = READ_ONCE(digits->chip.state);
	return sysfs_emit(buf, "%s\n", gb_digits_state_names[state]);
}
static DEVICE_ATTR_RO(state);

static struct attribute *gb_digits_attrs[] = {
	&dev_attr_message.attr,
	&dev_attr_segments.attr,
	&dev_attr_scroll_step_ms.attr,
	&dev_attr_num_chars.attr,
	&dev_attr_brightness.attr,
	&dev_attr_state.attr,
	NULL,
};
ATTRIBUTE_GROUPS(gb_digits);

static int gb_digits_get_multiplexed(struct gb_digits *digits, struct gb_board *board,
				     struct fwnode_handle *node, bool common_anode)
{
	struct gb_multiplex *multiplex = &digits->multiplex;
	int ret = gb_multiplex_get(multiplex, board, node, common_anode);

	if (ret)
		return ret;
	if (multiplex->segments.count != digits->segments_each)
		return gb_invalid(board->dev, node,
				  "segment-gpios must have 8 lines, or 7 with no-points");
	digits->wiring = GB_DIGITS_MULTIPLEXED;
	digits->count = multiplex->selects.count;
	return 0;
}

static int gb_digits_get_static(struct gb_digits *digits, struct gb_board *board,
				struct fwnode_handle *node, bool common_anode)
{
	int ret;

	if (fwnode_property_present(node, "digit-gpios"))
		return gb_invalid(board->dev, node, "has digit-gpios, but no segment-gpios");

	ret = gb_outputs_get(&digits->outputs, board, node, common_anode);
	if (ret)
		return ret;
	if (digits->outputs.count % digits->segments_each)
		return gb_invalid(board->dev, node, "has %u outputs, but each digit needs %u",
				  digits->outputs.count, digits->segments_each);
	digits->count = digits->outputs.count / digits->segments_each;
	return 0;
}

static int gb_digits_get_chip(struct gb_digits *digits, struct gb_board *board,
			      struct fwnode_handle *node)
{
	struct fwnode_handle *child;
	int ret;

	if (gb_count_children(node) > 1)
		return gb_invalid(board->dev, node, "has more than one chip");

	child = fwnode_get_next_available_child_node(node, NULL);
	ret = gb_digit_chip_get(&digits->chip, board, child);
	fwnode_handle_put(child);
	digits->wiring = GB_DIGITS_ON_CHIP;
	digits->count = digits->chip.count;
	return ret;
}

static int gb_digits_get_wiring(struct gb_digits *digits, struct gb_board *board,
				struct fwnode_handle *node)
{
	static const char *const alternatives[] = { "gpios", "chain-outputs", "segment-gpios",
						    NULL };
	bool common_anode = fwnode_property_read_bool(node, "common-anode");
	int ret;

	if (gb_count_children(node))
		return gb_digits_get_chip(digits, board, node);

	ret = gb_need_one_of(board->dev, node, alternatives);
	if (ret)
		return ret;
	if (fwnode_property_present(node, "segment-gpios"))
		return gb_digits_get_multiplexed(digits, board, node, common_anode);
	return gb_digits_get_static(digits, board, node, common_anode);
}

int gb_digits_get(struct gb_board *board, struct fwnode_handle *node)
{
	static const struct gb_number percent = { "brightness-percent", 0, GB_BRIGHTNESS_MAX,
						  true };
	struct device *dev = board->dev;
	struct gb_digits *digits;
	int ret;

	digits = devm_kzalloc(dev, sizeof(*digits), GFP_KERNEL);
	if (!digits)
		return -ENOMEM;
	mutex_init(&digits->lock);
	digits->scroll_step_ms = GB_SCROLL_STEP_MS;
	digits->brightness = GB_BRIGHTNESS_MAX;
	digits->segments_each = fwnode_property_read_bool(node, "no-points") ? 7 : 8;

	ret = gb_read_number(dev, node, &percent, &digits->brightness);
	ret = ret ?: gb_digits_get_wiring(digits, board, node);
	if (ret)
		return ret;
	if (digits->count > SEGMENTS_DIGITS_MAX)
		return gb_invalid(dev, node, "has more than %d digits", SEGMENTS_DIGITS_MAX);

	ret = devm_delayed_work_autocancel(dev, &digits->scroll, gb_digits_scroll);
	if (ret)
		return ret;
	board->digits = digits;
	return 0;
}

int gb_digits_register(struct gb_board *board)
{
	struct gb_digits *digits = board->digits;

	if (!digits)
		return 0;

	/* A chip keeps what it showed before a reboot, and its refreshing has yet to start. */
	mutex_lock(&digits->lock);
	gb_digits_show(digits);
	mutex_unlock(&digits->lock);
	return gb_add_child(board->dev, "digits", gb_digits_groups, digits);
}
