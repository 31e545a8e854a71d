#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/parts/lib.sh
. /tests/vm/boots/parts/lib.sh

test_each_controller_as_a_real_input_device() {
	unplug
	modprobe -a uhid hid-generic hid-dr gpio_keys rotary_encoder
	input-devices
}

run_tests
