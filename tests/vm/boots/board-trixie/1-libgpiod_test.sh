#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Version 2 of libgpiod.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

test_the_suite_passes_on_libgpiod_2() {
	use_board gameboard hd44780
	grep -q 'libgpiod\.so\.3' /usr/local/bin/board-suite
	board-suite libgpiod
}

run_tests
