// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/human_player.h"

#define LEFT BIT(BUTTON_LEFT)
#define RIGHT BIT(BUTTON_RIGHT)
#define ACTIONS (BIT(BUTTON_UP) | BIT(BUTTON_DOWN))

#define BLIND_TAP_US (100 * US_PER_MS)
#define MASH_ONE_STEP_IN 10
#define REPEAT_WINDOW_US (150 * US_PER_MS)

const struct human_profile human_profiles[] = {
	[HUMAN_NEWCOMER] = { "newcomer", .reaction_ms = 350, .repeat_ms = 170, .tap_ms = 90,
			     .overshoot_ms = 50, .slip_percent = 4, .lapses_per_minute = 8,
			     .lapse_ms = 600 },
	[HUMAN_SKILLED] = { "skilled", .reaction_ms = 200, .repeat_ms = 80, .tap_ms = 50,
			    .overshoot_ms = 16, .slip_percent = 1, .lapses_per_minute = 2,
			    .lapse_ms = 300 },
	[HUMAN_PERFECT] = { "perfect" },
	{ "nothing", .blind = true },
	{ "hold", .blind = true, .holds = ACTIONS },
	{ "tap", .blind = true, .taps = ACTIONS },
	{ "tap-left", .blind = true, .taps = LEFT | ACTIONS },
	{ "tap-right", .blind = true, .taps = RIGHT | ACTIONS },
	{ "corner-left", .blind = true, .holds = LEFT, .taps = ACTIONS },
	{ "corner-right", .blind = true, .holds = RIGHT | BIT(BUTTON_DOWN),
	  .taps = BIT(BUTTON_UP) },
	{ "sweep", .blind = true, .taps = ACTIONS, .sweep_ms = 1200 },
	{ "wiggle", .blind = true, .taps = ACTIONS, .sweep_ms = 400 },
	{ "mash", .blind = true, .mashes = true },
};

const int human_profile_count = ARRAY_SIZE(human_profiles);

void human_start(struct human *human, const struct human_profile *profile, uint64_t seed)
{
	/* Not the game's own stream, when both are given one seed. */
	*human = (struct human){ .profile = profile, .rng = { ~seed * 3 } };
}

static int64_t about_us(struct human *human, int mean_ms)
{
	return (mean_ms / 2 + rng_below(&human->rng, mean_ms + 1)) * US_PER_MS;
}

static unsigned int follow_pattern(struct human *human, int64_t now_us)
{
	const struct human_profile *profile = human->profile;
	unsigned int buttons = profile->holds;

	if (now_us / BLIND_TAP_US % 2)
		buttons |= profile->taps;
	if (profile->sweep_ms)
		buttons |= now_us / US_PER_MS / profile->sweep_ms % 2 ? LEFT : RIGHT;
	if (profile->mashes) {
		buttons = human->bot.held;
		for (int button = 0; button < BUTTON_COUNT; button++)
			if (!rng_below(&human->rng, MASH_ONE_STEP_IN))
				buttons ^= BIT(button);
	}
	return buttons;
}

/* A finger that has decided to move does so, even if the reason has passed by then. */
static void decide(struct human *human, int button, int64_t now_us)
{
	const struct human_profile *profile = human->profile;
	struct human_finger *finger = &human->fingers[button];
	bool repeat = now_us - finger->changed_us < REPEAT_WINDOW_US;

	if (human->bot.held & BIT(button)) {
		int64_t overshot_us = now_us + about_us(human, profile->overshoot_ms);
		int64_t tapped_us = finger->changed_us + about_us(human, profile->tap_ms);

		finger->due_us = max(overshot_us, tapped_us);
	} else {
		finger->due_us = now_us + about_us(human, repeat ? profile->repeat_ms :
								   profile->reaction_ms);
	}
}

static unsigned int follow_autoplay(struct human *human, const struct game_instance *instance)
{
	const struct human_profile *profile = human->profile;
	int64_t now_us = instance->now_us;
	unsigned int buttons = human->bot.held;
	unsigned int wanted;

	if (rng_below(&human->rng, 60 * STEPS_PER_S) < profile->lapses_per_minute)
		human->attentive_us = now_us + about_us(human, profile->lapse_ms);
	if (now_us < human->attentive_us)
		return buttons;

	wanted = instance->ops->autoplay(instance->state, &human->bot, now_us);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct human_finger *finger = &human->fingers[button];

		if (!finger->due_us && (wanted ^ human->bot.held) & BIT(button))
			decide(human, button, now_us);
		if (!finger->due_us || now_us < finger->due_us)
			continue;
		finger->due_us = 0;
		if (human->bot.held & BIT(button))
			buttons &= ~BIT(button);
		else if (rng_below(&human->rng, 100) < profile->slip_percent)
			buttons |= BIT(rng_below(&human->rng, BUTTON_COUNT));
		else
			buttons |= BIT(button);
	}
	return buttons;
}

static void change(struct human *human, struct game_instance *instance, unsigned int buttons,
		   enum input_kind kind)
{
	int64_t now_us = instance->now_us;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (!(buttons & BIT(button)))
			continue;
		human->fingers[button] = (struct human_finger){ .changed_us = now_us };
		human->bot.held ^= BIT(button);
		*(kind == INPUT_PRESS ? &human->bot.pressed_us : &human->bot.released_us) = now_us;
		instance_input(instance, &(struct input){ now_us, kind, button, 0 });
	}
}

void human_step(struct human *human, struct game_instance *instance)
{
	unsigned int buttons;

	instance_advance(instance,
			 step_time_us((instance->now_us + 1) * STEPS_PER_S / US_PER_S + 1));
	buttons = human->profile->blind ? follow_pattern(human, instance->now_us) :
					  follow_autoplay(human, instance);
	change(human, instance, human->bot.held & ~buttons, INPUT_RELEASE);
	change(human, instance, buttons & ~human->bot.held, INPUT_PRESS);
}
