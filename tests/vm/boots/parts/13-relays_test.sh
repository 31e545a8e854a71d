#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

RELAY=$BOARD/relay0

# How long the first relay's pin has kept each level, in milliseconds of the guest's exact clock.
lengths() {
	changes | awk -v pin="${RELAY_PINS[0]}" '$2 == pin {
		if (seen++) printf "%s%d", (seen > 2 ? " " : ""), ($1 - last) / 1000
		last = $1 }'
}

coils() {
	echo "$(level "${RELAY_PINS[0]}")$(level "${RELAY_PINS[1]}")"
}

test_queued_pulses_keep_their_lengths_and_the_gap() {
	plug_modules digits=off relay0
	watch
	echo 40 >$RELAY/gap_ms
	for length_ms in 50 15 300; do echo $length_ms >$RELAY/pulse; done
	expect_equal "$(<$RELAY/pending)" 3
	eventually holds $RELAY/pending 0
	sleep 0.1
	expect_equal "$(lengths)" '50 40 15 40 300'
	expect_equal "$(coils) $(<$RELAY/pulses) [$(timers)]" '00 3 []'
}

test_a_pulse_ends_though_its_writer_is_killed() {
	plug_modules digits=off relay0
	watch
	(echo 500 && sleep 100) >$RELAY/pulse &
	eventually holds $RELAY/pulses 1
	kill -KILL $!
	wait $! 2>/dev/null || true
	eventually holds $RELAY/pending 0
	expect_equal "$(lengths) $(coils)" '500 00'
}

test_writing_0_drops_every_pulse_but_keeps_the_gap() {
	plug_modules digits=off relay0
	watch
	for _ in {0..256}; do echo 10000 >$RELAY/pulse; done
	expect_status 1 tee $RELAY/pulse <<<10000
	expect_match "$errors" 'temporarily unavailable'
	echo 0 >$RELAY/pulse
	echo 20 >$RELAY/pulse
	eventually holds $RELAY/pending 0
	expect_match "$(lengths)" '^[0-9]+ 100 20$'
}

test_a_pulse_is_no_longer_than_the_tree_allows() {
	plug_modules digits=off relay0 relay0_max_ms=80
	expect_status 1 tee $RELAY/pulse <<<81
	expect_match "$errors" 'out of range'
	echo 80 >$RELAY/pulse
	expect_equal "$(<$RELAY/max_pulse_ms) $(<$RELAY/pulses)" '80 1'
}

test_unbinding_switches_off_relays_of_either_polarity() {
	plug_modules digits=off relay0 relay1 relay1_active_low
	expect_equal "$(coils)" 01
	echo 10000 | tee $BOARD/relay{0,1}/pulse >/dev/null
	expect_equal "$(coils)" 10
	echo gameboard >$DRIVER/unbind
	expect_equal "$(coils) [$(timers)]" '01 []'
}

run_tests
