#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The kernel's own MCP23017 driver, over software I2C to the rig's chips.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

modprobe -a i2c-gpio pinctrl-mcp23s08_i2c

# The probe waits for the expanders, and so goes on in the background.
plug_slowly() {
	plug "$1"
	sleep 0.2
}

plug_expander() {
	plug_slowly expander
	BUTTON_PINS=(32 33 34 35)
}

test_buttons_on_an_expander_interrupt_and_none_hides_another() {
	plug_expander
	expect_button 0 mode=interrupt pressed=0
	check_edges 40 0 1 2 3 < <(bounce-edges presses 10)
	expect_found presses=40 releases=40 missed=0 with_extra_events=0
	check_edges 20 2 < <(bounce-edges spikes 200)
	expect_found noise_events=0
	expect_equal "$(timers)" ""
}

test_lamps_on_an_expander() {
	plug_expander
	echo 1 >"${LAMPS[1]}/brightness"
	echo 1 >"${LAMPS[3]}/brightness"
	expect_match "$(<$RIG/expanders)" ' 8a$'
	echo gameboard >$DRIVER/unbind
	expect_match "$(<$RIG/expanders)" ' 00$'
}

test_the_vga666_board() {
	plug_slowly gameboard-vga666
	BUTTON_PINS=(24 25 26 27)
	check_edges 15 0 1 2 3 < <(bounce-edges presses 1 2)
	expect_found presses=4 releases=4

	expect_button 4 mode=polled pressed=0
	expect_button 5 mode=polled pressed=1
	drive 32 0
	drive 33 0
	eventually holds $BOARD/button4/pressed 1
	eventually holds $BOARD/button5/pressed 0

	echo 12.34 >$DIGITS/message
	echo 1 | tee $TALLY-{0,9}/brightness >"${LAMPS[2]}/brightness"
	exec 7>"$speaker"
	tone 440
	eventually holds $RIG/expanders "06 db 4f 66 01 02 0c 14"
	echo gameboard >$DRIVER/unbind
	expect_equal "$(<$RIG/expanders)" "00 00 00 00 00 00 0c 00"
}

test_an_expander_that_stops_answering_presses_nothing_and_is_named_once() {
	plug_slowly gameboard-vga666
	dmesg -C
	echo 1 >$RIG/expanders_unplugged
	drive 35 0
	sleep 1
	echo 0 >$RIG/expanders_unplugged
	expect_equal "$(dmesg | grep -c "wiring: the buttons' expander fails")" 1
	eventually holds $BOARD/button7/pressed 1
	expect_button 4 presses=0
	expect_button 5 presses=0 pressed=1
}

run_tests
