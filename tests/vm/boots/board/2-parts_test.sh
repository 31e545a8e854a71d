#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The programs are in tests/vm/tools, and print their own cases.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

test_the_lcd() {
	use_board none hd44780
	board-lcd
}

test_controllers() {
	use_board none gameboard
	board-controllers
}

test_pins_that_others_have() {
	use_board none
	board-clashes
}

test_other_wirings() {
	use_board none
	board-wirings
}

run_tests
