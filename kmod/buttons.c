// SPDX-License-Identifier: GPL-2.0-or-later
/* Builds the buttons and their input device from the device tree. */
#include "buttons.h"

#include <linux/sort.h>

#include "dt.h"
#include "gameboard.h"
#include "lost.h"

#define GB_PLAY_BUTTONS 4
#define GB_POLL_INTERVAL_MS 10
#define GB_COIN_POLL_INTERVAL_MS 2

static int gb_button_read_numbers(struct gb_button *button, struct fwnode_handle *node)
{
	const struct {
		struct gb_number number;
		u32 *value;
	} properties[] = {
		{ { "reg", 0, GB_BUTTONS_MAX - 1 }, &button->number },
		{ { "linux,code", 1, KEY_MAX }, &button->code },
		{ { "press-debounce-us", 0, DEBOUNCE_MAX_US, true }, &button->dt_press_us },
		{ { "release-debounce-us", 0, DEBOUNCE_MAX_US, true }, &button->dt_release_us },
		{ { "poll-interval-ms", 1, MSEC_PER_SEC, true }, &button->poll_interval_ms },
	};
	int ret = 0;

	button->dt_press_us = TUNING_AUTO;
	button->dt_release_us = TUNING_AUTO;
	button->poll_interval_ms = button->is_coin ? GB_COIN_POLL_INTERVAL_MS : GB_POLL_INTERVAL_MS;
	for (size_t i = 0; !ret && i < ARRAY_SIZE(properties); i++)
		ret = gb_read_number(button->all->dev, node, &properties[i].number,
				     properties[i].value);
	return ret;
}

static int gb_button_check_unique(struct gb_button *button, struct fwnode_handle *node)
{
	struct device *dev = button->all->dev;

	for (struct gb_button *other = button->all->button; other < button; other++) {
		if (other->number == button->number)
			return gb_invalid(dev, node, "reg %u is also that of %s", button->number,
					  other->label);
		if (other->code == button->code)
			return gb_invalid(dev, node, "linux,code %u is also that of %s",
					  button->code, other->label);
		if (other->is_coin && button->is_coin)
			return gb_invalid(dev, node, "is a second coin-acceptor, after %s",
					  other->label);
	}
	return 0;
}

static int gb_button_get(struct gb_board *board, struct fwnode_handle *node)
{
	struct gb_buttons *all = board->buttons;
	struct gb_button *button = &all->button[all->count];
	int closed, ret;

	button->all = all;
	button->is_coin = fwnode_property_read_bool(node, "coin-acceptor");
	if (fwnode_property_read_string(node, "label", &button->label))
		button->label = fwnode_get_name(node);

	ret = gb_button_read_numbers(button, node) ?: gb_button_check_unique(button, node);
	if (ret)
		return ret;

	ret = gb_get_lines(board, node, NULL, GPIOD_IN, &button->line, 1);
	if (ret < 0)
		return ret;
	button->can_sleep = gpiod_cansleep(button->line);

	ret = gpiod_to_irq(button->line);
	if (ret == -EPROBE_DEFER)
		return gb_fail(all->dev, node, ret, "is waiting for its interrupt controller");
	button->irq = max(ret, 0);

	closed = gpiod_get_value_cansleep(button->line);
	if (closed < 0)
		return gb_fail(all->dev, node, closed, "cannot read the line");
	debounce_init(&button->filter, closed, button->can_sleep, ktime_get());
	button->filter.tuning.press.fixed_us = button->dt_press_us;
	button->filter.tuning.release.fixed_us = button->dt_release_us;
	if (button->is_coin) {
		button->filter.tuning.enabled = false;
		coin_init(&button->coin, closed, ktime_get());
		uuid_gen(&button->count_id);
	}
	all->count++;
	return 0;
}

/* Lines that can sleep come first. gpiolib reads neighbours on one chip with one transfer. */
static int gb_button_compare(const void *left, const void *right)
{
	const struct gb_button *a = left, *b = right;

	return b->can_sleep - a->can_sleep ?: desc_to_gpio(a->line) - desc_to_gpio(b->line);
}

/* Whether buttons 0 to 3 are all left out. Later numbers are switches and the coin acceptor. */
static bool gb_buttons_lost_play(const struct gb_buttons *all, unsigned int described)
{
	for (unsigned int i = 0; i < all->count; i++)
		if (all->button[i].number < GB_PLAY_BUTTONS)
			return false;
	return !all->count || described - all->count >= GB_PLAY_BUTTONS;
}

int gb_buttons_get(struct gb_board *board, struct fwnode_handle *node)
{
	unsigned int count = gb_count_children(node);
	struct gb_buttons *all;
	int ret;

	if (!count)
		return gb_invalid(board->dev, node, "has no button");

	all = devm_kzalloc(board->dev, struct_size(all, button, count), GFP_KERNEL);
	if (!all)
		return -ENOMEM;
	all->dev = board->dev;
	spin_lock_init(&all->lock);
	mutex_init(&all->scan_lock);
	board->buttons = all;

	/* Button numbers are unique, so this succeeds for at most GB_BUTTONS_MAX buttons. */
	ret = gb_get_child_parts(board, node, gb_button_get);
	if (ret)
		return ret;

	/* Another driver or a program runs the games, so leave it the rest of the board. */
	if (gb_buttons_lost_play(all, count))
		return gb_fail(all->dev, node, -EBUSY, "every button for play is already in use");

	sort(all->button, all->count, sizeof(*all->button), gb_button_compare, NULL);
	for (unsigned int i = 0; i < all->count && all->button[i].can_sleep; i++)
		all->slow_lines[all->slow_count++] = all->button[i].line;

	return 0;
}

int gb_buttons_register(struct gb_board *board)
{
	struct gb_buttons *all = board->buttons;
	struct input_dev *input;

	if (!all)
		return 0;
	input = devm_input_allocate_device(all->dev);
	if (!input)
		return -ENOMEM;
	input->name = GB_INPUT_NAME;
	input->phys = GB_NAME "/input0";
	input->id.bustype = BUS_HOST;
	input->open = gb_buttons_open;
	input_set_drvdata(input, all);
	all->input = input;

	for (unsigned int i = 0; i < all->count; i++) {
		struct gb_button *button = &all->button[i];
		int ret = gb_button_add_sysfs(button);

		if (ret)
			return ret;
		input_set_capability(input, EV_KEY, button->code);
		__assign_bit(button->code, input->key, gb_button_key_is_down(button));
	}
	return input_register_device(input) ?: gb_buttons_start(all);
}
