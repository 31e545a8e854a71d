#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl capture.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

start_capture() {
	background gameboardctl capture "$@" >"$scratch/edges" 2>/dev/null
	eventually holds "$scratch/edges" '# Edges of'
}

test_what_is_captured_is_what_happened_and_debounce_reads_it() {
	local kind edges pid

	use_board gameboard-minimal
	start_capture Red --count 2
	pid=$!
	board-chatter 1 500 3
	eventually holds "$scratch/edges" noise
	press 1
	eventually holds "$scratch/edges" press
	release 1
	wait $pid

	{ read -r && read -r kind edges; } <"$scratch/edges"
	expect_equal "$kind $(for ns in $edges; do echo -n "$(((ns + 500000) / 1000000)) "; done)" \
		'noise 0 1 2 3 4 5 '
	expect_status 0 gameboardctl debounce --json --press-us 2000 "$scratch/edges"
	expect_match "$output" '"actuations":2,"missed":0,"with_extra_events":0,"noise_events":0'
}

test_a_busy_line_is_named_with_its_owner_and_the_way_to_free_it() {
	start_capture gpio5
	expect_status 1 gameboardctl capture yellow
	expect_match "$errors" "GPIO5 \(header pin 29\) is held by 'gameboardctl'. Stop that program"
	kill $!
	wait

	use_board gameboard-minimal gameboard
	expect_status 1 gameboardctl capture gpio17
	expect_match "$errors" "GPIO17 .* held by the gameboard module.*modprobe -r gameboard"
	use_board gameboard-stock gpio_keys
	expect_status 1 gameboardctl capture blue
	expect_match "$errors" "GPIO26 .* held by the gpio_keys module.*modprobe -r gpio_keys"
}

test_a_wrong_name_is_refused() {
	use_board gameboard-minimal
	expect_status 2 gameboardctl capture purple
	expect_status 1 gameboardctl capture reset
	expect_match "$errors" "the device tree has no 'reset'"
}

run_tests
