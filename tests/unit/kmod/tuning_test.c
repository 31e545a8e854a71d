// SPDX-License-Identifier: GPL-2.0-or-later
#include "kmod/debounce.h"
#include "tests/support/bounce.h"
#include "tests/support/test.h"
#include "util/time.h"

#define MS 1000

/* The filter, and an owner whose timer is never late. */
struct contact {
	struct debounce filter;
	int64_t now_us;
	int presses;
};

static struct contact new_contact(void)
{
	struct contact contact = { .now_us = US_PER_S };

	debounce_init(&contact.filter, false, false, 0);
	return contact;
}

static void stay(struct contact *contact, bool closed, int64_t length_us)
{
	struct debounce *filter = &contact->filter;

	debounce_sample(filter, closed, contact->now_us * 1000);
	contact->now_us += length_us;
	if (debounce_advance(filter, contact->now_us * 1000))
		contact->presses += filter->pressed;
}

/* Returns how many presses were reported. */
static int pulse(struct contact *contact, int count, int64_t closed_us, int64_t open_us)
{
	int before = contact->presses;

	while (count--) {
		stay(contact, true, closed_us);
		stay(contact, false, open_us);
	}
	return contact->presses - before;
}

static int press_worn(struct contact *contact, int count, int64_t dropout_us)
{
	int presses = 0;

	while (count--) {
		presses += pulse(contact, 1, 30 * MS, dropout_us);
		presses += pulse(contact, 1, 300 * MS, 400 * MS);
	}
	return presses;
}

static void expect_times(const struct contact *contact, int press_us, int release_us)
{
	assert_int_equal(debounce_press_us(&contact->filter), press_us);
	assert_int_equal(debounce_release_us(&contact->filter), release_us);
}

static void two_dropouts_raise_the_release_time_and_one_does_not(void **state)
{
	struct contact contact = new_contact();

	assert_int_equal(press_worn(&contact, 1, 16 * MS), 2);
	pulse(&contact, 20, 80 * MS, 200 * MS);
	assert_int_equal(press_worn(&contact, 1, 16 * MS), 2);
	expect_times(&contact, 200, 10 * MS);
	assert_int_equal(press_worn(&contact, 1, 16 * MS), 2);
	expect_times(&contact, 200, 20 * MS);
	assert_int_equal(press_worn(&contact, 10, 16 * MS), 10);
}

static void a_gap_that_a_finger_could_make_needs_four_and_the_time_stops_at_50_ms(void **state)
{
	struct contact contact = new_contact();

	press_worn(&contact, 3, 45 * MS);
	expect_times(&contact, 200, 10 * MS);
	press_worn(&contact, 1, 45 * MS);
	expect_times(&contact, 200, 50 * MS);
	assert_int_equal(press_worn(&contact, 10, 51 * MS), 20);
}

static void a_button_is_cured_while_it_is_held(void **state)
{
	struct contact contact = new_contact();

	assert_int_equal(pulse(&contact, 20, 500 * MS, 20 * MS), 3);
}

static void glitches_raise_the_press_time_whether_alone_or_endless(void **state)
{
	static const int apart_us[] = { 8 * MS, 20 * MS, 500 * MS };

	for (size_t i = 0; i < ARRAY_SIZE(apart_us); i++) {
		struct contact contact = new_contact();

		pulse(&contact, 20, 800, apart_us[i]);
		expect_times(&contact, 1000, 10 * MS);
		assert_int_equal(pulse(&contact, 100, 800, apart_us[i]), 0);
		assert_false(contact.filter.pressed);
	}
}

static void a_polled_line_learns_no_press_time(void **state)
{
	struct contact contact = new_contact();

	contact.filter.polled = true;
	pulse(&contact, 20, 1 * MS, 500 * MS);
	expect_times(&contact, 200, 10 * MS);
}

static void a_long_clean_run_relaxes_both_times(void **state)
{
	struct contact contact = new_contact();

	press_worn(&contact, 4, 40 * MS);
	pulse(&contact, 2, 800, 500 * MS);
	pulse(&contact, TUNING_RELAX_PRESSES - 2, 80 * MS, 200 * MS);
	expect_times(&contact, 1000, 50 * MS);
	pulse(&contact, 2, 80 * MS, 200 * MS);
	expect_times(&contact, 500, 25 * MS);
	pulse(&contact, 2 * TUNING_RELAX_PRESSES, 80 * MS, 200 * MS);
	expect_times(&contact, 200, 10 * MS);
	assert_int_equal(contact.filter.tuning.release.learnt_us, 0);
}

static void a_time_relaxes_no_further_than_the_dropouts_that_go_on(void **state)
{
	struct contact contact = new_contact();

	tuning_seed(&contact.filter.tuning.release, 50 * MS);
	assert_int_equal(press_worn(&contact, 1000, 16 * MS), 1000);
	expect_times(&contact, 200, 20 * MS);
}

static void a_time_set_by_hand_wins_and_so_does_switching_off(void **state)
{
	struct contact contact = new_contact();
	struct tuning *tuning = &contact.filter.tuning;

	tuning_seed(&tuning->release, 15 * MS);
	tuning->release.fixed_us = 12 * MS;
	assert_int_equal(press_worn(&contact, 10, 20 * MS), 20);
	expect_times(&contact, 200, 12 * MS);

	tuning->release.fixed_us = TUNING_AUTO;
	tuning->enabled = false;
	press_worn(&contact, 10, 20 * MS);
	expect_times(&contact, 200, 10 * MS);

	tuning->enabled = true;
	expect_times(&contact, 200, 15 * MS);
}

/* An owner with no timer running leaves the last burst to be judged at the next edge. */
static void a_fault_from_while_tuning_was_off_does_not_count_later(void **state)
{
	static const int closures_us[] = { 800, 60 * MS };

	for (size_t i = 0; i < ARRAY_SIZE(closures_us); i++) {
		struct contact contact = new_contact();

		contact.filter.tuning.enabled = false;
		pulse(&contact, 2, closures_us[i], 14 * MS);
		contact.now_us += US_PER_S;
		contact.filter.tuning.enabled = true;
		pulse(&contact, 2, closures_us[i], 14 * MS);
		stay(&contact, false, US_PER_S);
		expect_times(&contact, 200, 10 * MS);
	}
}

static void a_seed_is_clamped(void **state)
{
	struct contact contact = new_contact();

	tuning_seed(&contact.filter.tuning.press, DEBOUNCE_MAX_US);
	tuning_seed(&contact.filter.tuning.release, 1);
	expect_times(&contact, TUNING_PRESS_MAX_US, 10 * MS);
}

/* A closure with up to 1 ms of bounce at each end. */
static void bouncy_tap(struct contact *contact, struct rng *rng, int closed_us, int period_us)
{
	int64_t start_us = contact->now_us;

	pulse(contact, rng_below(rng, 3), 1 + rng_below(rng, 300), 200);
	pulse(contact, 1, start_us + closed_us - contact->now_us, 200);
	pulse(contact, rng_below(rng, 3), 1 + rng_below(rng, 300), 200);
	stay(contact, false, start_us + period_us - contact->now_us);
}

static void eight_taps_a_second_are_eight_and_teach_nothing(void **state)
{
	struct rng rng = { 1 };

	for (int round = 0; round < 2 * 81; round++) {
		struct contact contact = new_contact();
		int percent = 10 + round / 2;
		bool at_the_top = round % 2;

		tuning_seed(&contact.filter.tuning.press, at_the_top * DEBOUNCE_MAX_US);
		tuning_seed(&contact.filter.tuning.release, at_the_top * DEBOUNCE_MAX_US);
		for (int tap = 0; tap < 40; tap++) {
			int period_us =
				percent > 80 ? 125 * MS : 113 * MS + rng_below(&rng, 25 * MS);

			bouncy_tap(&contact, &rng, period_us / 100 * percent, period_us);
		}
		stay(&contact, false, US_PER_S);
		assert_int_equal(contact.presses, 40);
		if (!at_the_top)
			expect_times(&contact, 200, 10 * MS);
	}
}

static void eight_taps_a_second_are_eight_with_a_dropout_in_each(void **state)
{
	for (int closed_us = 60 * MS; closed_us <= 100 * MS; closed_us += 5 * MS) {
		struct contact contact = new_contact();

		tuning_seed(&contact.filter.tuning.release, DEBOUNCE_MAX_US);
		for (int tap = 0; tap < 40; tap++) {
			pulse(&contact, 1, 20 * MS, 20 * MS);
			pulse(&contact, 1, closed_us - 40 * MS, 125 * MS - closed_us);
		}
		assert_int_equal(contact.presses, 40);
	}
}

static void a_child_who_drums_and_leans_on_a_clean_switch_teaches_nothing(void **state)
{
	struct contact contact = new_contact();
	struct rng rng = { 1 };

	for (int visit = 0; visit < 200; visit++) {
		for (int taps = 4 + rng_below(&rng, 40); taps--;) {
			int closed_us = 25 * MS + rng_below(&rng, 20 * MS);

			pulse(&contact, 1, closed_us, 30 * MS + rng_below(&rng, 20 * MS));
		}
		pulse(&contact, 1, 20 * MS + rng_below(&rng, US_PER_S), US_PER_S);
		expect_times(&contact, 200, 10 * MS);
	}
}

static void steady_chatter_is_left_for_the_daemon_to_name(void **state)
{
	static const int rates_hz[] = { 25, 40, 49, 200, 1000 };

	for (size_t i = 0; i < ARRAY_SIZE(rates_hz); i++) {
		struct contact contact = new_contact();
		int half_us = US_PER_S / 2 / rates_hz[i];

		pulse(&contact, 3 * rates_hz[i], half_us, half_us);
		stay(&contact, false, US_PER_S);
		expect_times(&contact, 200, 10 * MS);
	}
}

static void clean_bounce_and_short_spikes_teach_nothing(void **state)
{
	struct contact contact = new_contact();
	struct actuation actuation;
	struct rng rng = { 1 };

	for (int i = 0; i < 3000; i++) {
		bounce_generate(&rng, i % 3, &actuation);
		actuation_filter(&actuation, &contact.filter);
		expect_times(&contact, 200, 10 * MS);
	}
}

/* One to three dropouts of 1 to 40 ms, each beside a closure of up to @closure_ms. */
static void add_dropouts(struct rng *rng, struct actuation *actuation, int closure_ms)
{
	for (int i = 2 * rng_below(rng, 3) + 2; i--; actuation->count++) {
		bool closed = (actuation->count % 2) == (actuation->kind == ACTUATION_PRESS);
		int length_us = MS + rng_below(rng, ((closed ? closure_ms : 40) - 1) * MS);

		actuation->edges_ns[actuation->count] =
			actuation->edges_ns[actuation->count - 1] + length_us * 1000LL;
	}
}

static int worn_actuations_with_extra_events(bool tune, int closure_ms)
{
	struct contact contact = new_contact();
	struct rng rng = { closure_ms };
	struct actuation actuation;
	int count = 0;

	contact.filter.tuning.enabled = tune;
	for (int i = 0; i < 400; i++) {
		int events;

		bounce_generate(&rng, i % 2 ? ACTUATION_RELEASE : ACTUATION_PRESS, &actuation);
		add_dropouts(&rng, &actuation, closure_ms);
		events = actuation_filter(&actuation, &contact.filter).events;
		assert_int_equal(events % 2, 1);
		count += events > 1;
	}
	return count;
}

static void tuning_at_least_halves_the_extra_events_of_a_worn_contact(void **state)
{
	static const int closures_ms[] = { 5, 20, 60, 100, 150, 300 };

	for (size_t i = 0; i < ARRAY_SIZE(closures_ms); i++) {
		int untuned = worn_actuations_with_extra_events(false, closures_ms[i]);
		int tuned = worn_actuations_with_extra_events(true, closures_ms[i]);

		printf("# closures up to %d ms: %d of 400 untuned, %d tuned\n", closures_ms[i],
		       untuned, tuned);
		assert_true(untuned >= 200);
		assert_true(2 * tuned <= untuned);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(two_dropouts_raise_the_release_time_and_one_does_not),
		cmocka_unit_test(
			a_gap_that_a_finger_could_make_needs_four_and_the_time_stops_at_50_ms),
		cmocka_unit_test(a_button_is_cured_while_it_is_held),
		cmocka_unit_test(glitches_raise_the_press_time_whether_alone_or_endless),
		cmocka_unit_test(a_polled_line_learns_no_press_time),
		cmocka_unit_test(a_long_clean_run_relaxes_both_times),
		cmocka_unit_test(a_time_relaxes_no_further_than_the_dropouts_that_go_on),
		cmocka_unit_test(a_time_set_by_hand_wins_and_so_does_switching_off),
		cmocka_unit_test(a_fault_from_while_tuning_was_off_does_not_count_later),
		cmocka_unit_test(a_seed_is_clamped),
		cmocka_unit_test(eight_taps_a_second_are_eight_and_teach_nothing),
		cmocka_unit_test(eight_taps_a_second_are_eight_with_a_dropout_in_each),
		cmocka_unit_test(a_child_who_drums_and_leans_on_a_clean_switch_teaches_nothing),
		cmocka_unit_test(steady_chatter_is_left_for_the_daemon_to_name),
		cmocka_unit_test(clean_bounce_and_short_spikes_teach_nothing),
		cmocka_unit_test(tuning_at_least_halves_the_extra_events_of_a_worn_contact),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
