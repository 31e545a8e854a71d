#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

# Sets $hz_x100 and $percent.
listen() {
	sleep 0.02
	watch
	sleep 0.2
	read -r hz_x100 percent < <(changes | awk -v line=$SPEAKER_PIN -f /tests/vm/boots/driver/wave.awk)
}

expect_silence() {
	listen
	expect_equal "$hz_x100 $(level $SPEAKER_PIN)" "0 0"
}

try_notes() {
	exec 7>"$speaker"
	for hz in 440 42 2000; do
		tone $hz
		listen
		expect_between $((hz * 99)) "$hz_x100" $((hz * 101))
		expect_between 47 "$percent" 53
	done
	for hz in 0 19 10001 -440; do
		tone 100
		tone $hz
		expect_silence
	done
}

try_a_killed_client() {
	local client

	(exec 7>"$speaker" && tone 200 && exec sleep 60) &
	client=$!
	sleep 0.1
	listen
	expect_between 19800 "$hz_x100" 20200
	kill -KILL $client
	wait $client 2>/dev/null || true
	expect_silence
}

try_the_limit() {
	local last_us

	exec 7>"$speaker"
	watch
	tone 20
	sleep 12
	last_us=$(changes | awk -v line=$SPEAKER_PIN '$2 == line { last = $1 } END { print last }')
	expect_between 9500000 "$last_us" 10000000
	expect_silence
	expect_status 0 evtest --query "$speaker" EV_SND SND_TONE
}

try_unbinding() {
	exec 7>"$speaker"
	tone 20
	sleep 0.01
	echo gameboard >$DRIVER/unbind
	expect_silence
	expect_equal "$(timers)" ""
}

test_a_plain_pin_plays_notes() {
	plug gameboard
	try_notes
}

test_a_plain_pin_falls_silent_when_its_client_is_killed() {
	plug gameboard
	try_a_killed_client
}

test_a_plain_pin_falls_silent_within_ten_seconds_and_when_unbound() {
	plug gameboard
	try_the_limit
	try_unbinding
}

# The next three keep this board: pwm-gpio never unregisters, and so works only once in a boot.
test_pwm_plays_notes() {
	modprobe pwm-gpio
	plug pwm
	try_notes
	tone 100
	expect_equal "$(timers)" gb_speaker_timeout
}

test_pwm_falls_silent_when_its_client_is_killed() {
	find_devices
	try_a_killed_client
}

test_pwm_falls_silent_within_ten_seconds_and_when_unbound() {
	find_devices
	try_the_limit
	try_unbinding
}

test_pwm_is_lost_while_busy_and_silenced_if_left_running() {
	local chip

	chip=$(echo /sys/class/pwm/pwmchip*)
	echo 0 >"$chip/export"
	echo 5000000 >"$chip/pwm0/period"
	echo 2500000 >"$chip/pwm0/duty_cycle"
	echo 1 >"$chip/pwm0/enable"
	echo gameboard >$DRIVER/bind
	expect_equal "$(<$BOARD/lost_parts)" "speaker pwms 0 0 busy"
	echo gameboard >$DRIVER/unbind
	echo 0 >"$chip/unexport"
	listen
	expect_between 19800 "$hz_x100" 20200
	echo gameboard >$DRIVER/bind
	expect_silence
}

run_tests
