#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# WS2812 LEDs behind the kernel's spidev. The boot parts-service kills the daemon over them.
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh
# shellcheck source=tests/vm/boots/parts/2-lib.sh
. /tests/vm/boots/parts/2-lib.sh

after_failure() {
	sed 's/^/# /' "$scratch/log"
}

test_the_model_starts_dark_and_rejects_a_short_pulse() {
	modprobe spidev
	plug_modules digits=off strip strip_leds=10
	echo 10 >"$STRIP/length"
	eventually test -c /dev/spidev0.0
	# The right bytes for a white LED, at the device's default rate.
	printf '\xee%.0s' {1..12} >/dev/spidev0.0
	expect_equal "$(<"$STRIP/rejected")" '1 a short pulse'
	strip_is_dark
}

test_lamps_and_strip_have_the_themes_colours() {
	local cue off='000000 ' colours=(ff8000 ff0000 00ff00 0000ff)

	echo 10 >"$STRIP/length"
	printf '%s\n' '[colours]' 'button_0 = #ffb500' 'button_1 = #ff0000' 'button_2 = #00ff00' \
		'button_3 = #0000ff' 'failure = #ff00ff' >"$scratch/theme.conf"
	start_daemon "theme = $scratch" '[strip]' 'lamp_leds = 1' 'brightness = 100' \
		'max_milliamps = 1000'
	for cue in {0..3}; do
		becomes "$STRIP/colours" "^($off){$cue}${colours[cue]} ($off){$((3 - cue))}"
	done
	# Nobody answers the cue. A loss is the theme's colour of failure, dimmed.
	gameboardctl start simon react1
	becomes "$STRIP/colours" '( 1f001f){6}$'
	gameboardctl sleep
	eventually strip_is_dark
	expect_equal "$(<"$STRIP/rejected")" 0
}

test_a_long_strip_stays_under_the_cap_and_is_dark_after_a_stop() {
	plug_modules digits=off strip strip_leds=320
	echo 320 >"$STRIP/length"
	start_daemon '[strip]' 'brightness = 100' 'max_milliamps = 900'
	eventually strip_is_lit
	sleep 1
	stop_daemon
	strip_is_dark
	echo "# the peak was $(<"$STRIP/peak_milliamps") mA"
	expect_between 750 "$(<"$STRIP/peak_milliamps")" 900
	expect_equal "$(<"$STRIP/rejected")" 0
}

test_a_missing_device_is_named_and_taken_when_it_comes() {
	rmmod spidev
	sleep 30 # until then its driver may still be on the way
	start_daemon
	status_becomes 'strip faulty: there is no /dev/spidev0.0. Turn SPI on'
	modprobe spidev
	eventually strip_is_lit
	status_becomes 'strip +ok +320 LEDs'
}

run_tests
