#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Any finding of lockdep's or KASAN's ends the boot.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

ROUNDS=3
timeout_s=30

# Repeat a command in the background until $scratch/stop appears, ignoring its errors.
# Each time that it succeeds, it leaves a file of its name in $scratch.
keep() {
	(
		set +e
		trap - ERR
		until [ -e "$scratch/stop" ]; do
			"$1" && : >"$scratch/$1"
		done
	) 2>/dev/null &
}

write_digits() {
	echo 1 >$DIGITS/scroll_step_ms
	echo 'scrolling 1.2.3' >$DIGITS/message || return
	read -r _ <$DIGITS/segments
}

write_lamps() {
	echo 1 >$TALLY-3/brightness
	echo timer >"${LAMPS[3]}/trigger" || return
	echo 4 >"${LAMPS[3]}/delay_on"
	echo 4 >"${LAMPS[3]}/delay_off"
	echo $((RANDOM % 3000)) >$BOARD/button0/press_debounce_us
	read -r _ <$BOARD/button0/total_held_ms
}

# Use a private device node: opening one in /dev that has just gone would create a file there.
play_notes() {
	find_devices && [ -n "$speaker" ] || return
	{
		tone 100 && tone 150 || return
		read -r -t 0.05 -u 6 _ || true
	} 7>"$scratch/${speaker##*/}"
}

press_buttons() {
	local pin

	for pin in "${BUTTON_PINS[@]}"; do
		drive "$pin" $((RANDOM % 2)) $((RANDOM % 20000))
	done
	read -r -t 0.01 -u 6 _
	(($(<$BOARD/button1/presses) + $(<$BOARD/button2/presses) + $(<$BOARD/button3/presses)))
}

see_a_lamp_lit_on_the_expander() {
	read -r -t 0.003 -u 6 _
	[[ $(<$RIG/expanders) != *00 ]]
}

# unbind_during ACTIVITY...: before each unbinding, every activity must have reached the driver.
unbind_during() {
	local activity round

	# Nothing writes to this FIFO, so "read -t" on it sleeps without a fork.
	mkfifo "$scratch/nothing"
	exec 6<>"$scratch/nothing"
	trap ': >"$scratch/stop"' EXIT
	for activity; do
		keep "$activity"
	done
	for ((round = 0; round < ROUNDS; round++)); do
		for activity; do
			eventually test -e "$scratch/$activity"
		done
		echo gameboard >$DRIVER/unbind
		(cd "$scratch" && rm "$@")
		echo gameboard >$DRIVER/bind
	done
	: >"$scratch/stop"
	wait
	echo gameboard >$DRIVER/unbind
	expect_equal "$(timers)" ""
}

test_unbinding_the_reference_board_in_full_use() {
	local torn

	plug gameboard
	torn=$(<$RIG/torn_latches)
	for n in 0 1 2 3; do
		mknod "$scratch/event$n" c 13 $((64 + n))
	done
	unbind_during write_digits write_lamps play_notes press_buttons
	expect_equal "$(<$RIG/torn_latches)" "$torn"
	expect_equal "$(lamps) $(level $SPEAKER_PIN) $(level 7)" "0000 0 1"
}

test_unbinding_an_expander_in_use() {
	modprobe -a i2c-gpio pinctrl-mcp23s08_i2c
	plug expander
	BUTTON_PINS=(32 33 34 35)
	unbind_during write_lamps press_buttons see_a_lamp_lit_on_the_expander
	expect_match "$(<$RIG/expanders)" ' 00$'
}

# This must follow the expander's test, as it leaves that chip's input lines as outputs.
test_unbinding_multiplexed_digits_as_they_scroll() {
	plug multiplexed
	unbind_during write_digits press_buttons
	expect_equal "$(levels 32 8)" 00000000
}

write_relays() {
	echo 10 >$BOARD/relay0/gap_ms
	echo $((RANDOM % 4)) >$BOARD/relay0/pulse
	echo 10000 >$BOARD/relay1/pulse
	read -r -t 0.03 -u 6 _
	(($(<$BOARD/relay0/pulses) > 1 && $(<$BOARD/relay1/pending)))
}

insert_coins() {
	drive $COIN_PIN 0 20000
	drive $COIN_PIN open 80000
	read -r -t 0.12 -u 6 _
	(($(<$BOARD/coin/count)))
}

scroll_on_a_chip() {
	echo 10 >$DIGITS/scroll_step_ms
	echo 'scrolling 1.2.3' >$DIGITS/message
	echo $((1 + RANDOM % 100)) >$DIGITS/brightness
	read -r -t 0.1 -u 6 _
	(($(<$RIG/digits/brightness)))
}

test_unbinding_a_tm1637_coins_and_relays_in_use() {
	plug_modules coin relay0 relay1
	unbind_during scroll_on_a_chip write_relays insert_coins
	expect_equal "$(<$RIG/digits/brightness) $(level 21)$(level 19)" '0 00'
}

test_unbinding_the_other_digit_chips_in_use() {
	local chip

	modprobe i2c-gpio
	for chip in max7219 ht16k33; do
		plug_modules $chip
		rm -f "$scratch"/*
		unbind_during scroll_on_a_chip
		expect_equal "$(<$RIG/digits/brightness)" 0
	done
}

storming() {
	! played || rig-pulses "${BUTTON_PINS[0]}" 1000 500 500
	holds $BOARD/button0/mode storm
}

test_unbinding_while_a_line_is_masked_leaves_it_usable() {
	plug gameboard-minimal
	eventually storming
	echo gameboard >$DRIVER/unbind
	eventually played
	echo gameboard >$DRIVER/bind
	press 0
	eventually holds $BOARD/button0/pressed 1
	expect_button 0 mode=interrupt
}

run_tests
