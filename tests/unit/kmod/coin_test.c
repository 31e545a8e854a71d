// SPDX-License-Identifier: GPL-2.0-or-later
#include "kmod/coin.h"
#include "coin_pulse.h"
#include "tests/support/test.h"
#include "util/time.h"

#define READY_MS 500

/* The filter, and an owner whose timer may be late. */
struct acceptor {
	struct coin_filter filter;
	int64_t time_us, late_us;
	bool closed;
	int reported;
};

static void wait_until(struct acceptor *acceptor, int64_t time_us)
{
	int64_t deadline_ns = coin_deadline(&acceptor->filter), late_ns = acceptor->late_us * 1000;

	if (deadline_ns <= time_us * 1000 - late_ns)
		acceptor->reported +=
			coin_sample(&acceptor->filter, acceptor->closed, deadline_ns + late_ns);
	acceptor->time_us = time_us;
}

static void toggle_at(struct acceptor *acceptor, int64_t time_us)
{
	wait_until(acceptor, time_us);
	acceptor->closed = !acceptor->closed;
	acceptor->reported += coin_sample(&acceptor->filter, acceptor->closed, time_us * 1000);
}

static void rest(struct acceptor *acceptor, int ms)
{
	wait_until(acceptor, acceptor->time_us + ms * US_PER_MS);
}

static void pulse(struct acceptor *acceptor, int width_ms, int gap_ms)
{
	toggle_at(acceptor, acceptor->time_us);
	toggle_at(acceptor, acceptor->time_us + width_ms * US_PER_MS);
	rest(acceptor, gap_ms);
}

static struct acceptor switched_on(bool closed, int ago_ms)
{
	struct acceptor acceptor = { .closed = closed };

	coin_init(&acceptor.filter, closed, 0);
	rest(&acceptor, ago_ms);
	return acceptor;
}

static void expect(const struct acceptor *acceptor, int count, int rejected)
{
	assert_int_equal(acceptor->reported, count);
	assert_int_equal(acceptor->filter.count, count);
	assert_int_equal(acceptor->filter.rejected, rejected);
}

static void a_pulse_counts_only_if_it_lasts_11_to_180_ms(void **state)
{
	for (int width_ms = 1; width_ms <= 300; width_ms++) {
		struct acceptor acceptor = switched_on(false, READY_MS);
		bool valid = width_ms >= 11 && width_ms <= 180;

		pulse(&acceptor, width_ms, 8);
		expect(&acceptor, valid, !valid && width_ms >= 8);
		assert_true(coin_deadline(&acceptor.filter) == DEBOUNCE_NEVER);
	}
}

static void play_noisy_train(struct acceptor *acceptor, struct rng *rng, int width_ms, int gap_ms)
{
	for (int n = 0; n < 1000; n++) {
		int64_t start_us = acceptor->time_us;
		struct coin_pulse noisy =
			coin_pulse(rng, start_us, width_ms * 1000, gap_ms * 1000, 3);

		for (int i = 0; i < noisy.count; i++)
			toggle_at(acceptor, noisy.edges_us[i]);
		wait_until(acceptor, start_us + (width_ms + gap_ms) * US_PER_MS);
	}
	rest(acceptor, 100);
}

static void a_thousand_noisy_pulses_back_to_back_are_a_thousand_at_every_width(void **state)
{
	struct rng rng = { 1 };

	for (int width_ms = 15; width_ms <= 150; width_ms++) {
		struct acceptor acceptor = switched_on(false, READY_MS);

		acceptor.late_us = width_ms % 2 * 50 * US_PER_MS;
		play_noisy_train(&acceptor, &rng, width_ms, width_ms % 3 ? 15 : 100);
		expect(&acceptor, 1000, 0);
	}
}

static void spikes_and_mains_hum_count_nothing(void **state)
{
	struct acceptor acceptor = switched_on(false, READY_MS);

	for (int i = 0; i < 1000; i++)
		pulse(&acceptor, 1 + i % 5, 5);
	expect(&acceptor, 0, 0);
	for (int i = 0; i < 1000; i++)
		pulse(&acceptor, 10, 10);
	expect(&acceptor, 0, 1000);
}

static void a_dropout_does_not_split_a_pulse(void **state)
{
	struct acceptor acceptor = switched_on(false, READY_MS);

	pulse(&acceptor, 40, 7);
	pulse(&acceptor, 40, 100);
	expect(&acceptor, 1, 0);
}

static void a_pulse_at_power_up_counts_nothing(void **state)
{
	struct acceptor acceptor = switched_on(true, 50);

	toggle_at(&acceptor, acceptor.time_us);
	rest(&acceptor, 200);
	pulse(&acceptor, 50, 200);
	expect(&acceptor, 0, 2);
	pulse(&acceptor, 50, 100);
	expect(&acceptor, 1, 2);
}

static void nor_does_one_when_power_returns_but_a_coin_after_a_long_pulse_does(void **state)
{
	struct acceptor acceptor = switched_on(false, READY_MS);

	pulse(&acceptor, 5000, 100);
	pulse(&acceptor, 50, 400);
	expect(&acceptor, 0, 2);
	pulse(&acceptor, 300, 100);
	pulse(&acceptor, 50, 100);
	expect(&acceptor, 1, 3);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_pulse_counts_only_if_it_lasts_11_to_180_ms),
		cmocka_unit_test(
			a_thousand_noisy_pulses_back_to_back_are_a_thousand_at_every_width),
		cmocka_unit_test(spikes_and_mains_hum_count_nothing),
		cmocka_unit_test(a_dropout_does_not_split_a_pulse),
		cmocka_unit_test(a_pulse_at_power_up_counts_nothing),
		cmocka_unit_test(
			nor_does_one_when_power_returns_but_a_coin_after_a_long_pulse_does),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
