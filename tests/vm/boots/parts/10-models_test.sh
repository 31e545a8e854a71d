#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The models of the digit chips refuse what the chips would, so that passing them means something.
# This comes first, as the rig cannot drive a line that a board has left as an output.
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

MODULE=$RIG/digits

# send CHIP BITS: S is a start, P a stop, L a latch, and A a clock for the acknowledgment.
# Leaves the chip's brightness and what it rejected in $result.
send() {
	local clock=24 data=25 bits=${2// /} time_us=0 i edge

	[ "$1" != ht16k33 ] || clock=3 data=2
	local -A edges=([0]="$clock:0 $data:0 $clock:1" [1]="$clock:0 $data:1 $clock:1"
		[A]="$clock:0 $clock:1" [S]="$clock:1 $data:1 $data:0"
		[P]="$clock:0 $data:0 $clock:1 $data:1" [L]='13:0 13:1')

	echo "$1" >$MODULE/module
	for ((i = 0; i < ${#bits}; i++)); do
		for edge in ${edges[${bits:i:1}]}; do
			drive "${edge%:*}" "${edge#*:}" $((time_us += 100))
		done
	done
	eventually played
	result="$(<$MODULE/brightness) $(<$MODULE/rejected)"
}

test_the_tm1637() {
	send tm1637 'S 01010001 A P'
	expect_equal "$result" '3 0'
	send tm1637 'S 00000011 A P'
	expect_equal "$result" '0 1 an address before a data command'
	send tm1637 'S 0101 P'
	expect_equal "$result" '0 1 a start or stop inside a byte'
}

test_the_max7219() {
	send max7219 '00001100 00000001 L'
	expect_equal "$result" '1 0'
	send max7219 '0001100 0000001 L'
	expect_equal "$result" '0 1 a latch inside a word'
}

test_the_ht16k33() {
	send ht16k33 'S 11100000 A 00100001 A P S 11100000 A 10000001 A P'
	expect_equal "$result" '16 0'
	send ht16k33 'S 11100000 A 10000001 A P'
	expect_equal "$result" '0 1 a command in standby'
}

test_each_refuses_pulses_that_a_slow_cable_makes_too_short() {
	trap 'echo 0 >$MODULE/cable_ns' EXIT
	echo 100000000 >$MODULE/cable_ns
	send tm1637 'S 01010001 A P'
	expect_equal "$result" '0 1 a short pulse'
	send max7219 '00001100 00000001 L'
	expect_equal "$result" '0 1 a short pulse'
	send ht16k33 'S 11100000 A 00100001 A P'
	expect_equal "$result" '0 1 a short pulse'
}

run_tests
for pin in 2 3 13 24 25; do drive $pin open; done
