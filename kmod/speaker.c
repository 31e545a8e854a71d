// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A tone through EV_SND. It is an input device of its own because the console binds to
 * anything that can make a sound.
 */
#include <linux/input.h>
#include <linux/workqueue.h>

#include "compat.h"
#include "dt.h"
#include "gameboard.h"
#include "lost.h"
#include "outputs.h"

#define GB_TONE_MIN_HZ 20
#define GB_TONE_MAX_HZ 10000

/* A tone ends within ten seconds, even if a busy I2C bus delays switching it off. */
#define GB_TONE_MAX_MS 9900

struct gb_speaker {
	struct input_dev *input;
	unsigned int wanted_hz; /* 0 for silence */
	struct work_struct apply;
	struct hrtimer limit;

	struct pwm_device *pwm; /* NULL if the speaker is on @outputs */
	struct gb_outputs outputs;
	bool self_oscillating;

	/* The square wave that a plain pin needs. */
	struct hrtimer wave;
	unsigned int half_period_ns; /* 0 while @wave is stopped */
	bool high;
};

/* Timer context. */
static enum hrtimer_restart gb_speaker_toggle(struct hrtimer *timer)
{
	struct gb_speaker *speaker = container_of(timer, struct gb_speaker, wave);

	speaker->high = !speaker->high;
	gb_outputs_set(&speaker->outputs, speaker->high ? GB_OUTPUTS_ALL : 0);
	hrtimer_forward_now(timer, READ_ONCE(speaker->half_period_ns));
	return HRTIMER_RESTART;
}

/* One note follows another without a break in the wave, which would click. */
static void gb_speaker_play_wave(struct gb_speaker *speaker, unsigned int hz)
{
	bool running = speaker->half_period_ns;

	if (hz) {
		WRITE_ONCE(speaker->half_period_ns, NSEC_PER_SEC / 2 / hz);
		if (!running)
			hrtimer_start(&speaker->wave, 0, HRTIMER_MODE_REL);
		return;
	}
	hrtimer_cancel(&speaker->wave);
	speaker->half_period_ns = 0;
	speaker->high = false;
	gb_outputs_set(&speaker->outputs, 0);
}

static void gb_speaker_play_pwm(struct gb_speaker *speaker, unsigned int hz)
{
	struct pwm_state state;
	int ret;

	pwm_init_state(speaker->pwm, &state);
	state.enabled = hz;
	if (hz) {
		state.period = NSEC_PER_SEC / hz;
		state.duty_cycle = state.period / 2;
	}
	ret = pwm_apply_might_sleep(speaker->pwm, &state);
	if (ret)
		dev_err_ratelimited(speaker->input->dev.parent,
				    "the speaker's PWM controller refused %u Hz: %d\n", hz, ret);
}

/* A work item, which sleeps. Nothing else drives the speaker. */
static void gb_speaker_apply(struct work_struct *work)
{
	struct gb_speaker *speaker = container_of(work, struct gb_speaker, apply);
	unsigned int hz = READ_ONCE(speaker->wanted_hz);

	if (speaker->pwm)
		gb_speaker_play_pwm(speaker, hz);
	else if (speaker->self_oscillating)
		gb_outputs_set(&speaker->outputs, hz ? GB_OUTPUTS_ALL : 0);
	else
		gb_speaker_play_wave(speaker, hz);
}

/* Under the input core's spinlock, with interrupts off. */
static int gb_speaker_event(struct input_dev *input, unsigned int type, unsigned int code, int hz)
{
	struct gb_speaker *speaker = input_get_drvdata(input);
	bool audible = hz >= GB_TONE_MIN_HZ && hz <= GB_TONE_MAX_HZ;

	if (type != EV_SND || code != SND_TONE)
		return -EINVAL;

	if (audible)
		hrtimer_start(&speaker->limit, ms_to_ktime(GB_TONE_MAX_MS), HRTIMER_MODE_REL);
	else
		hrtimer_try_to_cancel(&speaker->limit);
	WRITE_ONCE(speaker->wanted_hz, audible ? hz : 0);
	queue_work(system_highpri_wq, &speaker->apply);
	return 0;
}

/* Any context. It goes through the input core, so that EVIOCGSND stays true. */
static void gb_speaker_silence(struct input_dev *input)
{
	input_event(input, EV_SND, SND_TONE, 0);
	input_sync(input);
}

/* Timer context. */
static enum hrtimer_restart gb_speaker_timeout(struct hrtimer *timer)
{
	gb_speaker_silence(container_of(timer, struct gb_speaker, limit)->input);
	return HRTIMER_NORESTART;
}

/* Called whenever a client closes the device. close() is not, as the console holds it open. */
static int gb_speaker_flush(struct input_dev *input, struct file *file)
{
	gb_speaker_silence(input);
	return 0;
}

/* Runs after the input device is unregistered, and before it is freed. */
static void gb_speaker_stop(void *data)
{
	struct gb_speaker *speaker = data;

	hrtimer_cancel(&speaker->limit);
	cancel_work_sync(&speaker->apply);
	speaker->wanted_hz = 0;
	gb_speaker_apply(&speaker->apply);
}

static int gb_speaker_get_output(struct gb_speaker *speaker, struct gb_board *board,
				 struct fwnode_handle *node)
{
	static const char *const alternatives[] = { "gpios", "chain-outputs", "pwms", NULL };
	bool inverted = fwnode_property_read_bool(node, "active-low");
	struct device *dev = board->dev;
	int ret;

	ret = gb_need_one_of(dev, node, alternatives);
	if (ret)
		return ret;
	speaker->self_oscillating = fwnode_property_read_bool(node, "self-oscillating");

	if (fwnode_property_present(node, "pwms")) {
		if (speaker->self_oscillating || inverted)
			return gb_invalid(dev, node,
					  "pwms rules out self-oscillating and active-low");
		speaker->pwm = devm_fwnode_pwm_get(dev, node, NULL);
		ret = PTR_ERR_OR_ZERO(speaker->pwm);
		if (ret == -EBUSY)
			return gb_lose_part(board, node, "pwms", 0,
					    gb_read_line_number(node, "pwms", "#pwm-cells", 0),
					    GB_LOSS_BUSY);
		return ret ? gb_fail(dev, node, ret, "cannot get the channel in pwms") : 0;
	}

	ret = gb_outputs_get(&speaker->outputs, board, node, inverted);
	if (!ret && speaker->outputs.can_sleep && !speaker->self_oscillating)
		return gb_invalid(dev, node, "an expander or the chain needs self-oscillating");
	return ret;
}

int gb_speaker_get(struct gb_board *board, struct fwnode_handle *node)
{
	struct device *dev = board->dev;
	struct gb_speaker *speaker;
	struct input_dev *input;
	int ret;

	speaker = devm_kzalloc(dev, sizeof(*speaker), GFP_KERNEL);
	input = devm_input_allocate_device(dev);
	if (!speaker || !input)
		return -ENOMEM;
	speaker->input = input;
	INIT_WORK(&speaker->apply, gb_speaker_apply);
	hrtimer_setup(&speaker->limit, gb_speaker_timeout, CLOCK_MONOTONIC, HRTIMER_MODE_REL);
	hrtimer_setup(&speaker->wave, gb_speaker_toggle, CLOCK_MONOTONIC, HRTIMER_MODE_REL);

	ret = gb_speaker_get_output(speaker, board, node);
	if (ret)
		return ret;
	ret = devm_add_action_or_reset(dev, gb_speaker_stop, speaker);
	if (ret)
		return ret;

	input->name = GB_INPUT_NAME " Speaker";
	input->phys = GB_NAME "/input1";
	input->id.bustype = BUS_HOST;
	input->event = gb_speaker_event;
	input->flush = gb_speaker_flush;
	input->close = gb_speaker_silence;
	input_set_capability(input, EV_SND, SND_TONE);
	input_set_drvdata(input, speaker);

	/* The boot loader, or the channel's last user, may have left a PWM running. */
	gb_speaker_apply(&speaker->apply);
	board->speaker = speaker;
	return 0;
}

int gb_speaker_register(struct gb_board *board)
{
	return board->speaker ? input_register_device(board->speaker->input) : 0;
}
