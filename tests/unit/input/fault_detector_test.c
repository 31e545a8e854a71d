// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/random.h"
#include "input/fault_detector.h"
#include "kmod/debounce.h"
#include "tests/support/test.h"
#include "util/util.h"

/* A contact behind the real filter, as the daemon sees one. */
struct contact {
	struct debounce filter;
	struct fault_detector detector;
	int64_t now_us;
	int presses; /* those that a game would hear */
};

static struct contact contact_found(bool closed)
{
	struct contact contact = { .now_us = 100 * US_PER_S };

	debounce_init(&contact.filter, closed, false, contact.now_us * 1000);
	contact.filter.tuning.enabled = false;
	fault_detector_start(&contact.detector, closed, contact.now_us);
	return contact;
}

static void advance(struct contact *contact, int64_t time_us)
{
	struct debounce *filter = &contact->filter;

	if (debounce_advance(filter, time_us * 1000)) {
		fault_detector_change(&contact->detector, filter->pressed,
				      filter->timestamp_ns / 1000);
		contact->presses += filter->pressed && !contact->detector.muted;
	}
	fault_detector_check(&contact->detector, filter->wear.dropouts, time_us);
	contact->now_us = time_us;
}

static void stay(struct contact *contact, bool closed, int64_t length_us)
{
	int64_t end_us = contact->now_us + length_us;

	debounce_sample(&contact->filter, closed, contact->now_us * 1000);
	while (contact->now_us < end_us) {
		int64_t due_us =
			min(debounce_deadline(&contact->filter) / 1000, contact->detector.check_us);

		advance(contact, min(due_us, end_us));
	}
}

static void pulse(struct contact *contact, int count, int64_t closed_us, int64_t open_us)
{
	for (int i = 0; i < count; i++) {
		stay(contact, true, closed_us);
		stay(contact, false, open_us);
	}
}

static void press_worn(struct contact *contact, int count, int64_t gap_us)
{
	for (int i = 0; i < count; i++) {
		pulse(contact, 1, 60000, gap_us);
		pulse(contact, 1, 60000, 400000);
	}
}

static void assert_plays(struct contact *contact)
{
	int before = contact->presses;

	pulse(contact, 1, 80000, 200000);
	assert_int_equal(contact->presses, before + 1);
	assert_int_equal(contact->detector.fault, BUTTON_HEALTHY);
}

static void a_button_held_from_the_start_is_never_heard_and_soon_stuck(void **state)
{
	struct contact contact = contact_found(true);

	assert_true(contact.detector.muted);
	stay(&contact, true, 5 * US_PER_S - 1);
	assert_int_equal(contact.detector.fault, BUTTON_HEALTHY);
	stay(&contact, true, 1);
	assert_int_equal(contact.detector.fault, BUTTON_STUCK);
	assert_int_equal(contact.detector.suggested_release_us, 0);
	stay(&contact, false, 100000);
	assert_plays(&contact);
}

static void a_press_becomes_stuck_after_a_minute(void **state)
{
	struct contact contact = contact_found(false);

	stay(&contact, true, 60 * US_PER_S - 1);
	assert_false(contact.detector.muted);
	stay(&contact, true, 1);
	assert_int_equal(contact.detector.fault, BUTTON_STUCK);
	assert_true(contact.detector.muted);
	assert_int_equal(contact.detector.check_us, TIME_NEVER);
}

static void chatter_at_any_rate_is_muted_until_it_calms(void **state)
{
	static const int rates_hz[] = { 25, 40, 49, 51, 60, 100, 200, 1000 };

	for (size_t i = 0; i < 2 * ARRAY_SIZE(rates_hz); i++) {
		struct contact contact = contact_found(i % 2);
		int hz = rates_hz[i / 2], heard;

		pulse(&contact, 6 * hz, US_PER_S / 2 / hz, US_PER_S / 2 / hz);
		assert_int_equal(contact.detector.fault, BUTTON_CHATTERING);
		assert_int_equal(contact.detector.suggested_release_us, 0);
		heard = contact.presses;
		pulse(&contact, 5, 80000, 1900000);
		assert_int_equal(contact.presses, heard);
		stay(&contact, false, 100000);
		assert_plays(&contact);
	}
}

static void pressing_that_never_pauses_is_chatter_after_half_an_hour(void **state)
{
	struct contact contact = contact_found(false);

	pulse(&contact, 29 * 60 * 5, 100000, 100000);
	assert_int_equal(contact.detector.fault, BUTTON_HEALTHY);
	pulse(&contact, 2 * 60 * 5, 100000, 100000);
	assert_int_equal(contact.detector.fault, BUTTON_CHATTERING);
}

static void the_cure_that_is_named_does_cure(void **state)
{
	for (int64_t gap_us = 10000; gap_us < 25000; gap_us += 700) {
		struct contact contact = contact_found(false);

		press_worn(&contact, 10, gap_us);
		assert_int_equal(contact.presses, 20);
		assert_int_equal(contact.detector.fault, BUTTON_CHATTERING);
		assert_in_range(contact.detector.suggested_release_us, gap_us + 1, 35000);

		contact.filter.tuning.release.fixed_us = contact.detector.suggested_release_us;
		fault_detector_forget_doubles(&contact.detector);
		press_worn(&contact, 10, gap_us);
		assert_int_equal(contact.presses, 30);
		assert_int_equal(contact.detector.fault, BUTTON_HEALTHY);
	}
}

static void a_button_that_stops_doubling_is_forgiven(void **state)
{
	struct contact contact = contact_found(false);

	press_worn(&contact, 6, 15000);
	assert_int_equal(contact.detector.suggested_release_us, 20000);
	pulse(&contact, 31, 80000, 200000);
	assert_plays(&contact);
	assert_int_equal(contact.detector.suggested_release_us, 0);
}

static void a_child_who_hammers_and_leans_is_no_fault(void **state)
{
	struct contact contact = contact_found(false);
	struct rng rng = { 1 };
	int presses = 0;

	for (int visit = 0; visit < 100; visit++) {
		for (int i = rng_below(&rng, 300); i > 0; i--, presses++) {
			int closed_us = 25000 + rng_below(&rng, 20000);

			pulse(&contact, 1, closed_us, 30000 + rng_below(&rng, 20000));
			assert_int_equal(contact.detector.fault, BUTTON_HEALTHY);
		}
		pulse(&contact, 1, 1000 + rng_below(&rng, 59 * US_PER_S), 3 * US_PER_S);
		assert_int_equal(contact.presses, ++presses);
	}
}

static void fire_held_through_a_game_is_not_stuck(void **state)
{
	struct contact contact = contact_found(false);

	contact.detector.in_play = true;
	stay(&contact, true, 10 * STUCK_US);
	contact.detector.in_play = false;
	stay(&contact, true, STUCK_US - 3 * US_PER_S);
	assert_int_equal(contact.detector.fault, BUTTON_HEALTHY);
	stay(&contact, true, 4 * US_PER_S);
	assert_int_equal(contact.detector.fault, BUTTON_STUCK);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fire_held_through_a_game_is_not_stuck),
		cmocka_unit_test(a_button_held_from_the_start_is_never_heard_and_soon_stuck),
		cmocka_unit_test(a_press_becomes_stuck_after_a_minute),
		cmocka_unit_test(chatter_at_any_rate_is_muted_until_it_calms),
		cmocka_unit_test(pressing_that_never_pauses_is_chatter_after_half_an_hour),
		cmocka_unit_test(the_cure_that_is_named_does_cure),
		cmocka_unit_test(a_button_that_stops_doubling_is_forgiven),
		cmocka_unit_test(a_child_who_hammers_and_leans_is_no_fault),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
