#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Coins from the pin to the takings.
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

SETTINGS=('price = 50' 'pulse_value = 10' 'key_value = 50')

# Coins, takings, what was spent, and the credit.
money() {
	gameboardctl stats summary --csv | awk -F , 'END { print $(NF - 3), $(NF - 2), $(NF - 1), $NF + 0 }'
}

expect_money() {
	for _ in {1..10}; do
		output=$(money)
		[ "$output" != "$1" ] || return 0
		sleep 1
	done
	expect_equal "$output" "$1"
}

plug_acceptor() {
	plug_modules digits=off coin
	sleep 0.6
}

kill_daemon() {
	kill -KILL "$daemon"
	wait "$daemon" 2>/dev/null || true
}

# insert COUNT WIDTH_MS: back to back, with bounce and spikes.
insert() {
	kernel-coins /dev/null $COIN_PIN "$1" "$2" >/dev/null
}

# The daemon is killed while coins are arriving, and misses some.
test_a_thousand_coins_at_each_width_are_a_thousand_through_a_crash() {
	local width_ms coins=0 inserting

	plug_acceptor
	start_daemon "${SETTINGS[@]}"
	for width_ms in 30 50 100; do
		insert 1000 $width_ms &
		inserting=$!
		until (($(<"$BOARD/coin/count") > coins + 50)); do sleep 0.5; done
		kill_daemon
		until (($(<"$BOARD/coin/count") > coins + 900)); do sleep 1; done
		start_daemon "${SETTINGS[@]}"
		wait $inserting
		coins=$((coins + 1000))
		expect_money "$coins ${coins}0 0 ${coins}0"
	done
}

# As after a power cut, the module counts from 0 again.
test_credit_outlasts_a_new_count_and_pays_for_a_game() {
	plug_acceptor
	start_daemon "${SETTINGS[@]}"
	insert 3 50
	tap 0
	expect_money '3 30 0 30'
	kill_daemon
	plug_acceptor
	insert 4 50
	start_daemon "${SETTINGS[@]}"
	expect_money '7 70 0 70'
	tap 0
	expect_money '7 70 50 20'

	drive $COIN_PIN 0
	sleep 15
	status_becomes 'coins +faulty.*holds GPIO20'
}

test_libgpiod_counts_too() {
	unplug
	rmmod gameboard
	kernel-overlay digits=off coin </overlays/gameboard-modules.dtbo >/overlays/coin.dtbo
	apply_overlay coin
	start_daemon "${SETTINGS[@]}" 'way = libgpiod'
	sleep 0.6
	insert 100 30
	expect_money '100 1000 0 1000'
	status_becomes 'coins +ok.*only while the service runs'
}

# The HID usages of 5, 6 and left Ctrl.
test_an_ipac_pays_with_coin_2_and_not_with_the_shifted_start() {
	unplug
	modprobe -a gameboard uhid hid-generic
	start_daemon "${SETTINGS[@]}"
	status_becomes 'coins +missing.*no coin acceptor or coin key'
	input-devices 0x22 0xe0 0x23 0xe0
	expect_money '1 50 50 0'
}

run_tests
