// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The guest's GPIO controller. Unlike gpio-sim it can have lines that do not sleep,
 * as a Raspberry Pi's do not. There is one, and it stays for the life of the guest.
 */
#include <linux/debug_locks.h>
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/interrupt.h>
#include <linux/mod_devicetable.h>
#include <linux/module.h>
#include <linux/pinctrl/pinconf-generic.h>
#include <linux/platform_device.h>
#include <linux/reboot.h>
#include <linux/workqueue.h>

#include "rig.h"

#define SLOW_BUS_US 20

static bool sleeping;
module_param(sleeping, bool, 0444);
MODULE_PARM_DESC(sleeping, "Behave as an expander: sleep, and interrupt from a thread");

static unsigned long long without_irq;
module_param(without_irq, ullong, 0444);
MODULE_PARM_DESC(without_irq, "A mask of lines that cannot interrupt");

static int muxed_line = -1;
module_param(muxed_line, int, 0644);
MODULE_PARM_DESC(muxed_line, "A line to refuse, as strict pin muxing does if a peripheral has it");

static bool lockdep = true;
module_param(lockdep, bool, 0444);
MODULE_PARM_DESC(lockdep, "Leave lockdep on. The kernel has no switch of its own");

DEFINE_RAW_SPINLOCK(rig_lock);

#define PULLED_UP_AT_RESET (GENMASK_ULL(8, 0) | BIT_ULL(RIG_EXPANDER_INTERRUPT_LINE))

u64 rig_levels = PULLED_UP_AT_RESET;
static u64 pulled_up = PULLED_UP_AT_RESET;
static u64 is_output, output_levels;
static u64 is_driven, driven_levels;
static u64 irq_unmasked, irq_on_rise, irq_on_fall;
static unsigned long irq_pending;

static struct gpio_chip chip;

static void assign(u64 *mask, unsigned int line, bool value)
{
	*mask = (*mask & ~BIT_ULL(line)) | (u64)value << line;
}

/* Recompute a line's level, and tell the emulated chips if it changed. */
static void settle(unsigned int line)
{
	u64 bit = BIT_ULL(line);
	u64 source = is_output & bit ? output_levels : is_driven & bit ? driven_levels : pulled_up;

	if (!((source ^ rig_levels) & bit))
		return;
	rig_levels ^= bit;
	rig_log_change(line);
	rig_chain_change(line);
	rig_lcd_change(line);
	rig_i2c_change(line);
	rig_expander_change(line);
	rig_digits_change(line);
}

void rig_pull_low(unsigned int line, bool low)
{
	assign(&is_driven, line, low);
	assign(&driven_levels, line, false);
	settle(line);
}

void rig_pull_up(unsigned int line, bool up)
{
	assign(&pulled_up, line, up);
	settle(line);
}

static void change(u64 *mask, unsigned int line, bool value)
{
	scoped_guard(raw_spinlock_irqsave, &rig_lock) {
		assign(mask, line, value);
		settle(line);
	}
	rig_wake_readers();
}

static void cross_bus(void)
{
	if (sleeping)
		usleep_range(SLOW_BUS_US, SLOW_BUS_US);
}

static void run_nested_handlers(struct work_struct *work)
{
	unsigned long pending;
	unsigned int line;

	cross_bus();
	pending = xchg(&irq_pending, 0);
	for_each_set_bit(line, &pending, RIG_LINES)
		handle_nested_irq(irq_find_mapping(chip.irq.domain, line));
}

static DECLARE_WORK(nested_work, run_nested_handlers);

void rig_drive(unsigned int line, unsigned int level)
{
	unsigned long wanted = 0;

	scoped_guard(raw_spinlock_irqsave, &rig_lock) {
		u64 before = rig_levels;

		assign(&is_driven, line, level != RIG_OPEN);
		assign(&driven_levels, line, level == 1);
		settle(line);
		wanted = (before ^ rig_levels) & irq_unmasked &
			 ((rig_levels & irq_on_rise) | (before & irq_on_fall));
	}
	rig_wake_readers();

	for_each_set_bit(line, &wanted, RIG_LINES) {
		if (sleeping) {
			set_bit(line, &irq_pending);
			queue_work(system_highpri_wq, &nested_work);
		} else {
			generic_handle_domain_irq(chip.irq.domain, line);
		}
	}
}

static int line_request(struct gpio_chip *gc, unsigned int line)
{
	return line == READ_ONCE(muxed_line) ? -EINVAL : 0;
}

static int line_get(struct gpio_chip *gc, unsigned int line)
{
	cross_bus();
	return rig_level(line);
}

static int lines_get(struct gpio_chip *gc, unsigned long *mask, unsigned long *bits)
{
	cross_bus();
	*bits = READ_ONCE(rig_levels);
	return 0;
}

static void line_set(struct gpio_chip *gc, unsigned int line, int value)
{
	cross_bus();
	change(&output_levels, line, value);
}

static int line_get_direction(struct gpio_chip *gc, unsigned int line)
{
	return is_output & BIT_ULL(line) ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int line_make_input(struct gpio_chip *gc, unsigned int line)
{
	change(&is_output, line, false);
	return 0;
}

/* As on a Pi, an output keeps its level when its owner lets go. */
static int line_make_output(struct gpio_chip *gc, unsigned int line, int value)
{
	line_set(gc, line, value);
	change(&is_output, line, true);
	return 0;
}

static int line_set_config(struct gpio_chip *gc, unsigned int line, unsigned long config)
{
	enum pin_config_param param = pinconf_to_config_param(config);

	if (param != PIN_CONFIG_BIAS_PULL_UP && param != PIN_CONFIG_BIAS_PULL_DOWN)
		return -ENOTSUPP;
	change(&pulled_up, line, param == PIN_CONFIG_BIAS_PULL_UP);
	return 0;
}

static void line_irq_ack(struct irq_data *data)
{
}

static void line_irq_mask(struct irq_data *data)
{
	change(&irq_unmasked, data->hwirq, false);
	gpiochip_disable_irq(&chip, data->hwirq);
}

static void line_irq_unmask(struct irq_data *data)
{
	gpiochip_enable_irq(&chip, data->hwirq);
	change(&irq_unmasked, data->hwirq, true);
}

static int line_irq_set_type(struct irq_data *data, unsigned int type)
{
	/* A level interrupt fires once, as its level begins. */
	change(&irq_on_rise, data->hwirq, type & (IRQ_TYPE_EDGE_RISING | IRQ_TYPE_LEVEL_HIGH));
	change(&irq_on_fall, data->hwirq, type & (IRQ_TYPE_EDGE_FALLING | IRQ_TYPE_LEVEL_LOW));
	return 0;
}

static void mark_lines_without_irq(struct gpio_chip *gc, unsigned long *valid, unsigned int count)
{
	*valid &= ~without_irq;
}

static const struct irq_chip irq_chip = {
	.name = "rig",
	.irq_ack = line_irq_ack,
	.irq_mask = line_irq_mask,
	.irq_unmask = line_irq_unmask,
	.irq_set_type = line_irq_set_type,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static struct gpio_chip chip = {
	.label = "rig",
	.owner = THIS_MODULE,
	.base = -1,
	.ngpio = RIG_LINES,
	.request = line_request,
	.get = line_get,
	.get_multiple = lines_get,
	.set = line_set,
	.get_direction = line_get_direction,
	.direction_input = line_make_input,
	.direction_output = line_make_output,
	.set_config = line_set_config,
	.irq.handler = handle_edge_irq,
	.irq.init_valid_mask = mark_lines_without_irq,
};

static ssize_t levels_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	u64 levels = READ_ONCE(rig_levels);

	for (int line = 0; line < RIG_LINES; line++)
		buf[line] = '0' + (levels >> line & 1);
	buf[RIG_LINES] = '\n';
	return RIG_LINES + 1;
}
static DEVICE_ATTR_RO(levels);

static struct attribute *lines_attrs[] = { &dev_attr_levels.attr, NULL };
static const struct attribute_group lines_group = { .attrs = lines_attrs };

static const struct attribute_group *groups[] = {
	&lines_group,	    &rig_edges_group,
	&rig_chain_group,   &rig_digits_group,
	&rig_lcd_group,	    &rig_expanders_group,
	&rig_overlay_group, &rig_backpack_group,
	&rig_strip_group,   NULL,
};

/* Log the levels at power-off, when no process is left to read them from sysfs. */
static int say_last_levels(struct sys_off_data *data)
{
	char levels[RIG_LINES + 1];

	levels_show(NULL, NULL, levels);
	pr_crit("rig: at power-off, levels %.*s, latched %llx\n", RIG_LINES, levels,
		rig_chain_latched());
	return NOTIFY_DONE;
}

static int rig_probe(struct platform_device *pdev)
{
	int ret = devm_register_sys_off_handler(&pdev->dev, SYS_OFF_MODE_POWER_OFF,
						SYS_OFF_PRIO_HIGH, say_last_levels, NULL);

	if (ret)
		return ret;
	chip.parent = &pdev->dev;
	chip.can_sleep = sleeping;
	chip.irq.threaded = sleeping;
	gpio_irq_chip_set_chip(&chip.irq, &irq_chip);

	return devm_gpiochip_add_data(&pdev->dev, &chip, NULL) ?: rig_edges_start();
}

static const struct of_device_id rig_ids[] = { { .compatible = "gameboard-test,rig" }, {} };

static struct platform_driver rig_driver = {
	.probe = rig_probe,
	.driver = {
		.name = "rig",
		.of_match_table = rig_ids,
		.dev_groups = groups,
		.suppress_bind_attrs = true,
	},
};

static int __init rig_init(void)
{
	if (!lockdep)
		__debug_locks_off();
	return platform_driver_register(&rig_driver) ?: rig_spi_start();
}
module_init(rig_init);

MODULE_DESCRIPTION("The far end of a game board's wires, for tests");
MODULE_LICENSE("GPL");
