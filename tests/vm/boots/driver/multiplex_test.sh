#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

# show TEXT: sets $seen to what 0.3 s of it looked like.
show() {
	local segments

	segments=$(levels 42 8)
	watch
	echo "$1" >$DIGITS/message
	sleep 0.3
	echo >$DIGITS/message
	seen=$(changes | awk -v segments="$segments" -f /tests/vm/boots/driver/multiplex.awk)
}

test_eight_digits_take_even_turns_without_ghosts() {
	plug multiplexed
	show '01.2 4568.'
	expect_match "$seen" '^3f 86 5b 00 66 6d 7d ff ghosts=0 frames=(3[3-9]|4[0-9])$'
}

test_common_anode_inverts_only_the_segments() {
	plug multiplexed-anode
	show 18
	expect_match "$seen" '^(79 00|f9 80) ghosts=0 '
}

test_no_timer_runs_while_they_are_blank() {
	plug multiplexed-anode
	expect_equal "$(timers)" ""
	echo 1 >$DIGITS/message
	expect_equal "$(timers)" gb_multiplex_step
	for blank in '' '  ' .; do
		echo 1 >$DIGITS/message
		echo "$blank" >$DIGITS/message
		expect_equal "$(timers) $(levels 32 2)" " 00"
	done
}

test_unbinding_leaves_them_dark() {
	plug multiplexed
	echo 8.8.8.8.8.8.8.8. >$DIGITS/message
	sleep 0.01
	unplug
	expect_equal "$(timers) $(levels 32 8) $(levels 42 8)" " 00000000 00000000"
}

run_tests
