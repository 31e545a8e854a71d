#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# From a pin to a lamp, while a game is drawn and music plays.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

# time_lamps PREFIX ROUNDS GAME MODE
time_lamps() {
	gameboardctl start "$3" "$4"
	bench-guest expect-sound
	record bench-guest lamps "$@"
}

test_lamps_through_the_module() {
	start_cabinet gameboard
	time_lamps '' 30 arkanoid classic
	time_lamps campaign_ 10 flyshoot campaign
}

test_lamps_through_gpio_keys_at_1_ms() {
	start_cabinet gameboard-stock debounce_ms=1
	time_lamps tuned_keys_ 10 arkanoid classic
}

test_lamps_beside_every_ready_made_part() {
	modprobe -a i2c-gpio gpio-pcf857x spidev
	echo tm1637 >$RIG/digits/module
	echo 20x4 >$RIG/backpack/module
	echo 30 >$RIG/strip/length
	configure 'lamp_leds = 1' 'on_coin = relay1'
	start_cabinet gameboard-modules lcd_20x4 strip coin relay0 relay1 speaker
	eventually healthy digits,lcd,strip,relays,coins,speaker
	time_lamps parts_ 30 arkanoid classic
	healthy digits,lcd,strip,relays,coins,speaker
}

run_tests
