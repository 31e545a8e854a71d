#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

test_the_suite_passes_on_libgpiod() {
	use_board gameboard hd44780
	board-suite libgpiod
}

test_the_lcd() {
	board-lcd
}

run_tests
