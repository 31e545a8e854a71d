#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

test_the_sheet_names_each_modules_terminals_and_voltage() {
	plug_modules coin relay0 relay1_active_low
	expect_status 0 gameboardctl wiring
	expect_match "$output" 'TM1637 DIO +GPIO25 \(header pin 22\) +direct; supply .* 3.3 V'
	expect_match "$output" 'coin acceptor +GPIO20 \(header pin 38\) +through an optocoupler'
	expect_match "$output" 'relay0 +GPIO21 .*while high.relay1 +GPIO19 .*while low'

	plug_modules max7219
	expect_status 0 gameboardctl wiring
	expect_match "$output" 'MAX7219 CS +GPIO13 \(header pin 33\) +through a level shifter'
}

test_parts_on_a_bus_have_its_pins() {
	modprobe gpio-pcf857x
	plug_modules ht16k33 lcd_20x4 strip
	eventually sheet_has 'LCD backpack SCL +GPIO3 \(header pin 5\) +through an I2C level shifter'
	expect_match "$output" 'HT16K33 at 0x70 SDA +GPIO2 .*strip DIN +GPIO10 \(header pin 19\)'
	[[ $output != *'LCD RS'* ]] || fail "the backpack's own wires are listed"
	unplug
}

sheet_has() {
	output=$(gameboardctl wiring)
	[[ $output =~ $1 ]]
}

run_tests
