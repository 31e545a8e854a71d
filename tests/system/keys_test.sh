#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The section [keys], through gameboardd --check-config.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

check() {
	printf '%s\n' "levels = $scratch" '[keys]' "$@" >"$scratch/.conf"
	"$BUILD/gameboardd" --check-config --config "$scratch/.conf"
}

# The controls' lines that the settings then have.
controls() {
	check "$@" | sed -n '/^grab_readers/,/^$/p' | sed '1d; $d' | paste -sd '|'
}

expect_refusal() {
	expect_status 1 check "$1"
	expect_match "$errors" ":3: $2"
}

test_keys_are_read_as_people_write_them_and_read_back() {
	local lines='button1 = KEY_LEFTCTRL, BTN_SOUTH, KEY_5, BTN_EAST, BTN_C, 0x2f0'
	local -a each

	lines+='|left = ABS_HAT0X-, ABS_RX+|paddle = REL_Y|p2_up = KEY_UP, KEY_MINUS, BTN_DPAD_UP'
	expect_equal "$(controls 'Button 1 = Left Ctrl, btn_a; 5, 305, 0x132, 752,' 'paddle = rel y' \
		'p1_left = "hat0x-", "+ABS_RX"' 'P2-Up = up, key_minus, dpad up')" "$lines"
	IFS='|' read -ra each <<<"$lines"
	expect_equal "$(controls "${each[@]}")" "$lines"
}

test_the_last_line_wins_for_a_control_and_for_a_key() {
	expect_equal "$(controls 'left = a' 'left = b, c' 'right = c' 'up = d' 'up =')" \
		'left = KEY_B|right = KEY_C'
}

test_mistakes_are_named() {
	expect_refusal 'left = KEY_LEFTCRTL' "left: .*'KEY_LEFTCRTL'; the nearest is 'KEY_LEFTCTRL'"
	expect_refusal 'left = KEY_A KEY_B' 'left: .*put commas between'
	expect_refusal 'left = ABS_X' 'left: say which side'
	expect_refusal 'left = KEY_A-' 'left: .*has a sign'
	expect_refusal 'left = REL_X' 'left: .*only move the paddle'
	expect_refusal 'left = 768' 'left: there is no key'
	expect_refusal 'paddle = KEY_A' 'paddle: .*not a whole axis'
	expect_refusal 'p2_coin = 6' "there is no key 'p2_coin'"
	expect_refusal "unused = $(seq -s , 10 200)" 'unused: more than 128'
}

test_learn_refuses_what_cannot_be_pressed() {
	expect_status 2 "$BUILD/gameboardctl" learn paddle
	expect_match "$errors" "no control 'paddle'"
	expect_status 2 "$BUILD/gameboardctl" learn --players 3
}

run_tests
