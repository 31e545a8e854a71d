#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# From a pin to a reader, and to a lamp.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

edges=()
[ ! -e /bounce.edges ] || edges=(/bounce.edges)

test_presses_through_the_module() {
	fit_board gameboard
	record bench-guest presses '' "${edges[@]}"
}

test_presses_through_gpio_keys() {
	fit_board gameboard-stock
	record bench-guest presses gpio_keys_ "${edges[@]}"
}

test_lamps_through_the_module() {
	start_cabinet gameboard
	gameboardctl start arkanoid
	record bench-guest lamps '' 40
	gameboardctl start flyshoot arcade
	record bench-guest lamps flyshoot_ 10
}

test_lamps_through_the_stock_drivers() {
	start_cabinet gameboard-stock
	gameboardctl start arkanoid
	record bench-guest lamps stock_ 20
}

run_tests
