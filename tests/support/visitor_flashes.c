// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/visitor_flashes.h"

#include "core/bot.h"
#include "tests/support/test.h"

/* A press every twenty steps is three a second. */
#define PRESS_STEPS 20

void visitor_watch(struct visitor *visitor, const struct theme *theme, enum player player,
		   int seconds, const char *what)
{
	int64_t start_us = visitor->now_us;
	struct flash_meter *meter;
	struct error err;
	struct bot bot = { 0 };
	struct rng rng = { start_us };
	int button = 0;

	assert_int_equal(flash_meter_new(theme, &meter, &err), 0);
	for (int step = 0; step < seconds * STEPS_PER_S; step++) {
		visitor->now_us = start_us + step_time_us(step);
		if (player == EXPERT)
			cabinet_autoplay(visitor->cabinet, &bot, visitor->now_us);
		if (player >= CHILD && step % PRESS_STEPS == 0) {
			bool faster = player == DAREDEVIL && step % (2 * PRESS_STEPS) == 0;

			button = faster ? BUTTON_UP : rng_below(&rng, BUTTON_COUNT);
			visitor_press(visitor, button);
		}
		if (player >= CHILD && step % PRESS_STEPS == PRESS_STEPS / 2)
			visitor_release(visitor, button);
		cabinet_advance(visitor->cabinet, visitor->now_us);

		scene_begin(&visitor->scene, (struct point){ 0 });
		cabinet_draw(visitor->cabinet, visitor->now_us, &visitor->scene);
		flash_meter_frame(meter, &visitor->scene);
		flash_meter_lamps(meter, visitor_panel(visitor).lamps, visitor->now_us);
	}
	if (flash_meter_screen_peak(meter).flashes > FLASHES_ALLOWED ||
	    flash_meter_lamp_peak(meter).flashes > FLASHES_ALLOWED)
		fail_msg("%s: the screen flashes %d times, and the lamps %d", what,
			 flash_meter_screen_peak(meter).flashes,
			 flash_meter_lamp_peak(meter).flashes);
	flash_meter_free(meter);
	for (button = 0; button < BUTTON_COUNT; button++)
		visitor_release(visitor, button);
}
