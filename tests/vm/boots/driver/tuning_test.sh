#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Runs on lines that sleep too.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

BUTTON=$BOARD/button0

# press_worn COUNT: each press drops out for 20 ms.
press_worn() {
	local i

	check_edges 300 0 < <(for ((i = 0; i < $1; i++)); do
		printf '%s\n' 'press 0 30000000 50000000' 'release 0'
	done)
}

test_dropouts_raise_the_release_time_of_that_button_alone() {
	plug gameboard-minimal
	expect_button 0 self_tuning=1 release_debounce_mode=auto learnt_release_debounce_us=0
	press_worn 6
	expect_found missed=0 with_extra_events=2
	expect_between 24000 "$(<$BUTTON/release_debounce_us)" 26000
	expect_button 0 learnt_release_debounce_us="$(<$BUTTON/release_debounce_us)" \
		release_debounce_mode=auto learnt_press_debounce_us=0
	expect_button 1 release_debounce_us=10000
	expect_equal "$(timers)" ""
}

test_glitches_raise_the_press_time() {
	plug gameboard-minimal
	check_edges 100 0 < <(printf 'noise 0 2000000\n%.0s' {1..6})
	expect_found presses=2
	expect_between 2300 "$(<$BUTTON/press_debounce_us)" 2700
	expect_button 0 release_debounce_us=10000
}

test_a_time_set_by_hand_wins_until_it_is_automatic_again() {
	plug gameboard-minimal
	echo 30000 >$BUTTON/learnt_release_debounce_us
	expect_button 0 release_debounce_us=30000 release_debounce_mode=auto
	echo 12000 >$BUTTON/release_debounce_us
	press_worn 3
	expect_found with_extra_events=3
	expect_button 0 release_debounce_us=12000 release_debounce_mode=fixed press_debounce_mode=auto
	echo auto >$BUTTON/release_debounce_us
	expect_button 0 release_debounce_us=30000 release_debounce_mode=auto
	echo 0 >$BUTTON/learnt_release_debounce_us
	expect_button 0 release_debounce_us=10000
}

test_tuning_can_be_switched_off() {
	plug gameboard-minimal
	echo 0 >$BUTTON/self_tuning
	press_worn 3
	expect_found with_extra_events=3
	expect_button 0 release_debounce_us=10000 learnt_release_debounce_us=0
}

test_default_restores_the_trees_time_or_that_of_the_line() {
	local default=200

	! lines_sleep || default=1000
	plug odd-buttons
	expect_button 1 press_debounce_us=3000 press_debounce_mode=fixed
	echo auto >$BOARD/button1/press_debounce_us
	expect_button 1 press_debounce_us=$default press_debounce_mode=auto
	echo 500 >$BUTTON/press_debounce_us
	echo default | tee $BUTTON/press_debounce_us >$BOARD/button1/press_debounce_us
	expect_button 0 press_debounce_us=$default press_debounce_mode=auto
	expect_button 1 press_debounce_us=3000 press_debounce_mode=fixed
}

test_eight_taps_a_second_are_eight_at_the_longest_times() {
	plug gameboard-minimal
	echo 1000000 | tee $BUTTON/learnt_{press,release}_debounce_us >/dev/null
	expect_button 0 press_debounce_us=5000 release_debounce_us=50000
	for closed_us in 25000 62500 100000; do
		rig-pulses "${BUTTON_PINS[0]}" 8 $closed_us $((125000 - closed_us))
		sleep 1.2
	done
	expect_button 0 presses=24 pressed=0
}

run_tests
