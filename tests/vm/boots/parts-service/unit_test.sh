#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh
# shellcheck source=tests/vm/boots/service/cabinet.sh
. /tests/vm/boots/service/cabinet.sh
# shellcheck source=tests/vm/boots/parts/2-lib.sh
. /tests/vm/boots/parts/2-lib.sh

test_the_sandbox_reaches_each_part() {
	printf '%s\n' 'cec = on' 'digits_brightness = 10' 'device = none' >$DROP_INS/parts.conf
	echo 8 >"$STRIP/length"
	echo 16x2 >"$BACKPACK/module"
	systemctl start gameboard
	plug_modules strip strip_leds=8 lcd_16x2 relay0
	plug_television
	timeout_s=40 patiently healthy digits,lcd,strip,relays,cec
	eventually strip_is_lit
	becomes "$BACKPACK/glass" '^Press any button'
	expect_equal "$(<"$DIGITS/brightness")" 10
	expect_match "$(gameboardctl doctor || true)" 'the service can use every device'
}

test_the_strip_is_dark_after_a_kill_the_watchdog_and_a_stop() {
	kill -KILL "$(unit MainPID)"
	eventually strip_is_dark
	expect_equal "$(unit NRestarts)" 0
	eventually strip_is_lit

	systemctl kill --kill-whom=main --signal=ABRT gameboard # as the watchdog does
	eventually strip_is_dark
	expect_equal "$(unit NRestarts)" 1
	eventually strip_is_lit

	systemctl stop gameboard
	strip_is_dark
	expect_equal "$(<"$STRIP/rejected") $(<"$BACKPACK/backlight")" '0 0'
}

test_an_spi_device_that_is_not_the_strips_stays_closed() {
	plug_modules
	apply_overlay spi-on
	eventually test -c /dev/spidev0.0
	udevadm settle
	expect_equal "$(stat -c %G /dev/spidev0.0)" root
}

test_the_sandbox_lets_it_note_the_pulses_that_it_has_booked() {
	printf '%s\n' 'price = 50' 'pulse_value = 10' >$DROP_INS/coins.conf
	plug_modules digits=off coin
	systemctl start gameboard
	patiently healthy coins,storage
	rig-pulses $COIN_PIN 10 80000 120000
	eventually played
	sleep 0.1
	expect_between 1 "$(<$BOARD/coin/count)" 10
	eventually shows "1 $(<$BOARD/coin/count_id) $(<$BOARD/coin/count)" xargs -a /run/gameboard/pulses
}

run_tests
