#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/play/visit.sh
. /tests/vm/boots/play/visit.sh

[ "${boot_number:?}" = 2 ] || exit 0

test_the_module_that_dkms_built_drives_the_board() {
	wake
	expect_match "$(modinfo -n gameboard)" /updates/dkms/gameboard.ko
	expect_match "$(gameboardctl doctor)" 'ok +module +drives the board'
}

# The pin turns the snake upwards, and the start switch pauses it once it is clear of the banner.
test_snake_is_played_from_pin_to_pixel() {
	choose Snake
	tap $CONFIRM
	start_ticking
	reset
	drive "${BUTTON_PINS[1]}" 0 100000
	drive "${BUTTON_PINS[1]}" open 150000
	drive "${SWITCH_PINS[start]}" 0 1230000
	sleep 4
	qmp screendump '{"filename": "screen.png", "format": "png"}'
	end_game snake

	expect_equal "$(played snake '.[-1].snake[0] | .[0] == 4 and .[1] < 5')" true
	gameboardctl replay /share/played-snake.rec --png /share/replayed.png
	stop_ticking
	expect_equal "$(picture differences /share/{screen,replayed}.png)" 0
}

run_tests
