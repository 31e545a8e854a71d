#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

MODULE=$RIG/digits
timeout_s=30

# plug_chip CHIP [PARAMETER]...: sets $pad to the dark digits that a MAX7219 has beyond four.
plug_chip() {
	pad=
	[ "$1" != max7219 ] || pad=' 00 00 00 00'
	if [ "$1" = tm1637 ]; then plug_modules "${@:2}"; else plug_modules "$@"; fi
}

# lit SEGMENTS LEVEL
lit() {
	holds $MODULE/segments "$1$pad" && holds $MODULE/brightness "$2"
}

# check_chip CHIP LEVELS STATE
check_chip() {
	plug_chip "$1"
	eventually holds $DIGITS/state "$3"
	lit '00 00 00 00' 0
	echo 1.234 >$DIGITS/message
	eventually lit '86 5b 4f 66' "$2"
	echo 50 >$DIGITS/brightness
	echo "01 40 08 a0$pad" >$DIGITS/segments
	eventually lit '01 40 08 a0' $(($2 / 2))
	echo 0 >$DIGITS/brightness
	eventually lit '00 00 00 00' 0
	echo 1 >$DIGITS/brightness
	eventually lit '01 40 08 a0' 1
	expect_equal "$(<$MODULE/rejected)" 0

	echo >$MODULE/spike
	expect_status 1 lit '01 40 08 a0' 1
	eventually lit '01 40 08 a0' 1
	echo "$1" >$MODULE/module
	eventually lit '01 40 08 a0' 1

	echo gameboard >$DRIVER/unbind
	lit '00 00 00 00' 0
}

test_a_tm1637_shows_text_dims_and_recovers() {
	check_chip tm1637 8 ok
}

test_a_max7219_shows_text_dims_and_recovers() {
	check_chip max7219 16 unknown
}

test_an_ht16k33_shows_text_dims_and_recovers() {
	check_chip ht16k33 16 ok
}

test_all_eight_digits_of_a_max7219_are_in_order_and_a_spike_cannot_light_blank_ones() {
	plug_modules max7219 digits_brightness=25
	echo 12345680 >$DIGITS/message
	eventually holds $MODULE/segments '06 5b 4f 66 6d 7d 7f 3f'
	eventually holds $MODULE/brightness 4
	echo >$DIGITS/message
	eventually holds $MODULE/brightness 0
	echo >$MODULE/spike
	eventually holds $MODULE/brightness 0
}

test_a_chip_that_is_unplugged_is_announced_and_so_is_its_return() {
	local chip

	background udevadm monitor --kernel --property >"$scratch/uevents"
	eventually contains "$scratch/uevents" KERNEL
	for chip in tm1637 ht16k33; do
		plug_chip $chip
		echo 8888 >$DIGITS/message
		eventually holds $MODULE/segments '7f 7f 7f 7f'
		kernel-poll $DIGITS/state >"$scratch/$chip" &
		eventually contains "$scratch/$chip" ok
		echo none >$MODULE/module
		wait $!
		expect_equal "$(xargs <"$scratch/$chip")" 'ok no-answer'

		echo 1 >"${LAMPS[0]}/brightness"
		expect_equal "$(lamps)" 1000
		echo $chip >$MODULE/module
		eventually holds $DIGITS/state ok
		expect_equal "$(<$MODULE/segments)" '7f 7f 7f 7f'
	done
	eventually shows 'ok no-answer ok ok no-answer ok' announced
}

announced() {
	sed -n 's/^DIGITS_STATE=//p' "$scratch/uevents" | xargs
}

test_a_data_line_that_is_shorted_is_no_answer() {
	plug_modules digits_data_pin=42
	drive 42 0
	sleep 3
	expect_equal "$(<$DIGITS/state)" no-answer
	drive 42 open
}

test_the_board_works_without_the_i2c_bus_and_the_digits_follow_it() {
	plug_chip ht16k33
	echo 8888 >$DIGITS/message
	rmmod i2c-gpio
	eventually holds $DIGITS/state no-answer
	echo gameboard >$DRIVER/unbind
	echo gameboard >$DRIVER/bind
	echo 1111 >$DIGITS/message
	modprobe i2c-gpio
	eventually lit '06 06 06 06' 16
}

# The order of the edges shows it, whatever the times.
test_a_lamp_does_not_wait_for_the_digits() {
	plug_chip tm1637
	eventually holds $DIGITS/state ok
	sleep 0.1
	watch
	echo 8888 >$DIGITS/message
	sleep 0.003
	echo 1234 >$DIGITS/message
	echo 1 >"${LAMPS[0]}/brightness"
	eventually lit '06 5b 4f 66' 8
	# A frame has 84 clocks.
	expect_between 1 "$(changes | awk '$2 == 24 && $3 { n++ } $2 == 17 { print n }')" 80
}

test_a_score_reaches_each_kind_of_digits_through_the_daemon() {
	local chip

	timeout_s=120
	plug_chip tm1637
	start_daemon 'idle_seconds = 0'
	for chip in tm1637 max7219 ht16k33; do
		[ $chip = tm1637 ] || plug_chip $chip
		status_becomes 'Board: +module.*digits +ok'
		gameboardctl start simon rush >/dev/null
		eventually score_is 3f
		eventually answer_the_cue
		eventually score_is 06
		expect_equal "$(<$MODULE/rejected)" 0
	done
}

score_is() {
	[[ $(<$MODULE/segments) =~ ^(00\ )+$1$ ]]
}

answer_the_cue() {
	local dark

	dark=$(lamps)
	dark=${dark%1*}
	((${#dark} < 4)) && tap ${#dark}
}

run_tests
