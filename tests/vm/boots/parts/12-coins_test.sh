#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

COIN=$BOARD/coin

plug_acceptor() {
	plug_modules digits=off coin
	sleep 0.6
}

counts() {
	echo "$(<$COIN/count) $(<$COIN/rejected)"
}

test_a_thousand_noisy_coins_at_each_width_are_a_thousand() {
	local width_ms

	plug_acceptor
	for width_ms in 15 30 50 100 150; do
		expect_equal "$(kernel-coins "$buttons" $COIN_PIN 1000 $width_ms)" \
			'presses=1000 releases=1000'
	done
	expect_equal "$(counts)" '5000 0'
	expect_equal "$(timers)" ""
}

test_short_and_long_pulses_and_spikes_count_nothing() {
	plug_acceptor
	expect_equal "$(kernel-coins "$buttons" $COIN_PIN 5 250)" 'presses=0 releases=0'
	rig-pulses $COIN_PIN 5 10000 10000
	eventually holds $COIN/rejected 10
	rig-pulses $COIN_PIN 50 3000 12000
	eventually played
	expect_equal "$(counts)" '0 10'
}

test_coins_count_while_the_line_is_masked_for_a_storm() {
	plug_acceptor
	rig-pulses $COIN_PIN 200 5 95
	eventually played
	expect_equal "$(<$COIN/mode)" storm
	expect_equal "$(kernel-coins "$buttons" $COIN_PIN 20 20)" 'presses=20 releases=20'
	eventually holds $COIN/mode interrupt
}

test_powering_up_counts_nothing() {
	plug_modules digits=off coin
	echo gameboard >$DRIVER/unbind
	drive $COIN_PIN 0 200000
	drive $COIN_PIN open 250000
	echo gameboard >$DRIVER/bind
	sleep 1
	expect_equal "$(counts)" '0 1'

	drive $COIN_PIN 0
	sleep 1.5
	expect_between 1000 "$(<$COIN/held_ms)" 60000
	find_devices
	evtest --query "$buttons" EV_KEY BTN_TRIGGER_HAPPY5
	drive $COIN_PIN open
	drive $COIN_PIN 0 100000
	drive $COIN_PIN open 150000
	sleep 1
	expect_equal "$(counts)" '0 3'
}

test_the_count_needs_no_reader_and_has_a_new_id_when_it_starts_again() {
	local id

	plug_acceptor
	id=$(<$COIN/count_id)
	rig-pulses $COIN_PIN 40 50000 100000
	eventually holds $COIN/count 40
	expect_equal "$(<$COIN/count_id)" "$id"
	echo gameboard >$DRIVER/unbind
	echo gameboard >$DRIVER/bind
	expect_equal "$(counts)" '0 0'
	expect_status 1 holds $COIN/count_id "$id"
}

run_tests
