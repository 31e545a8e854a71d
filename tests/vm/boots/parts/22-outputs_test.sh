#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The daemon's side of the relays and the digit modules, and the television.
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh
# shellcheck source=tests/vm/boots/parts/2-lib.sh
. /tests/vm/boots/parts/2-lib.sh

insert_coins() {
	while sleep 3; do
		drive "$COIN_PIN" 0
		drive "$COIN_PIN" open 50000
	done
}

after_failure() {
	sed 's/^/# /' "$scratch"/{log,television} 2>/dev/null
}

test_a_win_pulses_and_killing_the_daemon_leaves_the_relay_off() {
	plug_modules relay0 relay1
	start_daemon '[relays]' 'on_win = relay0' 'win_ms = 3000' 'on_high_score = relay1'
	simon-player 2>/dev/null || true # so that it is not read from the disk during the first cue
	tap 0
	simon-player 10 >/dev/null
	eventually shows 1 level "${RELAY_PINS[0]}"
	eventually holds "$BOARD/relay1/pulses" 1
	kill -KILL "$daemon"
	wait "$daemon" 2>/dev/null || true
	expect_equal "$(level "${RELAY_PINS[0]}")" 1
	eventually shows 0 level "${RELAY_PINS[0]}"
	expect_equal "$(<"$BOARD/relay0/pulses") $(<"$BOARD/relay0/pending")" '1 0'
}

test_the_digits_take_their_brightness_and_silent_parts_are_named() {
	plug_modules
	start_daemon 'digits_brightness = 10' 'on_win = relay1'
	eventually holds "$DIGITS/brightness" 10
	status_becomes 'digits +ok +4 digits on the TM1637.*relays faulty: the settings name relay1'
	echo none >"$RIG/digits/module"
	status_becomes 'digits faulty: the TM1637 does not answer. Check'
	expect_match "$(gameboardctl doctor || true)" 'the TM1637 does not answer'
	echo tm1637 >"$RIG/digits/module"
	status_becomes 'digits +ok'
}

test_the_selftest_tries_the_strip_a_relay_and_the_coin_acceptor() {
	modprobe spidev
	plug_modules digits=off strip relay0 coin
	expect_status 1 gameboardctl selftest strip relays coins --wait 1 <<<$'green\nred\nblue\nyes\nyes'
	expect_match "$output" 'set \[strip\] colour_order = rgb.*no pulse reaches GPIO20'
	expect_equal "$(<"$BOARD/relay0/pulses")" 1
	background insert_coins
	expect_status 0 gameboardctl selftest coins
	expect_match "$output" 'good; pulses: 1'
}

test_the_television_follows_sleep_and_wake() {
	unplug
	plug_television
	background log_television
	eventually test -s "$scratch/television"
	start_daemon 'cec = on'
	television_hears 'IMAGE_VIEW_ON.*ACTIVE_SOURCE'
	gameboardctl sleep
	television_hears STANDBY
	gameboardctl wake
	television_hears 'IMAGE_VIEW_ON.*ACTIVE_SOURCE'

	cable out
	sleep 50
	status_becomes 'cec faulty: no television answers on /dev/cec1. Check its power'
	cable in
	timeout_s=45 television_hears 'IMAGE_VIEW_ON.*ACTIVE_SOURCE'
	stop_daemon
	! contains "$scratch/television" STANDBY || fail "stopping put the television to sleep"
}

# A claim that times out, on a bus whose television is still starting, leaves the same state.
test_a_failed_claim_of_an_address_is_repeated() {
	cec-ctl -d0 --audio >/dev/null
	expect_match "$(cec-ctl -d1 --audio)" 'Logical Address Mask +: 0x0000'
	cec-ctl -d0 --tv >/dev/null
	start_daemon 'cec = on'
	status_becomes 'cec +ok'
}

run_tests
