#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# An LCD on a PCF8574 backpack, under the kernel's own two drivers.
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh
# shellcheck source=tests/vm/boots/parts/2-lib.sh
. /tests/vm/boots/parts/2-lib.sh

after_failure() {
	sed 's/^/# /' "$scratch/log"
}

# send NIBBLE-AND-CONTROLS...: each with a proper strobe, and time to act on it.
send() {
	local byte

	for byte; do
		printf '%s %x %s' "$byte" $((0x$byte | 4)) "$byte" >"$BACKPACK/latch"
		sleep 0.001
	done
}

test_the_model_starts_dark_and_rejects_a_wrong_order_and_haste() {
	echo 16x2 >"$BACKPACK/module"
	send 41 11
	expect_match "$(<"$BACKPACK/glass")" '^ {16}\| {16}$'
	send 20 00 c0 80 00 41 11
	expect_match "$(<"$BACKPACK/glass") $(<"$BACKPACK/rejected")" '^A.* 0$'
	echo 00 45 41 >"$BACKPACK/latch"
	expect_equal "$(<"$BACKPACK/rejected")" '1 RS or R/W changed as E rose'
	echo 00 04 00 10 14 10 41 45 41 >"$BACKPACK/latch"
	expect_equal "$(<"$BACKPACK/rejected")" '2 it was still busy'
}

# plug_lcd KIND. Each character is dear to emulate, so the daemon starts asleep.
plug_lcd() {
	unplug
	echo "$1" >"$BACKPACK/module"
	plug_modules digits=off "lcd_$1"
	eventually test -c /dev/lcd
	start_daemon 'daily = closed' 'trust_clock = on'
}

# Asleep the lamps are dark, so the player sees the game from its first cue.
score_a_point() {
	start_simon_player 1 >/dev/null
	gameboardctl start simon classic
	wait $!
	becomes "$BACKPACK/glass" "$1"
	expect_equal "$(<"$BACKPACK/backlight") $(<"$BACKPACK/rejected")" '1 0'
	stop_daemon
	becomes "$BACKPACK/backlight" 0 # the driver keeps it on for its first 4 s
}

test_a_games_score_is_read_back_from_each_kind() {
	modprobe -a gpio-pcf857x hd44780
	plug_lcd 16x1
	score_a_point '^Score 1 {9}$'
	plug_lcd 20x4
	score_a_point '^Score 1 {13}\|.{20}\|.{20}\|.{20}$'
	plug_lcd 16x2
	score_a_point '^Score 1 {9}\|.{16}$'
}

test_a_message_wraps_and_a_replug_heals() {
	start_daemon
	gameboardctl message 'We close in ten minutes'
	becomes "$BACKPACK/glass" '^We close in ten \|minutes {9}$'
	echo none >"$BACKPACK/module"
	status_becomes 'lcd faulty: its backpack does not answer. Check its four wires'
	echo 16x2 >"$BACKPACK/module"
	becomes "$BACKPACK/glass" '^We close in ten \|minutes {9}$'
	status_becomes 'lcd +ok +/dev/lcd, 16x2, on a backpack'
}

test_a_backpack_at_another_address_is_named() {
	plug_modules digits=off lcd_16x2 lcd_address=0x3f
	sleep 30 # until then a driver may still be on its way
	start_daemon
	status_becomes 'lcd faulty: its backpack was not found. Check .* lcd_address'
	expect_match "$(gameboardctl doctor || true)" "the LCD's backpack was not found"
	stop_daemon
	unplug
	echo none >"$BACKPACK/module"
}

run_tests
