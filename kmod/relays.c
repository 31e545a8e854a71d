// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Relays, meters and other coils. User space can only queue pulses, and a timer ends each, so
 * that nothing which happens to a program can leave a coil on.
 */
#include <linux/kfifo.h>
#include <linux/mutex.h>
#include <linux/workqueue.h>

#include "compat.h"
#include "dt.h"
#include "gameboard.h"
#include "lost.h"
#include "outputs.h"

#define GB_RELAYS_MAX 8
#define GB_RELAY_QUEUE_MAX 256
#define GB_RELAY_TIME_MAX_MS 60000
#define GB_RELAY_PULSE_LIMIT_MS 10000
#define GB_RELAY_GAP_MS 100
#define GB_RELAY_GAP_MIN_MS 10

enum gb_relay_phase { GB_RELAY_IDLE, GB_RELAY_PULSE, GB_RELAY_GAP };

struct gb_relay {
	struct list_head list; /* in gb_board.relays */
	u32 number;
	u32 max_pulse_ms;
	u32 gap_ms;
	struct gb_outputs outputs;
	struct hrtimer timer; /* for the end of the phase */
	struct work_struct advance;

	struct mutex lock; /* guards what follows, and switching on */
	DECLARE_KFIFO(queue, u16, GB_RELAY_QUEUE_MAX); /* of lengths in milliseconds */
	enum gb_relay_phase phase;
	ktime_t phase_end;
	u64 pulses;
};

static void gb_relay_enter(struct gb_relay *relay, enum gb_relay_phase phase, u32 length_ms)
{
	lockdep_assert_held(&relay->lock);

	hrtimer_cancel(&relay->timer);
	gb_outputs_set(&relay->outputs, phase == GB_RELAY_PULSE ? GB_OUTPUTS_ALL : 0);
	relay->phase = phase;
	if (phase == GB_RELAY_IDLE)
		return;

	/* Count from now, so that a slow expander cannot shorten a pulse or a gap. */
	relay->phase_end = ktime_add_ms(ktime_get(), length_ms);
	hrtimer_start(&relay->timer, relay->phase_end, HRTIMER_MODE_ABS);
}

static void gb_relay_next_phase(struct gb_relay *relay)
{
	u16 length_ms;

	if (relay->phase == GB_RELAY_PULSE) {
		gb_relay_enter(relay, GB_RELAY_GAP, READ_ONCE(relay->gap_ms));
	} else if (kfifo_get(&relay->queue, &length_ms)) {
		gb_relay_enter(relay, GB_RELAY_PULSE, length_ms);
		relay->pulses++;
	} else {
		gb_relay_enter(relay, GB_RELAY_IDLE, 0);
	}
}

/* A work item, which sleeps. The phase that it was queued for may have been cut short since. */
static void gb_relay_advance(struct work_struct *work)
{
	struct gb_relay *relay = container_of(work, struct gb_relay, advance);

	mutex_lock(&relay->lock);
	if (relay->phase != GB_RELAY_IDLE && ktime_get() >= relay->phase_end)
		gb_relay_next_phase(relay);
	mutex_unlock(&relay->lock);
}

/* Timer context. A pin goes off here, where no busy process can hold it up. */
static enum hrtimer_restart gb_relay_timer(struct hrtimer *timer)
{
	struct gb_relay *relay = container_of(timer, struct gb_relay, timer);

	if (!relay->outputs.can_sleep)
		gb_outputs_set(&relay->outputs, 0);
	queue_work(system_highpri_wq, &relay->advance);
	return HRTIMER_NORESTART;
}

/* Only while user space cannot write: its files are gone, or it is frozen. */
static void gb_relay_stop(void *data)
{
	struct gb_relay *relay = data;

	mutex_lock(&relay->lock);
	kfifo_reset(&relay->queue);
	gb_relay_enter(relay, GB_RELAY_IDLE, 0);
	mutex_unlock(&relay->lock);
	cancel_work_sync(&relay->advance);
}

void gb_relays_suspend(struct gb_board *board)
{
	struct gb_relay *relay;

	list_for_each_entry(relay, &board->relays, list)
		gb_relay_stop(relay);
}

static ssize_t pulse_store(struct device *dev, struct device_attribute *attr, const char *buf,
			   size_t size)
{
	struct gb_relay *relay = dev_get_drvdata(dev);
	u32 length_ms;
	int ret;

	ret = gb_parse_number(buf, size, relay->max_pulse_ms, &length_ms);
	if (ret)
		return ret;

	mutex_lock(&relay->lock);
	if (!length_ms)
		kfifo_reset(&relay->queue);
	else if (!kfifo_put(&relay->queue, length_ms))
		ret = -EAGAIN;
	if (relay->phase == (length_ms ? GB_RELAY_IDLE : GB_RELAY_PULSE))
		gb_relay_next_phase(relay);
	mutex_unlock(&relay->lock);
	return ret ?: size;
}
static DEVICE_ATTR_WO(pulse);

static ssize_t gap_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_relay *relay = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%u\n", READ_ONCE(relay->gap_ms));
}

static ssize_t gap_ms_store(struct device *dev, struct device_attribute *attr, const char *buf,
			    size_t size)
{
	struct gb_relay *relay = dev_get_drvdata(dev);
	u32 gap_ms;
	int ret;

	ret = gb_parse_number(buf, size, GB_RELAY_TIME_MAX_MS, &gap_ms);
	if (ret)
		return ret;
	if (gap_ms < GB_RELAY_GAP_MIN_MS)
		return -ERANGE;
	WRITE_ONCE(relay->gap_ms, gap_ms);
	return size;
}
static DEVICE_ATTR_RW(gap_ms);

static ssize_t max_pulse_ms_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_relay *relay = dev_get_drvdata(dev);

	return sysfs_emit(buf, "%u\n", relay->max_pulse_ms);
}
static DEVICE_ATTR_RO(max_pulse_ms);

static ssize_t pending_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_relay *relay = dev_get_drvdata(dev);
	unsigned int pending;

	mutex_lock(&relay->lock);
	pending = kfifo_len(&relay->queue) + (relay->phase == GB_RELAY_PULSE);
	mutex_unlock(&relay->lock);
	return sysfs_emit(buf, "%u\n", pending);
}
static DEVICE_ATTR_RO(pending);

static ssize_t pulses_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	struct gb_relay *relay = dev_get_drvdata(dev);
	u64 pulses;

	mutex_lock(&relay->lock);
	pulses = relay->pulses;
	mutex_unlock(&relay->lock);
	return sysfs_emit(buf, "%llu\n", pulses);
}
static DEVICE_ATTR_RO(pulses);

static struct attribute *gb_relay_attrs[] = {
	&dev_attr_pulse.attr,	&dev_attr_gap_ms.attr, &dev_attr_max_pulse_ms.attr,
	&dev_attr_pending.attr, &dev_attr_pulses.attr, NULL,
};
ATTRIBUTE_GROUPS(gb_relay);

static int gb_relay_read_numbers(struct gb_relay *relay, struct gb_board *board,
				 struct fwnode_handle *node)
{
	static const struct gb_number reg = { "reg", 0, GB_RELAYS_MAX - 1 };
	static const struct gb_number limit = { "max-pulse-ms", 1, GB_RELAY_TIME_MAX_MS, true };
	struct gb_relay *other;
	int ret;

	ret = gb_read_number(board->dev, node, &reg, &relay->number);
	if (ret)
		return ret;
	list_for_each_entry(other, &board->relays, list)
		if (other->number == relay->number)
			return gb_invalid(board->dev, node, "reg %u is also that of another relay",
					  relay->number);

	relay->max_pulse_ms = GB_RELAY_PULSE_LIMIT_MS;
	return gb_read_number(board->dev, node, &limit, &relay->max_pulse_ms);
}

static int gb_relay_get(struct gb_board *board, struct fwnode_handle *node)
{
	bool inverted = fwnode_property_read_bool(node, "active-low");
	struct gb_relay *relay;
	int ret;

	relay = devm_kzalloc(board->dev, sizeof(*relay), GFP_KERNEL);
	if (!relay)
		return -ENOMEM;
	ret = gb_relay_read_numbers(relay, board, node);
	ret = ret ?: gb_outputs_get(&relay->outputs, board, node, inverted);
	if (ret)
		return ret;

	relay->gap_ms = GB_RELAY_GAP_MS;
	mutex_init(&relay->lock);
	INIT_KFIFO(relay->queue);
	INIT_WORK(&relay->advance, gb_relay_advance);
	hrtimer_setup(&relay->timer, gb_relay_timer, CLOCK_MONOTONIC, HRTIMER_MODE_ABS);
	list_add_tail(&relay->list, &board->relays);
	return 0;
}

int gb_relays_get(struct gb_board *board, struct fwnode_handle *node)
{
	return gb_get_child_parts(board, node, gb_relay_get);
}

/* Stopping is set up here, so that an unbind switches coils off before it waits for any digits. */
int gb_relays_register(struct gb_board *board)
{
	struct gb_relay *relay;
	char name[16];

	list_for_each_entry(relay, &board->relays, list) {
		int ret = devm_add_action_or_reset(board->dev, gb_relay_stop, relay);

		snprintf(name, sizeof(name), "relay%u", relay->number);
		ret = ret ?: gb_add_child(board->dev, name, gb_relay_groups, relay);
		if (ret)
			return ret;
	}
	return 0;
}
