// SPDX-License-Identifier: GPL-2.0-or-later
/* Plays edges from an hrtimer, and logs every change of level with its time. */
#include <linux/device.h>
#include <linux/hrtimer.h>
#include <linux/miscdevice.h>
#include <linux/poll.h>
#include <linux/slab.h>
#include <linux/timerqueue.h>
#include <linux/vmalloc.h>

#include "rig.h"

#define LOG_EDGES BIT(18)

struct queued_edge {
	struct timerqueue_node node;
	struct rig_edge edge;
};

static DEFINE_SPINLOCK(queue_lock);
static struct timerqueue_head queue;
static struct hrtimer player;
static atomic_t unplayed;

static struct rig_edge *log;
static unsigned long logged;
static DECLARE_WAIT_QUEUE_HEAD(progress);

static void arm_player(void)
{
	struct timerqueue_node *next = timerqueue_getnext(&queue);

	if (next)
		hrtimer_start(&player, next->expires, HRTIMER_MODE_ABS_PINNED_HARD);
}

/* One edge a call, so that other timers keep their place among the edges. */
static enum hrtimer_restart play_edge(struct hrtimer *timer)
{
	struct timerqueue_node *next;
	struct queued_edge *due = NULL;

	scoped_guard(spinlock_irqsave, &queue_lock) {
		next = timerqueue_getnext(&queue);
		if (next && next->expires <= ktime_get()) {
			timerqueue_del(&queue, next);
			due = container_of(next, struct queued_edge, node);
		}
		arm_player();
	}
	if (due) {
		rig_drive(due->edge.line, due->edge.level);
		kfree(due);
		atomic_dec(&unplayed);
	}
	return HRTIMER_NORESTART;
}

static int queue_edge(const struct rig_edge *edge)
{
	struct queued_edge *queued;

	if (edge->line >= RIG_LINES || edge->level > RIG_OPEN)
		return -EINVAL;
	queued = kmalloc(sizeof(*queued), GFP_KERNEL);
	if (!queued)
		return -ENOMEM;
	timerqueue_init(&queued->node);
	queued->node.expires = edge->time_ns;
	queued->edge = *edge;
	atomic_inc(&unplayed);

	spin_lock_irq(&queue_lock);
	if (timerqueue_add(&queue, &queued->node))
		arm_player();
	spin_unlock_irq(&queue_lock);
	return 0;
}

static ssize_t edges_write(struct file *file, const char __user *from, size_t size, loff_t *offset)
{
	struct rig_edge edge;
	int ret;

	if (size % sizeof(edge))
		return -EINVAL;
	for (size_t done = 0; done < size; done += sizeof(edge)) {
		if (copy_from_user(&edge, from + done, sizeof(edge)))
			return -EFAULT;
		ret = queue_edge(&edge);
		if (ret)
			return ret;
	}
	return size;
}

void rig_log_change(unsigned int line)
{
	if (log)
		log[logged++ % LOG_EDGES] = (struct rig_edge){ ktime_get(), line, rig_level(line) };
}

void rig_wake_readers(void)
{
	if (wq_has_sleeper(&progress))
		wake_up_interruptible(&progress);
}

/* The file's position counts edges. */
static int edges_open(struct inode *inode, struct file *file)
{
	file->f_pos = READ_ONCE(logged);
	return nonseekable_open(inode, file);
}

static ssize_t edges_read(struct file *file, char __user *to, size_t size, loff_t *next)
{
	struct rig_edge edge;
	size_t done;

	if (*next == READ_ONCE(logged) && (file->f_flags & O_NONBLOCK))
		return -EAGAIN;
	if (wait_event_interruptible(progress, *next != READ_ONCE(logged)))
		return -ERESTARTSYS;

	for (done = 0; done + sizeof(edge) <= size && *next != READ_ONCE(logged); ++*next) {
		scoped_guard(raw_spinlock_irqsave, &rig_lock) {
			if (logged - *next > LOG_EDGES)
				return -EOVERFLOW;
			edge = log[*next % LOG_EDGES];
		}
		if (copy_to_user(to + done, &edge, sizeof(edge)))
			return -EFAULT;
		done += sizeof(edge);
	}
	return done;
}

static __poll_t edges_poll(struct file *file, poll_table *wait)
{
	poll_wait(file, &progress, wait);
	return file->f_pos != READ_ONCE(logged) ? EPOLLIN | EPOLLOUT : EPOLLOUT;
}

static const struct file_operations edges_fops = {
	.owner = THIS_MODULE,
	.open = edges_open,
	.read = edges_read,
	.write = edges_write,
	.poll = edges_poll,
};

static struct miscdevice edges_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "rig",
	.fops = &edges_fops,
};

int rig_edges_start(void)
{
	log = vmalloc(LOG_EDGES * sizeof(*log));
	if (!log)
		return -ENOMEM;
	hrtimer_init(&player, CLOCK_MONOTONIC, HRTIMER_MODE_ABS_PINNED_HARD);
	player.function = play_edge;
	return misc_register(&edges_device);
}

/* "LINE LEVEL [DELAY_US]" */
static ssize_t drive_store(struct device *dev, struct device_attribute *attr, const char *buf,
			   size_t size)
{
	struct rig_edge edge;
	u64 delay_us = 0;

	if (sscanf(buf, "%u %u %llu", &edge.line, &edge.level, &delay_us) < 2)
		return -EINVAL;
	edge.time_ns = ktime_get() + delay_us * NSEC_PER_USEC;
	return queue_edge(&edge) ?: size;
}
static DEVICE_ATTR_WO(drive);

static ssize_t unplayed_show(struct device *dev, struct device_attribute *attr, char *buf)
{
	return sysfs_emit(buf, "%d\n", atomic_read(&unplayed));
}
static DEVICE_ATTR_RO(unplayed);

static struct attribute *attrs[] = { &dev_attr_drive.attr, &dev_attr_unplayed.attr, NULL };
const struct attribute_group rig_edges_group = { .attrs = attrs };
