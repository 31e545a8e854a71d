// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/one_button.h"

#include "core/instance.h"

/* Long enough for the chosen button's lamp and tone to be noticed. */
#define HOLD_US (250 * US_PER_MS)

static const struct one_button_scheme *scheme_of(const struct game_instance *instance)
{
	return &instance->game->modes[instance->setup.mode].instructions->one_button;
}

static bool is_scanning(const struct one_button *one)
{
	return __builtin_popcount(one->choices) > 1;
}

static enum button towards(int direction)
{
	return direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static void tap(struct game_instance *instance, enum button button, int times)
{
	while (times--) {
		instance_send(instance, INPUT_PRESS, button, 0);
		instance_send(instance, INPUT_RELEASE, button, 0);
	}
}

static void let_go(struct game_instance *instance)
{
	struct one_button *one = &instance->one_button;

	if (one->held)
		instance_send(instance, INPUT_RELEASE, __builtin_ctz(one->held), 0);
	one->held = 0;
}

static void restart_scan(struct game_instance *instance)
{
	instance->one_button.scanned = 0;
	instance->one_button.scan_due_us = instance->now_us + SCAN_REST_US;
}

static void choose(struct game_instance *instance, enum button pressed)
{
	struct one_button *one = &instance->one_button;
	unsigned int chosen = is_scanning(one) ? one->scanned : one->choices ?: BIT(pressed);

	if (!chosen)
		return;
	let_go(instance);
	restart_scan(instance);
	one->held = chosen;
	one->release_us = instance->now_us + HOLD_US;
	instance_send(instance, INPUT_PRESS, __builtin_ctz(chosen), 0);
}

static void reverse(struct game_instance *instance)
{
	const struct one_button_scheme *scheme = scheme_of(instance);
	struct one_button *one = &instance->one_button;

	if (!one->direction)
		one->step = instance->now_us * STEPS_PER_S / US_PER_S + 1;
	one->direction = one->direction > 0 ? -1 : 1;
	if (scheme->kind != ONE_BUTTON_DRIFT)
		return;
	/* A border may have zeroed the velocity, so steer to the limit and back to @speed. */
	tap(instance, towards(one->direction), 2 * scheme->speed_max);
	tap(instance, towards(-one->direction), scheme->speed_max - scheme->speed);
}

void one_button_press(struct game_instance *instance, enum button button)
{
	if (scheme_of(instance)->kind == ONE_BUTTON_CHOOSE)
		choose(instance, button);
	else
		reverse(instance);
}

void one_button_follow(struct game_instance *instance, const struct game_status *status)
{
	struct one_button *one = &instance->one_button;

	if (status->stage != STAGE_OPEN)
		one->direction = 0;
	if (status->choices != one->choices)
		restart_scan(instance);
	one->choices = status->choices;
}

int64_t one_button_deadline_us(const struct one_button *one)
{
	if (one->direction)
		return step_time_us(one->step);
	return min(one->held ? one->release_us : TIME_NEVER,
		   is_scanning(one) ? one->scan_due_us : TIME_NEVER);
}

static void scan_on(struct game_instance *instance)
{
	struct one_button *one = &instance->one_button;
	unsigned int later = one->choices & -(one->scanned << 1);

	one->scanned = BIT(__builtin_ctz(later ?: one->choices));
	one->scan_due_us = instance->now_us + instance->setup.scan_ms * US_PER_MS;
}

/* At a slower pace the steps come as often and do less, so that motion stays smooth. */
static void move_on(struct game_instance *instance)
{
	const struct one_button_scheme *scheme = scheme_of(instance);
	struct one_button *one = &instance->one_button;

	one->step++;
	if (scheme->kind == ONE_BUTTON_GLIDE) {
		one->glided += scheme->speed * instance->setup.speed_percent;
		instance_send(instance, INPUT_POINTER, 0, one->direction * (one->glided / 100));
		one->glided %= 100;
	}
	one->reloaded += instance->setup.speed_percent;
	if (one->reloaded >= 100 * scheme->fire_steps) {
		one->reloaded = 0;
		tap(instance, scheme->fire, scheme->fire_steps > 0);
	}
}

void one_button_expire(struct game_instance *instance)
{
	struct one_button *one = &instance->one_button;

	if (one->direction)
		move_on(instance);
	else if (one->held && one->release_us <= instance->now_us)
		let_go(instance);
	else
		scan_on(instance);
}

unsigned int one_button_lamps(const struct one_button *one, unsigned int lamps)
{
	if (one->direction)
		return BIT(towards(one->direction));
	return is_scanning(one) && !one->held ? one->scanned : lamps;
}
