#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# From a pin to the first sample of its beep in the menu.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

test_sound() {
	configure 'music_volume = 0'
	start_cabinet gameboard
	tap 3
	record bench-guest sound '' 40 200
	record bench-guest sound rested_ 8 7000
}

run_tests
