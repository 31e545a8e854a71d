#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Runs on lines that sleep too.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

# is_down KEY
is_down() {
	evtest --query "$buttons" EV_KEY "$1" && return 1
	[ $? = 10 ]
}

# How many interrupts the line of button 0 has had.
interrupts() {
	awk -v line="${BUTTON_PINS[0]}" '$NF == "gameboard" && $4 == line { print $2 }' /proc/interrupts
}

test_evtest_sees_the_buttons_and_the_switches() {
	local wanted='' key

	plug buzzer
	evtest "$buttons" >"$scratch/events" &
	eventually grep -qs Testing "$scratch/events"
	for button in 0 1 2 3; do
		tap $button
	done
	for change in reset:{on,off} start:{off,on} screen:{off,on} service:{on,off}; do
		flip "${change%:*}" "${change#*:}"
		sleep 0.06
	done
	kill $!

	for key in {WEST,NORTH,EAST,SOUTH}:{1,0} TRIGGER_HAPPY{1:1,1:0,2:0,2:1,3:0,3:1,4:1,4:0}; do
		wanted+="BTN_$key "
	done
	expect_equal "$(sed -n 's/^Event: .*(\(BTN_.*\)), value /\1:/p' "$scratch/events" | tr '\n' ' ')" \
		"$wanted"
	expect_equal "$(grep -o 'Event type.*' "$scratch/events" | tr '\n' ' ')" \
		"Event type 0 (EV_SYN) Event type 1 (EV_KEY) "
	expect_button 0 label=yellow code=308 mode=interrupt
	expect_equal "$(timers)" ""
}

test_a_button_held_at_the_start_is_down_but_no_press() {
	plug gameboard-minimal
	echo gameboard >$DRIVER/unbind
	press 2
	echo gameboard >$DRIVER/bind
	find_devices
	is_down BTN_EAST
	expect_button 2 pressed=1 presses=0
	release 2
	eventually holds $BOARD/button2/pressed 0
}

test_every_level_is_reported_again_after_the_device_was_inhibited() {
	local inhibited

	plug buzzer
	inhibited=/sys/class/input/${buttons##*/}/device/inhibited
	echo 1 >"$inhibited"
	echo 0 >"$inhibited"
	is_down BTN_TRIGGER_HAPPY2

	# Again with a client that keeps it open, and a press meanwhile.
	exec 8<"$buttons"
	echo 1 >"$inhibited"
	expect_status 0 evtest --query "$buttons" EV_KEY BTN_TRIGGER_HAPPY2
	press 0
	eventually holds $BOARD/button0/pressed 1
	echo 0 >"$inhibited"
	eventually is_down BTN_TRIGGER_HAPPY2
	is_down BTN_TRIGGER_HAPPY3
	is_down BTN_WEST
}

test_each_bounce_is_one_event_and_no_storm() {
	plug gameboard-minimal
	check_edges 15 0 < <(bounce-edges presses 10)
	expect_found actuations=20 missed=0 with_extra_events=0 presses=10 releases=10
	check_edges 15 0 <<<"press $(seq -s ' ' 0 17500 980000)"
	expect_found presses=1 releases=0
	expect_button 0 presses=11 glitches=0 dropouts=0 storms=0
}

# /edges has the files that $EDGES names on the host.
test_edge_files() {
	bounce-edges presses 40 >/tmp/generated
	for file in /tmp/generated /edges/*; do
		[ -e "$file" ] || continue
		plug gameboard-minimal
		check_edges 60 0 <"$file"
		echo "# ${file##*/}: ${result%% earliest*} glitches=$(<$BOARD/button0/glitches)"
		expect_found missed=0 noise_events=0
		expect_between 0 "${found[with_extra_events]}" 1
	done
}

test_an_event_has_the_time_of_its_first_edge() {
	local bounce="0 50000 4000000 4050000 8000000"

	plug gameboard-minimal
	check_edges 15 1 <<<"press $bounce"$'\n'"release $bounce"
	expect_found presses=1 releases=1
	expect_between 8200 "${found[earliest_event_us]}" 23000
	expect_between 0 "${found[earliest_timestamp_us]}" 2000
	expect_between 0 "${found[latest_timestamp_us]}" 2000
}

test_a_thousand_spikes_are_glitches_and_no_press() {
	plug gameboard-minimal
	check_edges 15 0 < <(bounce-edges spikes 1000)
	expect_found noise_events=0
	expect_button 0 presses=0 pressed=0 storms=0
	echo "# $(<$BOARD/button0/glitches) glitches"
	# A slow line is read too late to tell one spike from two.
	lines_sleep || expect_button 0 glitches=1000
	expect_between 500 "$(<$BOARD/button0/glitches)" 2000
}

test_spikes_do_not_hold_a_release_back() {
	local edges=0 time_ns

	for time_ns in $(seq 3000000 8333333 500000000); do
		edges+=" $time_ns $((time_ns + 3000))"
	done
	plug gameboard-minimal
	check_edges 30 0 <<<"release $edges"
	expect_found presses=1 releases=1
	expect_between 10000 "${found[latest_event_us]}" 15000
}

test_a_tap_that_ends_inside_the_debounce_time_ends_released() {
	plug gameboard-minimal
	check_edges 30 0 <<<"noise 0 2000000 2100000 2150000"
	expect_found presses=1 releases=1
	expect_button 0 pressed=0
}

test_a_release_that_overflows_the_queue_still_leaves_the_key_up() {
	local first

	plug gameboard-minimal
	exec 8<"$buttons"
	press 0
	eventually is_down BTN_WEST
	drive "${BUTTON_PINS[0]}" open 100000
	rig-pulses "${BUTTON_PINS[1]}" 40 15000 15000
	sleep 1.3
	read -ra first < <(od -An -t u2 -w24 -N 24 <&8)
	expect_equal "type ${first[8]} code ${first[9]}" "type 0 code 3"
	expect_status 0 evtest --query "$buttons" EV_KEY BTN_WEST
}

test_a_long_hold_and_a_ragged_release_are_one_press() {
	plug gameboard-minimal
	check_edges 500 0 <<<"press 0"$'\n'"release 0 1000000 2500000 4000000 5000000 7000000 8000000"
	expect_found presses=1 releases=1
	expect_button 0 presses=1 glitches=0 dropouts=0 held_ms=0
	expect_between 7500 "$(<$BOARD/button0/last_bounce_us)" 8500
	expect_between 500 "$(<$BOARD/button0/total_held_ms)" 510
}

test_wear_is_counted_for_each_button() {
	plug gameboard-minimal
	check_edges 100 3 <<-'END'
		noise 0 100000
		press 0 100000 6000000
		release 0
		press 0 100000 2000000 100000000 103000000 200000000 203000000
	END
	expect_found presses=2 releases=1
	expect_button 3 presses=2 dropouts=2 pressed=1
	lines_sleep || expect_button 3 glitches=1
	expect_between 1 "$(<$BOARD/button3/glitches)" 2
	expect_between 1500 "$(<$BOARD/button3/last_bounce_us)" 2500
	expect_between 5500 "$(<$BOARD/button3/worst_bounce_us)" 6500
	expect_between 300 "$(<$BOARD/button3/held_ms)" 1000
	expect_between 406 "$(<$BOARD/button3/total_held_ms)" 1100
	expect_button 2 presses=0 glitches=0 dropouts=0 worst_bounce_us=0 total_held_ms=0
}

test_debounce_times_come_from_the_tree_and_from_sysfs() {
	local taps=$'noise 0 2000000\npress 0 100000000 120000000\nrelease 0' default=200

	! lines_sleep || default=1000
	plug odd-buttons
	expect_button 0 press_debounce_us=$default release_debounce_us=10000
	expect_button 1 press_debounce_us=3000 release_debounce_us=30000
	check_edges 50 1 <<<"$taps"
	expect_found presses=1 releases=1

	echo 500 >$BOARD/button1/press_debounce_us
	echo 5000 >$BOARD/button1/release_debounce_us
	check_edges 50 1 <<<"$taps"
	expect_found presses=3 releases=3
	expect_button 0 press_debounce_us=$default release_debounce_us=10000
}

test_a_shorter_time_applies_to_a_press_that_is_waiting() {
	plug gameboard-minimal
	echo 1000000 >$BOARD/button0/press_debounce_us
	press 0
	sleep 0.1
	expect_button 0 pressed=0
	expect_equal "$(timers | wc -l)" 1
	echo 200 >$BOARD/button0/press_debounce_us
	sleep 0.1
	expect_button 0 pressed=1
}

test_a_button_may_go_to_the_supply() {
	plug odd-buttons
	expect_button 2 pressed=0
	drive "${BUTTON_PINS[2]}" 1
	eventually is_down BTN_EAST
}

test_a_line_without_an_interrupt_is_polled_and_needs_20_ms() {
	BUTTON_PINS[3]=41
	plug odd-buttons
	expect_button 3 mode=polled
	check_edges 60 3 < <(bounce-edges presses 10 && bounce-edges spikes 1000)
	expect_found missed=0 with_extra_events=0 noise_events=0 presses=10 releases=10
	expect_between 20000 "${found[earliest_event_us]}" 60000
	check_edges 60 3 < <(printf 'noise 0 %d\n' {15..19}000000)
	expect_found noise_events=0
}

test_a_storm_is_masked_until_it_ends_and_the_others_go_on() {
	local before

	plug gameboard-minimal
	before=$(interrupts)
	rig-pulses "${BUTTON_PINS[0]}" 3000 120 380
	eventually holds $BOARD/button0/mode storm
	check_edges 15 1 < <(bounce-edges presses 10 2)
	expect_found missed=0 with_extra_events=0 presses=10
	expect_between 0 "${found[latest_timestamp_us]}" 2000
	expect_between 256 $(($(interrupts) - before)) 260
	expect_button 0 mode=storm

	eventually played
	eventually holds $BOARD/button0/mode interrupt
	expect_button 0 presses=0
	check_edges 15 0 < <(bounce-edges presses 2)
	expect_found missed=0 presses=2 releases=2
	expect_match "$(dmesg | tail -n 20)" 'wiring: button0 \(yellow\) is storming'
}

test_a_masked_line_still_reports_a_press() {
	plug gameboard-minimal
	check_edges 40 0 <<<"press $(seq -s ' ' 0 150000 90000000)"
	expect_found presses=1 releases=0
	expect_button 0 storms=1
}

run_tests
