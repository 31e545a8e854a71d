#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The cost of a frame with NEON, in instructions.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

test_frames_beside_pixman() {
	record bench-frames games themed particles slowest
	cp /tmp/figures /share/figures
}

run_tests
