#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The programs are in tests/vm/tools, and print their own cases.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

test_the_suite_passes_on_the_module() {
	use_board gameboard gameboard
	board-suite module
}

test_the_suite_passes_on_the_stock_drivers() {
	use_board gameboard-stock gpio_keys
	board-suite stock
}

test_the_suite_passes_on_libgpiod_1_behind_decoy_chips() {
	use_board gameboard
	[ -e $RIG/gpiochip2 ]
	board-suite libgpiod
}

test_the_lines_are_handed_over_safely() {
	use_board none
	board-handover
}

run_tests
