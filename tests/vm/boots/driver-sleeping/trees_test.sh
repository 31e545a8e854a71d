#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

test_what_needs_fast_lines_is_refused() {
	unplug
	apply_overlay multiplexed
	expect_match "$(dmesg)" '/gameboard/digits: lines on an expander are too slow to multiplex'
	unplug
	apply_overlay gameboard
	expect_match "$(dmesg)" '/gameboard/speaker: an expander or the chain needs self-oscillating'
}

run_tests
