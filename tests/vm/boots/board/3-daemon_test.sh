#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The whole daemon, as gameboardctl shows it.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

start_bus() {
	mkdir -p /run/dbus
	echo '<busconfig><listen>unix:path=/run/dbus/system_bus_socket</listen>
		<policy context="default"><allow own="*"/><allow send_destination="*"/>
		<allow receive_sender="*"/></policy></busconfig>' >"$scratch/bus.conf"
	background dbus-daemon --nofork --config-file="$scratch/bus.conf"
	eventually test -S /run/dbus/system_bus_socket
}

start_daemon() {
	printf '%s\n' 'connector = none' 'device = none' 'idle_seconds = 5' >"$scratch/conf"
	STATE_DIRECTORY=$scratch background gameboardd --config "$scratch/conf" 2>"$scratch/log"
	eventually holds "$scratch/log" 'storage ok'
}

status_becomes() {
	for _ in {1..20}; do
		output=$(gameboardctl status 2>&1) || true
		[[ ! $output =~ $1 ]] || return 0
		sleep 1
	done
	expect_match "$output" "$1"
}

test_without_the_module_it_plays_through_libgpiod_and_says_so() {
	use_board gameboard
	start_bus
	hide_module
	start_daemon
	restore_module
	status_becomes 'Board: +libgpiod.*digits +ok.*speaker +missing +needs the module'
	tap 0
	status_becomes 'Game: +simon'

	expect_status 1 gameboardctl capture red
	expect_match "$errors" "GPIO6 \(header pin 31\) is held by gameboardd.*systemctl stop gameboard"
	expect_status 1 gameboardctl selftest
	expect_match "$errors" 'the cabinet has the board'

	use_board none
	status_becomes 'Board: +none'
	use_board gameboard-stock gpio_keys
	status_becomes 'Board: +stock.*digits +missing +beyond the stock drivers'
}

# wear_out PIN: three presses, each of which drops out for 14 ms.
wear_out() {
	local start_us

	for start_us in 0 400000 800000; do
		echo "$1 0 $((start_us + 100000))" >$RIG/drive
		echo "$1 2 $((start_us + 160000))" >$RIG/drive
		echo "$1 0 $((start_us + 174000))" >$RIG/drive
		echo "$1 2 $((start_us + 234000))" >$RIG/drive
	done
}

test_what_a_worn_button_has_learnt_survives_a_power_cut() {
	local learnt=/sys/devices/platform/gameboard/button3/learnt_release_debounce_us daemon

	use_board gameboard gameboard
	start_bus
	start_daemon
	daemon=$!
	wear_out "${BUTTON_PINS[3]}"
	eventually holds "$scratch/debounce" 'blue 0 '
	kill -KILL $daemon
	wait $daemon || true
	use_board gameboard gameboard
	expect_equal "$(<$learnt)" 0

	rm "$scratch/log"
	start_daemon
	expect_match "$(<"$scratch/debounce")" "blue 0 $(<$learnt)\$"
	status_becomes 'buttons +faulty +blue on GPIO26 .* is worn.*Replace the button'
	use_board none
}

test_faulty_buttons_are_named_and_attract_still_starts() {
	use_board gameboard gameboard
	press 0
	start_bus
	start_daemon
	background board-chatter 1 200
	status_becomes 'State: +game'
	eventually holds "$scratch/log" 'is stuck; red on GPIO6 (header pin 31) is chattering'
	expect_status 1 gameboardctl status
	expect_match "$output" 'Board: +module.*yellow on GPIO5 .* is stuck; red .* chattering'
	status_becomes 'State: +attract.*stuck.*chattering'
	tap 2
	status_becomes 'State: +game'
	release 0
}

run_tests
