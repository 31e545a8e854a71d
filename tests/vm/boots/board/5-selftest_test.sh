#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl selftest, with a person who does as asked and says what the pins show.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

COLOURS=(yellow red green blue)

# How the board is really built. Line 53 leads nowhere, and a shorted contact rests at 0.
declare -A contact_pins=([yellow]=5 [red]=6 [green]=16 [blue]=26 [reset]=4 [start]=18 [screen]=9
	[service]=3)
declare -A resting=()
glass=lcd_8x2

answer() {
	if "$@"; then echo yes; else echo no; fi
}

lit_lamp() {
	local lit

	sleep 0.1
	lit=$(lamps)
	lit=${lit%%1*}
	echo "${COLOURS[${#lit}]-none}"
}

becomes_true() {
	for _ in {1..100}; do
		! "$@" || return 0
		sleep 0.2
	done
	return 1
}

speaker_is_high() {
	[ "$(level 12)" = 1 ]
}

follow() {
	local blanks='   '

	case $1 in
	*'release the '* | *'back, the '*)
		[[ $1 =~ the\ ([a-z]+) ]]
		sleep 0.1
		drive "${contact_pins[${BASH_REMATCH[1]}]}" 0
		drive "${contact_pins[${BASH_REMATCH[1]}]}" "${resting[${BASH_REMATCH[1]}]-open}" 100000
		;;
	'Which lamp'*) lit_lamp ;;
	'Do all tally'*) answer becomes_true shows 1111111111 tally ;;
	'Does digit'*)
		[[ $1 =~ [1-4] ]]
		answer becomes_true shows "${blanks:0:BASH_REMATCH-1}8${blanks:BASH_REMATCH-1}" digits
		;;
	'Does the LCD'*) answer becomes_true holds "$RIG/$glass" 0123456789ABCDEF ;;
	'Does the speaker'*) answer becomes_true speaker_is_high ;;
	esac
}

# A question ends with a space, and any other line with a line end.
person() {
	local line='' character

	while IFS= read -r -N 1 character; do
		line+=$character
		[[ $character == $'\n' || $line == *'none? ' || $line == *'no) ' ]] || continue
		echo -n "$line" >>"$scratch/dialogue"
		follow "$line"
		line=
	done
}

# selftest STATUS ARGUMENT...: leaves the dialogue in $output.
selftest() {
	local status=0

	mkfifo "$scratch/answers"
	# shellcheck disable=SC2094 # a pipe
	gameboardctl selftest "${@:2}" <"$scratch/answers" | person >"$scratch/answers" || status=$?
	output=$(<"$scratch/dialogue")
	[ "$status" = "$1" ] || fail "status $status after: $output"
}

test_a_good_board_passes() {
	use_board gameboard gameboard hd44780
	selftest 0
	expect_match "$output" 'through: module.*service switch.*digit 4.*speaker beep.*No faults found'
	expect_equal "$(lamps)$(digits)" '0000    '
}

test_swapped_missing_and_shorted_wires_are_named_by_their_pins() {
	contact_pins+=([yellow]=6 [red]=5 [green]=53)
	resting=([blue]=0)
	LAMP_PINS=(17 53 23 22)
	glass=lcd_16x1
	press 3
	selftest 1 buttons lamps LCD --wait 2
	release 3
	echo "$output" >/share/selftest.txt
	expect_equal "$(sed -n '/^To mend/,$ { s/: [ic].*//; p }' <<<"$output")" "To mend:
- the yellow button is wired to GPIO6 (header pin 31), and belongs on GPIO5 (header pin 29)
- the red button is wired to GPIO5 (header pin 29), and belongs on GPIO6 (header pin 31)
- the green button does not reach GPIO16 (header pin 36)
- the blue button on GPIO26 (header pin 37) is closed all the time
- GPIO27 (header pin 13) does not light the red lamp
- the blue lamp is wired to GPIO22 (header pin 15), and belongs on GPIO23 (header pin 16)
- the green lamp is wired to GPIO23 (header pin 16), and belongs on GPIO22 (header pin 15)
- the LCD is wrong"
}

test_an_interrupted_test_leaves_the_board_dark() {
	local status=0

	background gameboardctl selftest lamps <&8 >/dev/null
	becomes_true shows 1000 lamps || fail "the first lamp stayed dark"
	kill -INT $!
	wait $! || status=$?
	expect_equal "$status $(lamps)" '130 0000'
}

test_without_answers_or_a_board_it_does_not_pass() {
	expect_status 1 gameboardctl selftest lamps
	expect_match "$errors" 'the answers ended'
	use_board none
	expect_status 1 gameboardctl selftest
	expect_match "$errors" "no board in the device tree. Run 'gameboardctl setup'"
}

run_tests
