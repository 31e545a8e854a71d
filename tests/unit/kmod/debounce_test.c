// SPDX-License-Identifier: GPL-2.0-or-later
#include "kmod/debounce.h"
#include "tests/support/bounce.h"
#include "tests/support/test.h"

#define START_US 1000000

struct report {
	bool pressed;
	int64_t timestamp_us, time_us;
};

/* The filter, and an owner whose timer is never late. Times count from START_US. */
struct contact {
	struct debounce filter;
	bool closed;
	struct report reports[8];
	int count;
};

static int64_t ns(int64_t time_us)
{
	return (START_US + time_us) * 1000;
}

static struct contact resting(bool closed)
{
	struct contact contact = { .closed = closed };

	debounce_init(&contact.filter, closed, false, 0);
	contact.filter.tuning.enabled = false;
	return contact;
}

static void wait_until(struct contact *contact, int64_t time_us)
{
	struct debounce *filter = &contact->filter;
	int64_t deadline_ns = debounce_deadline(filter);

	if (deadline_ns <= ns(time_us)) {
		assert_false(debounce_advance(filter, deadline_ns - 1));
		assert_true(debounce_advance(filter, deadline_ns));
		assert_true(contact->count < (int)ARRAY_SIZE(contact->reports));
		contact->reports[contact->count++] =
			(struct report){ filter->pressed, filter->timestamp_ns / 1000 - START_US,
					 deadline_ns / 1000 - START_US };
	}
	assert_false(debounce_advance(filter, ns(time_us)));
}

static void edge(struct contact *contact, int64_t time_us)
{
	wait_until(contact, time_us);
	contact->closed = !contact->closed;
	debounce_edge(&contact->filter, contact->closed, ns(time_us));
}

/* Play the edges, and then let the contact rest for a second. */
static void play(struct contact *contact, const int64_t *times_us, size_t count)
{
	for (size_t i = 0; i < count; i++)
		edge(contact, times_us[i]);
	wait_until(contact, times_us[count - 1] + 1000000);
}

#define PLAY(contact, ...) \
	play(contact, (int64_t[]){ __VA_ARGS__ }, ARRAY_SIZE(((int64_t[]){ __VA_ARGS__ })))

static void expect_report(const struct contact *contact, int index, struct report wanted)
{
	assert_true(index < contact->count);
	assert_int_equal(contact->reports[index].pressed, wanted.pressed);
	assert_int_equal(contact->reports[index].timestamp_us, wanted.timestamp_us);
	assert_int_equal(contact->reports[index].time_us, wanted.time_us);
}

static void expect_counts(const struct contact *contact, int reports, int glitches, int dropouts)
{
	assert_int_equal(contact->count, reports);
	assert_int_equal(contact->filter.wear.glitches, glitches);
	assert_int_equal(contact->filter.wear.dropouts, dropouts);
}

/* The first six are the drawings in debounce.c. */
static void bounce(void **state)
{
	struct contact contact = resting(false);

	PLAY(&contact, 0, 100, 200, 300, 400, 80000, 81000, 82000);
	expect_report(&contact, 0, (struct report){ true, 0, 600 });
	expect_report(&contact, 1, (struct report){ false, 80000, 92000 });
	expect_counts(&contact, 2, 0, 0);
	assert_int_equal(contact.filter.wear.last_bounce_ns, 2000000);
}

static void late_bounce(void **state)
{
	struct contact contact = resting(false);

	PLAY(&contact, 0, 700, 800, 900, 1000);
	expect_report(&contact, 0, (struct report){ true, 0, 200 });
	expect_counts(&contact, 1, 0, 0);
	assert_int_equal(contact.filter.wear.last_bounce_ns, 1000000);
}

static void short_tap(void **state)
{
	struct contact contact = resting(false);

	PLAY(&contact, 0, 300);
	expect_report(&contact, 0, (struct report){ true, 0, 200 });
	expect_report(&contact, 1, (struct report){ false, 300, 10300 });
	expect_counts(&contact, 2, 0, 0);
}

static void glitch(void **state)
{
	struct contact contact = resting(false);

	PLAY(&contact, 0, 199);
	expect_counts(&contact, 0, 1, 0);
	assert_int_equal(contact.filter.wear.worst_bounce_ns, 0);
}

static void dropout(void **state)
{
	struct contact contact = resting(true);

	PLAY(&contact, 0, 9999);
	expect_counts(&contact, 0, 0, 1);
	assert_int_equal(contact.filter.wear.presses, 0);
}

static void spikes(void **state)
{
	struct contact contact = resting(true);

	edge(&contact, 0);
	for (int64_t time_us = 8333; time_us < 1000000; time_us += 8333) {
		edge(&contact, time_us);
		edge(&contact, time_us + 3);
	}
	assert_int_equal(contact.count, 1);
	expect_report(&contact, 0, (struct report){ false, 0, 10000 });
}

static void a_deadline_inside_a_closure_waits_to_see_whether_it_is_a_spike(void **state)
{
	struct contact spike = resting(true), closure = resting(true);

	PLAY(&spike, 0, 9900, 10099);
	expect_report(&spike, 0, (struct report){ false, 0, 10099 });
	PLAY(&closure, 0, 9900, 10100);
	expect_report(&closure, 0, (struct report){ false, 0, 20100 });
}

static void a_held_contact_that_chatters_in_short_closures_stays_pressed(void **state)
{
	struct contact contact = resting(true);

	for (int64_t time_us = 0; time_us < 20000; time_us += 200) {
		edge(&contact, time_us);
		edge(&contact, time_us + 50);
	}
	wait_until(&contact, 1000000);
	assert_int_equal(contact.count, 0);
}

static void a_glitch_before_a_rest_is_no_part_of_the_press(void **state)
{
	struct contact contact = resting(false);

	PLAY(&contact, 0, 100, 10100);
	expect_report(&contact, 0, (struct report){ true, 10100, 10300 });
	expect_counts(&contact, 1, 1, 0);
}

static void a_timestamp_lies_at_most_50_ms_back(void **state)
{
	struct contact contact = resting(false);

	for (int64_t time_us = 0; time_us < 200000; time_us += 2000) {
		edge(&contact, time_us);
		edge(&contact, time_us + 100);
	}
	assert_true(contact.filter.wear.glitches >= 75);
	PLAY(&contact, 200000);
	expect_report(&contact, 0, (struct report){ true, 150200, 200200 });
}

static void an_edge_to_the_same_level_is_a_pulse_and_a_sample_is_not(void **state)
{
	struct contact contact = resting(false);

	debounce_edge(&contact.filter, false, ns(0));
	wait_until(&contact, 20000);
	expect_counts(&contact, 0, 1, 0);

	edge(&contact, 20000);
	debounce_sample(&contact.filter, true, ns(20100));
	assert_int_equal(debounce_deadline(&contact.filter), ns(20200));
	debounce_edge(&contact.filter, true, ns(20150));
	assert_int_equal(debounce_deadline(&contact.filter), ns(20350));
}

static void a_polled_line_needs_20_ms_or_its_own_longer_time(void **state)
{
	struct contact contact = resting(false);

	contact.filter.polled = true;
	contact.filter.tuning.release.fixed_us = 30000;
	PLAY(&contact, 0, 19999, 100000, 200000);
	expect_report(&contact, 0, (struct report){ true, 100000, 120000 });
	expect_report(&contact, 1, (struct report){ false, 200000, 230000 });
	expect_counts(&contact, 2, 1, 0);
}

static void a_time_of_zero_accepts_at_once(void **state)
{
	struct debounce filter;

	debounce_init(&filter, false, false, 0);
	filter.tuning.press.fixed_us = 0;
	debounce_edge(&filter, true, 5);
	assert_true(debounce_advance(&filter, 5));
	assert_int_equal(filter.timestamp_ns, 5);
}

static void a_storm_is_polled_until_the_line_pauses(void **state)
{
	struct contact contact = resting(false);
	struct debounce *filter = &contact.filter;

	for (int i = 0; i < DEBOUNCE_STORM_EDGES; i++) {
		assert_int_equal(debounce_next_poll(filter, 10, ns(0)), DEBOUNCE_NEVER);
		edge(&contact, i * 100L);
	}
	assert_true(filter->storming);
	assert_in_range(debounce_next_poll(filter, 10, ns(30000)), ns(30500), ns(31500));

	debounce_sample(filter, false, ns(270000));
	assert_true(filter->storming);
	debounce_sample(filter, true, ns(280000));
	debounce_sample(filter, true, ns(329999));
	assert_true(filter->storming);
	debounce_sample(filter, true, ns(330000));
	assert_false(filter->storming);
}

static void wear_adds_up(void **state)
{
	struct contact contact = resting(false);
	const struct debounce_wear *wear = &contact.filter.wear;

	PLAY(&contact, 0, 100, 3000, 100000, 200000, 200100, 200500);
	assert_int_equal(wear->presses, 2);
	assert_int_equal(wear->worst_bounce_ns, 3000000);
	assert_int_equal(wear->last_bounce_ns, 500000);
	assert_int_equal(wear->total_held_ns, 100000000);
	assert_int_equal(debounce_held_ns(&contact.filter, ns(1300000)), 1100000000);
}

static void generated_bounce_gives_one_event_and_noise_none(void **state)
{
	struct rng rng = { 1 };
	struct contact contact = resting(false);
	struct actuation actuation;

	for (int i = 0; i < 9000; i++) {
		bounce_generate(&rng, i % 3, &actuation);
		assert_int_equal(actuation_filter(&actuation, &contact.filter).events,
				 actuation.kind != ACTUATION_NOISE);
	}
}

static void after_any_edges_it_ends_at_the_true_level_with_timestamps_in_order(void **state)
{
	struct contact contact = resting(false);
	int64_t time_us = 0, timestamp_us = 0;
	struct rng rng = { 2 };
	bool pressed = false;

	for (int burst = 0; burst < 20000; burst++) {
		for (int edges = 1 + rng_below(&rng, 6); edges--;) {
			time_us += 1 + rng_below(&rng, 1 << rng_below(&rng, 16));
			edge(&contact, time_us);
		}
		time_us += DEBOUNCE_RELEASE_US;
		wait_until(&contact, time_us);

		for (struct report *r = contact.reports; r < contact.reports + contact.count; r++) {
			assert_int_not_equal(r->pressed, pressed);
			assert_in_range(r->timestamp_us, max(timestamp_us, r->time_us - 50000),
					r->time_us);
			pressed = r->pressed;
			timestamp_us = r->timestamp_us;
		}
		contact.count = 0;
		assert_int_equal(pressed, contact.closed);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(bounce),
		cmocka_unit_test(late_bounce),
		cmocka_unit_test(short_tap),
		cmocka_unit_test(glitch),
		cmocka_unit_test(dropout),
		cmocka_unit_test(spikes),
		cmocka_unit_test(a_deadline_inside_a_closure_waits_to_see_whether_it_is_a_spike),
		cmocka_unit_test(a_held_contact_that_chatters_in_short_closures_stays_pressed),
		cmocka_unit_test(a_glitch_before_a_rest_is_no_part_of_the_press),
		cmocka_unit_test(a_timestamp_lies_at_most_50_ms_back),
		cmocka_unit_test(an_edge_to_the_same_level_is_a_pulse_and_a_sample_is_not),
		cmocka_unit_test(a_polled_line_needs_20_ms_or_its_own_longer_time),
		cmocka_unit_test(a_time_of_zero_accepts_at_once),
		cmocka_unit_test(a_storm_is_polled_until_the_line_pauses),
		cmocka_unit_test(wear_adds_up),
		cmocka_unit_test(generated_bounce_gives_one_event_and_noise_none),
		cmocka_unit_test(
			after_any_edges_it_ends_at_the_true_level_with_timestamps_in_order),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
