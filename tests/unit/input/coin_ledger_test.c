// SPDX-License-Identifier: GPL-2.0-or-later
/* The ledger with the real store, through crashes and new counts. */
#include <stdio.h>

#include "core/random.h"
#include "input/coin_ledger.h"
#include "tests/support/store_fixture.h"
#include "tests/support/test.h"

static int take_all(struct coin_ledger *ledger, struct pulse_count *last)
{
	struct pulse_count counted;
	int taken = 0;

	for (; coin_ledger_take(ledger, &counted); taken++)
		*last = counted;
	return taken;
}

static void new_pulses_do_not_wait_for_the_disk_and_old_ones_do(void **state)
{
	struct coin_ledger ledger = {};
	struct pulse_count last;

	coin_ledger_see(&ledger, &(struct pulse_count){ "a", 10 });
	assert_int_equal(take_all(&ledger, &last), 0);
	coin_ledger_see(&ledger, &(struct pulse_count){ "a", 12 });
	assert_int_equal(take_all(&ledger, &last), 2);
	coin_ledger_set_stored(&ledger, &(struct pulse_count){ "a", 7 });
	assert_int_equal(take_all(&ledger, &last), 3);
	assert_int_equal(last.count, 12);

	coin_ledger_see(&ledger, &(struct pulse_count){ "b", 2 });
	assert_int_equal(take_all(&ledger, &last), 2);
	assert_string_equal(last.id, "b");
}

static void a_count_that_this_run_stored_is_not_booked_again(void **state)
{
	struct coin_ledger ledger = {};
	struct pulse_count last;

	coin_ledger_see(&ledger, &(struct pulse_count){ "a", 10 });
	coin_ledger_see(&ledger, &(struct pulse_count){ "a", 12 });
	take_all(&ledger, &last);
	coin_ledger_set_stored(&ledger, &last);
	coin_ledger_see(&ledger, &(struct pulse_count){ "a", 13 });
	assert_int_equal(take_all(&ledger, &last), 1);
}

/* Books up to @most pulses. Leaving the rest is as good as a crash before they were written. */
static void run_once(struct store_fixture *fixture, const struct pulse_count *now, int most)
{
	struct coin_ledger ledger = {};
	struct pulse_count counted;

	fixture_start(fixture);
	coin_ledger_see(&ledger, now);
	coin_ledger_set_stored(&ledger, &fixture->counted);
	while (most-- && coin_ledger_take(&ledger, &counted)) {
		struct cabinet_event event = { EVENT_COIN, .amount = 1, .credit = ++fixture->credit,
					       .pulses = &counted };

		store_note(fixture->store, &event, fixture->wall_s);
	}
	/* A key's coin and a payment leave the stored count alone. */
	store_drain(fixture->store);
	fixture_note_money(fixture, 5);
	store_drain(fixture->store);
	fixture_note_money(fixture, -5);
	fixture_stop(fixture);
}

static void every_pulse_is_stored_once_however_often_the_daemon_starts(void **state)
{
	struct store_fixture *fixture = *state;
	struct rng rng = { 1 };
	int pulses = 0;

	for (int boot = 0; boot < 3; boot++) {
		struct pulse_count now = {};

		snprintf(now.id, sizeof(now.id), "boot %d", boot);
		for (int run = 0; run < 4; run++) {
			now.count += rng_below(&rng, 20);
			run_once(fixture, &now, rng_below(&rng, 15));
		}
		run_once(fixture, &now, -1);
		pulses += (int)now.count;
	}
	fixture_start(fixture);
	assert_true(pulses > 50);
	assert_int_equal(fixture->credit, pulses);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(new_pulses_do_not_wait_for_the_disk_and_old_ones_do),
		cmocka_unit_test(a_count_that_this_run_stored_is_not_booked_again),
		STORE_TEST(every_pulse_is_stored_once_however_often_the_daemon_starts),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
