#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Runs on lines that sleep too.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

test_each_lamp_and_tally_led_lights_alone() {
	local dark=0000000000

	plug buzzer
	expect_equal "$(lamps) $(<$RIG/chain)" "0000 00 00 00 00 00 00"
	for n in 0 1 2 3; do
		echo 1 >"${LAMPS[n]}/brightness"
		expect_equal "$(lamps)" "${dark:0:n}1${dark:0:3-n}"
		echo 0 >"${LAMPS[n]}/brightness"
	done
	for n in {0..9}; do
		echo 255 >"$TALLY-$n/brightness"
		expect_equal "$(tally)" "${dark:0:n}1${dark:0:9-n}"
		echo 0 >"$TALLY-$n/brightness"
	done
}

test_a_lamp_takes_the_timer_trigger() {
	plug gameboard-minimal
	echo timer >"${LAMPS[1]}/trigger"
	echo 100 >"${LAMPS[1]}/delay_on"
	echo 300 >"${LAMPS[1]}/delay_off"
	watch
	sleep 2
	read -r hz_x100 percent < <(changes | awk -v line=27 -f /tests/vm/boots/driver/wave.awk)
	expect_between 230 "$hz_x100" 260
	expect_between 22 "$percent" 28
}

test_a_lamp_may_be_a_pair_or_inverted_or_on_the_chain() {
	plug odd-outputs
	expect_equal "$(lamps) $(level 42)" "0011 1"
	for n in 0 1 2; do
		echo 1 >"${LAMPS[n]}/brightness"
	done
	expect_equal "$(lamps) $(level 42) $(<$RIG/chain)" "1001 0 00 00 00 00 00 c0"
	unplug
	expect_equal "$(lamps) $(level 42)" "0010 1"
}

test_the_chain_shows_nothing_until_it_is_filled() {
	unplug
	watch
	plug buzzer
	expect_match "$(changes | awk '$2 == 7 || $2 == 8 { printf "%s:%s ", $2, $3 }')" '^8:1 8:0 7:0 $'
}

test_unloading_leaves_everything_dark() {
	plug buzzer
	light_up
	watch
	rmmod gameboard
	changes >"$scratch/changes"
	modprobe gameboard
	expect_equal "$(awk -f /tests/vm/boots/driver/chain.awk "$scratch/changes" | tail -n 1)" \
		"00 00 00 00 00 00"
	expect_equal "$(awk '$2 ~ /^(7|17|27|22|23)$/ { print $2 ":" $3 }' "$scratch/changes" | sort | xargs)" \
		"17:0 22:0 23:0 27:0 7:1"
}

run_tests
