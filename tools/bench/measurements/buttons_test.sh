#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# From a pin to a reader.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

edges=()
[ ! -e /bounce.edges ] || edges=(/bounce.edges)

test_presses_through_the_module() {
	fit_board gameboard
	record bench-guest presses '' "${edges[@]}"
}

test_presses_through_gpio_keys_at_1_ms() {
	fit_board gameboard-stock debounce_ms=1
	record bench-guest presses tuned_keys_ "${edges[@]}"
	derive press_vs_tuned_keys 'f["tuned_keys_press_us"] / f["press_us"]'
}

test_presses_through_gpio_keys_at_its_default() {
	fit_board gameboard-stock
	record bench-guest presses default_keys_ "${edges[@]}"
}

run_tests
