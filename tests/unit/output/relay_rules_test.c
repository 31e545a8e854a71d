// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/relay_rules.h"
#include "tests/support/test.h"

static const struct relay_rule rules[RELAY_CAUSE_COUNT] = {
	[RELAY_ON_WIN] = { 1, 700 },
	[RELAY_ON_HIGH_SCORE] = { 3, 300 },
	[RELAY_ON_COIN] = { 2, 50 },
};

#define PULSE(...) relay_pulse_for(rules, &(struct cabinet_event){ __VA_ARGS__ })

static void assert_pulse(struct relay_pulse pulse, int relay, int length_ms)
{
	assert_int_equal(pulse.relay, relay);
	assert_int_equal(pulse.length_ms, length_ms);
}

static void each_cause_has_its_relay_and_its_length(void **state)
{
	assert_pulse(PULSE(EVENT_GAME_FINISHED, .outcome = OUTCOME_WON), 0, 700);
	assert_pulse(PULSE(EVENT_SCORE_RANKED), 2, 300);
	assert_pulse(PULSE(EVENT_COIN), 1, 50);
	assert_pulse(PULSE(EVENT_RELAY_TESTED, .relay = 1), 1, 50);
	assert_pulse(PULSE(EVENT_RELAY_TESTED, .relay = 5), 5, RELAY_TEST_MS);
}

static void nothing_else_pulses(void **state)
{
	static const struct relay_rule none[RELAY_CAUSE_COUNT] = { { 0, 500 },
								   { 0, 500 },
								   { 0, 50 } };

	assert_false(PULSE(EVENT_GAME_FINISHED, .outcome = OUTCOME_LOST).length_ms);
	assert_false(
		PULSE(EVENT_GAME_FINISHED, .outcome = OUTCOME_WON, .scripted = true).length_ms);
	assert_false(PULSE(EVENT_SCORE_RANKED, .scripted = true).length_ms);
	assert_false(PULSE(EVENT_SCORE_RANKED, .rank = RANK_TODAY_ONLY).length_ms);
	assert_false(PULSE(EVENT_HIGH_SCORE).length_ms);
	assert_false(PULSE(EVENT_GAME_STARTED).length_ms);
	assert_false(relay_pulse_for(none, &(struct cabinet_event){ EVENT_COIN }).length_ms);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_cause_has_its_relay_and_its_length),
		cmocka_unit_test(nothing_else_pulses),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
