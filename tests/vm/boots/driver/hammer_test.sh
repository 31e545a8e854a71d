#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

test_ten_thousand_presses_on_four_buttons_at_once_all_arrive() {
	plug gameboard-minimal
	check_edges 12 0 1 2 3 < <(bounce-edges presses 2500 1)
	expect_found presses=10000 releases=10000 missed=0 with_extra_events=0
	for button in 0 1 2 3; do
		expect_button $button presses=2500
	done
}

test_it_loads_and_unloads_fifty_times_under_presses() {
	local module=(/usr/lib/modules/*/updates/gameboard.ko) presses=0

	plug gameboard
	for _ in {1..50}; do
		if played; then
			# Out of step, so that each load and unload meets the buttons in new states.
			for button in 0 1 2 3; do
				rig-pulses "${BUTTON_PINS[button]}" 200 $((3000 + 700 * button)) \
					$((20000 - 600 * button))
			done
		fi
		presses=$((presses + $(<$BOARD/button0/presses)))
		rmmod gameboard
		insmod "${module[0]}"
	done
	((presses)) || fail "no press came while it was loaded"
	eventually played
	find_devices
	sleep 0.02
	check_edges 15 0 1 2 3 < <(bounce-edges presses 1)
	expect_found presses=4 releases=4
}

run_tests
