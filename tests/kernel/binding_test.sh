#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/kernel/lib.sh
. tests/kernel/lib.sh

# Our binding, with the kernel's bindings that it or the overlays refer to.
bindings=$BUILD/kernel/bindings
schema=$BUILD/kernel/schema.json

# board_with SOURCE: the reference board, changed, in $scratch/board.dtb.
board_with() {
	printf '#include "gameboard.dtso"\n%s\n' "$1" |
		cpp -nostdinc -undef -x assembler-with-cpp -I dts | dtc -q -@ -o "$scratch/board.dtbo"
	apply "$scratch/board.dtbo"
}

# The overlays go on a tree with nothing but the labels, so that every finding is ours.
apply() {
	dtc -q -@ -o "$scratch/bare.dtb" <<-'END'
		/dts-v1/;
		/ {
			compatible = "bare";
			model = "Bare";
			#address-cells = <1>;
			#size-cells = <1>;
			gpio: gpio { gpio-controller; #gpio-cells = <2>; };
			pwm: pwm { #pwm-cells = <3>; };
			i2c1: i2c { #address-cells = <1>; #size-cells = <0>; };
		};
	END
	fdtoverlay -i "$scratch/bare.dtb" -o "$scratch/board.dtb" "$1"
}

validate() {
	dt-validate -s "$schema" "$@"
}

test_the_binding_is_a_valid_schema() {
	rm -rf "$bindings" "$schema"
	mkdir -p "$bindings"
	cp dts/gpio-gameboard.yaml "$bindings"
	(cd "$FETCHED/linux/Documentation/devicetree/bindings" && cp --parents -t "$bindings" \
		leds/{common,leds-gpio}.yaml input/{input,gpio-keys}.yaml auxdisplay/hit,hd44780.yaml)
	silently dt-doc-validate -u "$bindings" "$bindings/gpio-gameboard.yaml"
	silently dt-mk-schema -j -o "$schema" "$bindings"
}

test_its_example_follows_it() {
	dt-extract-example dts/gpio-gameboard.yaml | cpp -nostdinc -undef -x assembler-with-cpp |
		dtc -q -o "$scratch/example.dtb"
	silently validate "$scratch/example.dtb"
}

test_the_overlays_follow_it() {
	build_overlays
	for overlay in "${overlays[@]}"; do
		apply "$overlay"
		mv "$scratch/board.dtb" "$scratch/${overlay##*/}.dtb"
	done
	silently validate "$scratch"/*.dtbo.dtb
}

# dt-schema passes over what a disabled node lacks.
test_so_do_the_modules_that_are_off_at_first() {
	printf '#include "gameboard-modules.dtso"\n' | cpp -nostdinc -undef -x assembler-with-cpp -I dts |
		sed 's/status = "disabled";//g' | dtc -q -@ -o "$scratch/board.dtbo"
	apply "$scratch/board.dtbo"
	silently validate "$scratch/board.dtb"
}

test_it_refuses_what_the_driver_would() {
	local findings

	board_with '&button0 { /delete-property/ linux,code; };
		&button1 { press-debounce-us = <1000001>; };
		&lamp2 { chain-outputs = <47>; };
		&digits { colour = "red"; };
		&chain { registers-number = <33>; };'
	findings=$(validate "$scratch/board.dtb" 2>&1)
	for finding in 'button@0.*linux,code' 'button@1:press-debounce-us' lamp-2 'digits.*colour' \
		chain:registers-number; do
		expect_match "$findings" "$finding"
	done
}

run_tests
