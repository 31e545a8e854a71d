#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/kernel/lib.sh
. tests/kernel/lib.sh

build_overlays

test_each_applies_to_the_pi_3_and_the_pi_4() {
	local gpio button

	for tree in bcm2837-rpi-3-b bcm2837-rpi-3-b-plus bcm2711-rpi-4-b; do
		for overlay in "${overlays[@]}"; do
			silently fdtoverlay -i "$FETCHED/trees/$tree.dtb" -o "$scratch/pi.dtb" "$overlay"
			gpio=$(fdtget "$scratch/pi.dtb" "$(fdtget "$scratch/pi.dtb" /__symbols__ gpio)" phandle)
			button=/gameboard/buttons/button@0
			[[ $overlay != *stock* ]] || button=/gameboard-keys/button-yellow
			expect_match "$(fdtget "$scratch/pi.dtb" $button gpios)" "^$gpio (5|24) 17$"
		done
	done
}

# The firmware enables a dormant fragment by renaming it, and so does this test.
test_the_pwm_fragments_apply_too() {
	local pi=$scratch/pi.dtb pwm

	LC_ALL=C sed 's/__dormant__/__overlay__/g' "$BUILD/gameboard.dtbo" >"$scratch/pwm.dtbo"
	for tree in "$FETCHED"/trees/*.dtb; do
		silently fdtoverlay -i "$tree" -o "$pi" "$scratch/pwm.dtbo"
		pwm=$(fdtget "$pi" /__symbols__ pwm)
		expect_equal "$(fdtget "$pi" "$pwm" status)" okay
		expect_equal "$(fdtget "$pi" "$pwm" pinctrl-0)" \
			"$(fdtget "$pi" "$(fdtget "$pi" /__symbols__ gpio)/gameboard-pwm-pins" phandle)"
		expect_equal "$(fdtget "$pi" /gameboard/speaker pwms)" \
			"$(fdtget "$pi" "$pwm" phandle) 0 1000000 0"
	done
}

# Raspberry Pi's own trees have the alias spi0. Debian's get it here.
test_the_fragments_for_i2c_and_spi_apply_too() {
	local pi=$scratch/pi.dtb bus

	LC_ALL=C sed 's/__dormant__/__overlay__/g' "$BUILD/gameboard-modules.dtbo" >"$scratch/buses.dtbo"
	for tree in "$FETCHED"/trees/*.dtb; do
		cp "$tree" "$pi"
		fdtput -t s "$pi" /aliases spi0 "$(fdtget "$pi" /__symbols__ spi)"
		silently fdtoverlay -i "$pi" -o "$pi" "$scratch/buses.dtbo"
		for bus in spi i2c1; do
			expect_equal "$(fdtget "$pi" "$(fdtget "$pi" /__symbols__ $bus)" status)" okay
		done
	done
}

test_they_use_only_labels_that_every_pi_has() {
	local labels

	for overlay in "${overlays[@]}"; do
		labels=$(fdtget -p "$overlay" /__fixups__ | sort | xargs)
		expect_match "$labels" '^gpio( i2c1)?( pwm)?$'
	done
}

run_tests
