#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Lamps and frames, while a client keeps the processor busy through the bus.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

test_play_under_a_bus_flood() {
	start_cabinet gameboard
	bench-guest bus-flood &
	record bench-guest lamps flooded_ 3 arkanoid classic
	record bench-guest photons flooded_ 1
	kill -0 $!
}

run_tests
