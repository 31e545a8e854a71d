// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The buttons' interrupts and timers. A line is read when it interrupts and when its timer
 * fires, and every sample goes through gb_button_process_sample(). Polling uses the same timer.
 */
#include <linux/gpio/consumer.h>
#include <linux/interrupt.h>
#include <linux/irq.h>

#include "buttons.h"
#include "compat.h"
#include "gameboard.h"

#define GB_READ_RETRY_MS 100

static void gb_button_read_at(struct gb_button *button, ktime_t when)
{
	lockdep_assert_held(&button->all->lock);

	if (button->all->running && when != DEBOUNCE_NEVER)
		hrtimer_start(&button->timer, when, HRTIMER_MODE_ABS);
}

void gb_button_resample(struct gb_button *button)
{
	gb_button_read_at(button, ktime_get());
}

static void gb_button_report(struct gb_button *button, bool down, ktime_t when)
{
	struct input_dev *input = button->all->input;

	input_set_timestamp(input, when);
	input_report_key(input, button->code, down);
	input_sync(input);
}

/* A pulse is known to be a coin only once it has ended. Returns when to read the line next. */
static ktime_t gb_coin_process_sample(struct gb_button *button, bool closed, ktime_t now)
{
	if (coin_sample(&button->coin, closed, now)) {
		gb_button_report(button, true, now);
		gb_button_report(button, false, now);
	}
	return coin_deadline(&button->coin);
}

/*
 * Give the filter the sample first, and only then check its deadline. A handler that runs
 * late cannot tell when the line changed, so it must not report a level that has already gone.
 */
static void gb_button_process_sample(struct gb_button *button, bool closed, bool interrupted)
{
	struct debounce *filter = &button->filter;
	ktime_t now = ktime_get();
	ktime_t next;

	lockdep_assert_held(&button->all->lock);

	if (interrupted)
		debounce_edge(filter, closed, now);
	else
		debounce_sample(filter, closed, now);

	if (debounce_advance(filter, now) && !button->is_coin)
		gb_button_report(button, filter->pressed, filter->timestamp_ns);

	next = debounce_next_poll(filter, button->poll_interval_ms, now);
	if (button->is_coin)
		next = min(next, gb_coin_process_sample(button, closed, now));
	gb_button_read_at(button, min(next, debounce_deadline(filter)));

	if (button->masked && !filter->storming && button->all->running)
		schedule_work(&button->storm_recovery);
}

/* Any context, for a line that cannot sleep. */
static void gb_button_read(struct gb_button *button, bool interrupted)
{
	unsigned long flags;

	spin_lock_irqsave(&button->all->lock, flags);
	gb_button_process_sample(button, gpiod_get_value(button->line) > 0, interrupted);
	spin_unlock_irqrestore(&button->all->lock, flags);
}

/*
 * Read every line that can sleep. Reading an expander clears the interrupts of all its
 * lines, so reading only one button could hide another's edge for good.
 */
static void gb_buttons_scan(struct gb_buttons *all, const struct gb_button *interrupter)
{
	DECLARE_BITMAP(closed, GB_BUTTONS_MAX) = {};
	int ret;

	mutex_lock(&all->scan_lock);
	ret = gpiod_get_array_value_cansleep(all->slow_count, all->slow_lines, NULL, closed);

	spin_lock_irq(&all->lock);
	for (unsigned int i = 0; i < all->slow_count; i++) {
		struct gb_button *button = &all->button[i];

		if (ret)
			gb_button_read_at(button, ktime_add_ms(ktime_get(), GB_READ_RETRY_MS));
		else
			gb_button_process_sample(button, test_bit(i, closed),
						 button == interrupter);
	}
	spin_unlock_irq(&all->lock);

	if (ret && !all->scan_failing)
		dev_err_ratelimited(all->dev, "wiring: the buttons' expander fails: %d\n", ret);
	all->scan_failing = ret;
	mutex_unlock(&all->scan_lock);
}

/* A work item, which sleeps. */
static void gb_buttons_scan_work(struct work_struct *work)
{
	gb_buttons_scan(container_of(work, struct gb_buttons, scan), NULL);
}

/* Timer context. */
static enum hrtimer_restart gb_button_timer(struct hrtimer *timer)
{
	struct gb_button *button = container_of(timer, struct gb_button, timer);

	if (button->can_sleep)
		queue_work(system_highpri_wq, &button->all->scan);
	else
		gb_button_read(button, false);
	return HRTIMER_NORESTART;
}

/* The input core drops the levels that have not changed. The caller holds gb_buttons.lock. */
static void gb_buttons_report_levels(struct gb_buttons *all)
{
	for (unsigned int i = 0; i < all->count; i++) {
		input_report_key(all->input, all->button[i].code,
				 gb_button_key_is_down(&all->button[i]));
		input_sync(all->input);
	}
}

/* A work item, which sleeps. Taking the input device's mutex waits for it to be uninhibited. */
static void gb_buttons_report_work(struct work_struct *work)
{
	struct gb_buttons *all = container_of(work, struct gb_buttons, report);

	mutex_lock(&all->input->mutex);
	spin_lock_irq(&all->lock);
	gb_buttons_report_levels(all);
	spin_unlock_irq(&all->lock);
	mutex_unlock(&all->input->mutex);
}

/*
 * Inhibiting the device releases its keys. The input core opens it again before it lifts the
 * inhibition, and would drop what is reported from here, so that is left to a work item.
 */
int gb_buttons_open(struct input_dev *input)
{
	struct gb_buttons *all = input_get_drvdata(input);

	spin_lock_irq(&all->lock);
	if (!input->inhibited)
		gb_buttons_report_levels(all);
	else if (all->running)
		schedule_work(&all->report);
	spin_unlock_irq(&all->lock);
	return 0;
}

/* Suspending releases the keys too, and a line may have moved while its interrupt was off. */
void gb_buttons_resume(struct gb_buttons *all)
{
	spin_lock_irq(&all->lock);
	gb_buttons_report_levels(all);
	for (unsigned int i = 0; i < all->count; i++)
		gb_button_resample(&all->button[i]);
	spin_unlock_irq(&all->lock);
}

/* Called from the line's interrupt handler. */
static void gb_button_mask(struct gb_button *button)
{
	struct gb_buttons *all = button->all;
	unsigned long flags;
	bool first;

	disable_irq_nosync(button->irq);

	spin_lock_irqsave(&all->lock, flags);
	first = !button->storms++;
	button->masked = true;
	gb_button_resample(button);
	spin_unlock_irqrestore(&all->lock, flags);

	if (first)
		dev_warn(all->dev,
			 "wiring: button%u (%s) is storming, and is polled until it calms\n",
			 button->number, button->label);
}

/* A work item, which sleeps. */
static void gb_button_storm_recovery(struct work_struct *work)
{
	struct gb_button *button = container_of(work, struct gb_button, storm_recovery);
	struct gb_buttons *all = button->all;
	bool unmask;

	spin_lock_irq(&all->lock);
	unmask = button->masked && !button->filter.storming;
	if (unmask)
		button->masked = false;
	spin_unlock_irq(&all->lock);
	if (!unmask)
		return;

	enable_irq(button->irq);

	/* The line may have moved since the last poll. */
	spin_lock_irq(&all->lock);
	gb_button_resample(button);
	spin_unlock_irq(&all->lock);
}

/* A hard interrupt, or a thread if the line can sleep. */
static irqreturn_t gb_button_interrupt(int irq, void *data)
{
	struct gb_button *button = data;

	if (button->can_sleep)
		gb_buttons_scan(button->all, button);
	else
		gb_button_read(button, true);

	/* Only this handler sets either flag, and it never runs twice at once. */
	if (READ_ONCE(button->filter.storming) && !READ_ONCE(button->masked))
		gb_button_mask(button);
	return IRQ_HANDLED;
}

/* Clears @button->irq if the line must be polled after all. */
static void gb_button_request_irq(struct gb_button *button)
{
	unsigned long edges = IRQF_TRIGGER_RISING | IRQF_TRIGGER_FALLING;
	int irq = button->irq;
	int ret;

	/* With lazy disabling, the IRQ core would never mask an expander's line. */
	irq_set_status_flags(irq, IRQ_DISABLE_UNLAZY);
	if (button->can_sleep)
		ret = request_threaded_irq(irq, NULL, gb_button_interrupt, edges | IRQF_ONESHOT,
					   GB_NAME, button);
	else
		ret = request_any_context_irq(irq, gb_button_interrupt, edges, GB_NAME, button);
	if (ret >= 0)
		return;

	button->irq = 0;
	irq_clear_status_flags(irq, IRQ_DISABLE_UNLAZY);
	dev_warn(button->all->dev, "button%u (%s) is polled, as its interrupt was refused: %d\n",
		 button->number, button->label, ret);
}

/* Once @running is clear, no timer starts. One that runs may queue a scan, so scans stop last. */
static void gb_buttons_stop(void *data)
{
	struct gb_buttons *all = data;

	spin_lock_irq(&all->lock);
	all->running = false;
	spin_unlock_irq(&all->lock);

	for (unsigned int i = 0; i < all->count; i++) {
		struct gb_button *button = &all->button[i];

		cancel_work_sync(&button->storm_recovery);
		if (button->irq) {
			irq_clear_status_flags(button->irq, IRQ_DISABLE_UNLAZY);
			free_irq(button->irq, button);
		}
		hrtimer_cancel(&button->timer);
	}
	cancel_work_sync(&all->scan);
	cancel_work_sync(&all->report);
}

int gb_buttons_start(struct gb_buttons *all)
{
	INIT_WORK(&all->report, gb_buttons_report_work);
	INIT_WORK(&all->scan, gb_buttons_scan_work);
	for (unsigned int i = 0; i < all->count; i++) {
		struct gb_button *button = &all->button[i];

		hrtimer_setup(&button->timer, gb_button_timer, CLOCK_MONOTONIC, HRTIMER_MODE_ABS);
		INIT_WORK(&button->storm_recovery, gb_button_storm_recovery);
	}

	spin_lock_irq(&all->lock);
	all->running = true;
	spin_unlock_irq(&all->lock);

	for (unsigned int i = 0; i < all->count; i++) {
		struct gb_button *button = &all->button[i];

		if (button->irq)
			gb_button_request_irq(button);

		spin_lock_irq(&all->lock);
		button->filter.polled = !button->irq;
		gb_button_resample(button);
		spin_unlock_irq(&all->lock);
	}
	return devm_add_action_or_reset(all->dev, gb_buttons_stop, all);
}
