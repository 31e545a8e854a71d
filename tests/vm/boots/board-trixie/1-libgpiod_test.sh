#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

test_the_suite_passes_on_libgpiod_2() {
	use_board gameboard
	grep -q 'libgpiod\.so\.3' /usr/local/bin/board-suite
	board-suite libgpiod
}

test_the_lcd() {
	use_board none hd44780
	board-lcd
}

run_tests
