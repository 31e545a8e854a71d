// SPDX-License-Identifier: GPL-2.0-or-later
/* Pacing against a make-believe screen, whose clock the test moves. */
#include <stdlib.h>

#include "core/random.h"
#include "display/frame_scheduler.h"
#include "games/arkanoid/arkanoid.h"
#include "tests/support/gameplay.h"
#include "tests/support/test.h"

#define BLANKING_US 600
#define NTSC_PERIOD_NS 16683333

static const int64_t periods_ns[] = { 20000000, NTSC_PERIOD_NS, 13333333 };

struct screen {
	int64_t period_ns, epoch_us, now_us;
	int64_t driver_us; /* from a commit until the card has it */
	struct frame_scheduler scheduler;
	struct rng rng;
};

struct tally {
	int late; /* vblanks that went by with no new frame */
	int64_t lead_us; /* from drawing to showing, summed */
	int64_t worst_error_us; /* between the moment drawn and the moment shown */
};

static struct screen screen_at(int64_t period_ns, int64_t epoch_us)
{
	struct screen screen = { period_ns, epoch_us, epoch_us, .driver_us = 100 };

	scheduler_start(&screen.scheduler, period_ns, BLANKING_US, epoch_us);
	return screen;
}

static int64_t vblank_us(const struct screen *screen, int64_t number)
{
	return screen->epoch_us + number * screen->period_ns / 1000;
}

/* The number of the vblank that shows it. The timer is up to 200 us slow. */
static int64_t show_frame(struct screen *screen, int64_t work_us, bool full_repaint)
{
	int64_t number = (screen->now_us - screen->epoch_us) * 1000 / screen->period_ns;

	scheduler_plan(&screen->scheduler, screen->now_us);
	assert_true(screen->scheduler.wake_us >= screen->now_us);
	screen->now_us = screen->scheduler.wake_us + rng_below(&screen->rng, 200);
	scheduler_woke(&screen->scheduler, screen->now_us);
	screen->now_us += work_us;
	scheduler_committed(&screen->scheduler, screen->now_us, full_repaint);

	while (vblank_us(screen, number) - BLANKING_US < screen->now_us + screen->driver_us)
		number++;
	screen->now_us = vblank_us(screen, number);
	scheduler_flipped(&screen->scheduler, screen->now_us);
	return number;
}

static struct tally show_frames(struct screen *screen, int count, int work_us)
{
	int64_t last = show_frame(screen, work_us, false);
	struct tally tally = { 0 };

	for (int i = 0; i < count; i++) {
		int64_t number = show_frame(
			screen, work_us / 2 + rng_below(&screen->rng, work_us / 2), false);

		tally.late += number - last - 1;
		tally.lead_us += screen->now_us - screen->scheduler.wake_us;
		tally.worst_error_us = max(tally.worst_error_us,
					   llabs(screen->now_us - screen->scheduler.target_us));
		last = number;
	}
	return tally;
}

static void every_vblank_gets_a_frame_drawn_just_before_it(void **state)
{
	for (size_t i = 0; i < ARRAY_SIZE(periods_ns); i++) {
		struct screen screen = screen_at(periods_ns[i], 12345);
		struct tally tally = show_frames(&screen, 10000, 600);

		assert_int_equal(tally.late, 0);
		assert_in_range(tally.worst_error_us, 0, 1);
		assert_in_range(tally.lead_us / 10000, BLANKING_US + 600, 3000);
	}
}

static void it_is_the_same_as_the_clock_passes_2_to_the_31_and_32_ms(void **state)
{
	struct screen young = screen_at(NTSC_PERIOD_NS, 0);
	struct tally usual = show_frames(&young, 200, 600);

	for (int power = 31; power <= 32; power++) {
		struct screen old =
			screen_at(NTSC_PERIOD_NS, (INT64_C(1) << power) * US_PER_MS - US_PER_S);
		struct tally tally = show_frames(&old, 200, 600);

		assert_int_equal(tally.late, 0);
		assert_int_equal(tally.lead_us, usual.lead_us);
		assert_int_equal(tally.worst_error_us, usual.worst_error_us);
	}
}

static void a_slow_machine_starts_earlier(void **state)
{
	struct screen screen = screen_at(NTSC_PERIOD_NS, 0);

	show_frames(&screen, 10, 9000);
	assert_in_range(show_frames(&screen, 10000, 9000).late, 0, 9);
}

static void a_slow_driver_is_learnt_from_the_misses(void **state)
{
	struct screen screen = screen_at(NTSC_PERIOD_NS, 0);

	screen.driver_us = 5000;
	assert_in_range(show_frames(&screen, 100, 600).late, 1, 10);
	assert_in_range(show_frames(&screen, 20000, 600).late, 0, 19);
}

static void a_slow_change_of_view_is_soon_forgotten(void **state)
{
	struct screen screen = screen_at(NTSC_PERIOD_NS, 0);

	for (int cut = 0; cut < 20; cut++) {
		show_frame(&screen, 40 * US_PER_MS, true);
		show_frames(&screen, 300, 600);
	}
	assert_in_range(show_frames(&screen, 100, 600).lead_us / 100, 0, 3000);
}

static void after_a_rest_the_very_next_vblank_is_reached(void **state)
{
	struct screen screen = screen_at(NTSC_PERIOD_NS, 0);

	show_frames(&screen, 10, 600);
	screen.now_us = vblank_us(&screen, 1000) - 2500;
	assert_int_equal(show_frame(&screen, 600, false), 1000);
}

static void a_frame_planned_before_the_last_flip_neither_hides_a_miss_nor_skips(void **state)
{
	struct screen screen = screen_at(NTSC_PERIOD_NS, 0);
	struct frame_scheduler *scheduler = &screen.scheduler;

	for (int missed = 0; missed <= 1; missed++) {
		int64_t next = show_frame(&screen, 600, false) + 1, slack_ns = scheduler->slack_ns;

		scheduler_plan(scheduler, screen.now_us);
		screen.now_us = scheduler->wake_us + 600;
		scheduler_woke(scheduler, scheduler->wake_us);
		scheduler_committed(scheduler, screen.now_us, false);
		scheduler_plan(scheduler, screen.now_us);
		assert_in_range(vblank_us(&screen, next + 1) - scheduler->target_us, 0, 1);

		screen.now_us = vblank_us(&screen, next + missed);
		scheduler_flipped(scheduler, screen.now_us);
		assert_int_equal(scheduler->slack_ns > slack_ns, missed);
		assert_int_equal(show_frame(&screen, 600, false), next + missed + 1);
	}
}

/* The game steps 60 times a second, and yet the paddle must go as far in each frame as the last. */
static void motion_is_even_at_any_rate(void **state)
{
	for (size_t i = 0; i < ARRAY_SIZE(periods_ns); i++) {
		struct screen screen = screen_at(periods_ns[i], 0);
		int stride = PADDLE_SPEED * periods_ns[i] * STEPS_PER_S / 1000 / US_PER_S, last = 0;
		struct game_instance instance;

		begin(&instance, &arkanoid_game, "classic", 1);
		press(&instance, BUTTON_RIGHT);
		for (int frame = 0; frame < 25; frame++) {
			int x;

			show_frame(&screen, 600, false);
			instance_advance(&instance, screen.scheduler.target_us);
			x = find_sprite(&instance, PICTURE_ARKANOID_PADDLE_CAP)->box.x;
			if (frame)
				assert_in_range(x - last, stride, stride + 1);
			last = x;
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_vblank_gets_a_frame_drawn_just_before_it),
		cmocka_unit_test(it_is_the_same_as_the_clock_passes_2_to_the_31_and_32_ms),
		cmocka_unit_test(a_slow_machine_starts_earlier),
		cmocka_unit_test(a_slow_driver_is_learnt_from_the_misses),
		cmocka_unit_test(a_slow_change_of_view_is_soon_forgotten),
		cmocka_unit_test(after_a_rest_the_very_next_vblank_is_reached),
		cmocka_unit_test(
			a_frame_planned_before_the_last_flip_neither_hides_a_miss_nor_skips),
		cmocka_unit_test(motion_is_even_at_any_rate),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
