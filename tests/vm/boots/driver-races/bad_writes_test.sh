#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

# The board, as its files and its wires show it.
state() {
	echo "$(<$DIGITS/message) $(<$DIGITS/segments) $(<$DIGITS/scroll_step_ms) $(<$RIG/chain)" \
		"$(<$BOARD/button0/press_debounce_us) $(<$BOARD/button0/release_debounce_us)"
}

# refuses FILE TEXT..., in which printf's escapes count.
refuses() {
	local text

	for text in "${@:2}"; do
		# shellcheck disable=SC2059
		! printf -- "$text" 2>/dev/null >"$1" || fail "${1##*/} took '$text'"
	done
}

test_each_file_takes_a_write_whole_or_not_at_all() {
	local numbers=("$BOARD"/button0/{,learnt_}{press,release}_debounce_us "$DIGITS/scroll_step_ms"
		"$BOARD/button0/self_tuning") before

	plug gameboard
	echo 1234 >$DIGITS/message
	before=$(state)

	for file in "${numbers[@]}"; do
		refuses "$file" '\n' -1 12x '1 2' '12\x003' '\xff\xfe' 4294967296 0x10 1.5
	done
	refuses "${numbers[0]}" 1000001 automatic 'auto\x00x'
	refuses $BOARD/button0/self_tuning 2
	refuses $DIGITS/message '56\x007' '5\t6' 'caf\xc3\xa9' '\x7f' %256s
	refuses $DIGITS/segments '\n' '01 02 03' '01 02 03 04 05' '01 02 03 4' '01 02 03 zz' \
		'01 02 03 04\x00' '\xff\xff\xff\xff\xff\xff\xff\xff'

	printf %0100000d 0 >"$scratch/huge"
	for file in "${numbers[@]}" "$DIGITS"/{message,segments}; do
		expect_status 1 dd if="$scratch/huge" of="$file" bs=100000
		: >"$file"
	done
	expect_equal "$(state)" "$before"
}

test_a_bad_write_starts_no_pulse_and_changes_no_gap_or_brightness() {
	plug_modules relay0
	for file in "$BOARD"/relay0/{pulse,gap_ms} "$DIGITS/brightness"; do
		refuses "$file" '\n' -1 12x '20 20' '12\x003' 4294967346 0x10 1.5 60001
	done
	refuses $BOARD/relay0/gap_ms 9
	refuses $DIGITS/brightness 101
	expect_equal "$(<$BOARD/relay0/pulses) $(<$BOARD/relay0/gap_ms) $(<$DIGITS/brightness)" '0 100 100'
}

test_the_largest_values_are_taken() {
	plug gameboard
	echo 1000000 >$BOARD/button0/press_debounce_us
	echo 0 >$BOARD/button0/release_debounce_us
	echo 2147483647 >$DIGITS/scroll_step_ms
	printf '%0255d\n' 0 >$DIGITS/message
	expect_match "$(state)" '^0{255} 3f 3f 3f 3f 2147483647 3f 3f 3f 3f 00 00 1000000 0$'
}

run_tests
