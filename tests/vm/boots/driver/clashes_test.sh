#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Something else has one of the board's lines.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

MUXED_LINE=/sys/module/rig/parameters/muxed_line

# The lines that the driver holds.
held_lines() {
	gpioinfo rig | awk '/"gameboard"/ { printf "%d ", $2 }'
}

# hog LINE...: until the test ends.
hog() {
	unplug
	dmesg -C
	gpiomon rig "$@" >/dev/null &
	hog_pid=$!
	trap 'kill $hog_pid; wait $hog_pid || true' EXIT
	eventually grep -q gpiomon /sys/kernel/debug/gpio
}

# mux LINE: until the test ends.
mux() {
	unplug
	echo "$1" >$MUXED_LINE
	trap 'echo -1 >$MUXED_LINE' EXIT
}

expect_all_but_the_service_switch() {
	expect_equal "$(cd $BOARD && echo button*)" "$(echo button{0..6})"
	check_edges 60 0 1 2 3 < <(bounce-edges presses 1)
	expect_found presses=4 releases=4
	light_up
	test -c "$speaker"
}

test_a_whole_board_has_lost_nothing() {
	plug gameboard
	expect_equal "$(wc -c <$BOARD/lost_parts)" 0
}

test_a_busy_line_costs_its_switch() {
	hog 3
	plug gameboard
	expect_equal "$(<$BOARD/lost_parts)" "buttons/button@7 gpios 0 3 busy"
	expect_match "$(dmesg)" '/gameboard/buttons/button@7 is left out: gpios.0., line 3, is already in use'
	expect_all_but_the_service_switch
}

test_a_line_that_pin_muxing_refuses_costs_its_switch() {
	mux 3
	plug gameboard
	expect_equal "$(<$BOARD/lost_parts)" "buttons/button@7 gpios 0 3 refused"
	expect_all_but_the_service_switch
}

test_a_button_wins_a_line_from_a_lamp_which_then_holds_no_other() {
	plug pin-twice
	expect_equal "$(<$BOARD/lost_parts)" "leds/lamp-1 gpios 1 5 busy"
	expect_equal "$(held_lines)" "5 6 16 17 22 23 26 "
	test ! -e "${LAMPS[1]}"
	echo 1 >"${LAMPS[2]}/brightness"
	expect_equal "$(lamps)" 0010
}

test_a_lost_chain_takes_what_is_wired_to_it() {
	mux 11
	plug gameboard
	expect_equal "$(grep -v tally $BOARD/lost_parts)" \
		$'chain clock-gpios 0 11 refused\ndigits chain-outputs 0 0 no-chain'
	expect_equal "$(grep -c '^leds/tally-. chain-outputs 0 .. no-chain$' $BOARD/lost_parts)" 10
	expect_equal "$(held_lines)" "3 4 5 6 9 12 16 17 18 22 23 26 27 "
	test ! -e $DIGITS
}

test_a_lost_speaker_has_no_input_device() {
	hog $SPEAKER_PIN
	plug gameboard
	expect_equal "$(<$BOARD/lost_parts) [$speaker]" "speaker gpios 0 12 busy []"
}

# The reference board's switches are free, as are those on an expander that has just come.
test_a_board_whose_play_buttons_are_all_taken_is_left_alone() {
	local board

	hog "${BUTTON_PINS[@]}"
	for board in gameboard-minimal gameboard; do
		remove_overlays
		dmesg -C
		apply_overlay $board
		expect_match "$(dmesg)" '/gameboard/buttons: every button for play is already in use'
		expect_equal "$(held_lines)" ""
	done
}

run_tests
