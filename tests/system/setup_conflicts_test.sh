#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl setup names the other lines of config.txt that use the board's pins.
# shellcheck source=tests/system/boot_partition.sh
. "$(dirname "$0")/boot_partition.sh"

# names CONFIG 'LINE:GPIO...' [ARGUMENT]...: those pins of those lines, and no others.
names() {
	given "$1"
	expect_status 0 setup "${@:3}"
	expect_equal "$(sed -n 's/.*\.txt:\([0-9]*\): .* uses GPIO\([0-9]*\) .*/\1:\2/p' <<<"$errors" |
		sort -t : -k 1n -k 2n | xargs)" "$2"
}

# stock_overlay NAME: compiles the standard input onto the boot partition.
stock_overlay() {
	given ''
	mkdir -p "$boot/overlays"
	{ echo '/dts-v1/; /plugin/;' && cat; } | dtc -q -@ -o "$boot/overlays/$1.dtbo"
}

test_the_warning_has_the_line_the_pin_and_the_part() {
	names "$STOCK" ''
	expect_equal "$errors" ''
	names 'dtparam=i2c_arm=on\n' 1:3
	expect_match "$errors" "config.txt:1: 'dtparam=i2c_arm=on' uses GPIO3 \(header pin 5\), which is the board's service_pin"
	names 'dtparam=i2c_arm=on\n' '' service=off
	names 'dtparam=i2c_arm=on\n' 1:2 service_pin=2
}

test_the_buses_of_the_base_tree_are_named_while_they_are_on() {
	names 'dtparam=spi=on\n' "$(echo 1:{7..11})"
	names 'dtparam=audio=on,i2s\n' "$(echo 1:{18..21})"
	names '\tdtparam = i2c = on # for the clock\r\n' 1:3
	names 'dtparam=act_led_gpio=17\n' 1:17
	names 'enable_uart=1\n' 1:14 lamp0_pin=14
	names 'dtparam=spi=on\n' '' --overlay gameboard-minimal
	names '#dtparam=spi=on\ndtparam=i2s=off\n[none]\ndtparam=i2c=on\n' ''
	names 'dtparam=i2c=on\ndtparam=i2c=off\n' ''
	names 'dtparam=i2c=on\n[pi5]\ndtparam=i2c=off\n' 1:3
}

test_gpio_lines_and_filters_are_named() {
	names 'gpio=4=pd,ip\n' 1:4
	names 'gpio=0-3,14,26-4000000000=op\n' '1:3 1:26 1:27'
	names '[gpio17=1]\n' 1:17
	names 'gpio=17,5=op,dh\n' 1:5 lamps_active_low
}

test_common_overlays_are_named_without_their_files() {
	names 'dtoverlay=gpio-shutdown\ndtoverlay=i2c-rtc,ds3231\n' '1:3 2:3'
	names 'dtoverlay=gpio-shutdown,gpio_pin=2\ndtoverlay=i2c-rtc,ds3231,i2c_csi_dsi\n' ''
	names 'dtoverlay=gpio-fan\n' 1:12
	names 'dtoverlay=gpio-fan\n' 1:12 speaker_pwm
	names 'dtoverlay=gpio-fan,gpiopin=26\n' 1:26
	names 'dtoverlay=gpio-fan\ndtparam=gpiopin=26\ndtoverlay=\ndtparam=gpiopin=27\n' 1:26
	names 'dtoverlay=picade\n' "$(echo 1:{5,6,16,17,22,23,27})" --overlay gameboard-minimal
	names 'dtoverlay=uart3\ndtoverlay=uart4-pi5\n' '1:4 1:5 2:12 2:13'
	names 'dtoverlay=unheard-of,speed=5,int_pin=6\n' 1:6
}

test_any_overlay_on_the_boot_partition_is_read_with_its_parameters() {
	stock_overlay hat <<-'END'
		/ {
			fragment@0 {
				target = <&gpio>;
				__overlay__ {
					old: old { brcm,pins = <5>; };
					new: new { data { pins = "gpio6"; }; };
					unused { brcm,pins = <13>; };
					hog { gpio-hog; gpios = <19 0>; };
				};
			};
			fragment@1 {
				target-path = "/";
				__overlay__ {
					key: key { pinctrl-0 = <&old &new>; reset-gpios = <0>, <&gpio 16 0>; };
					led: led { gpios = <&gpio 17 0>, <&expgpio 4 0>; status = "disabled"; };
					touch { interrupt-parent = <&gpio>; interrupts = <25 2>; };
				};
			};
			bus: fragment@2 { target = <&i2c_arm>; __dormant__ { status = "okay"; }; };
			__overrides__ {
				wire = <&key>, "reset-gpios:8";
				led = <&led>, "status";
				clock = <0>, "=2";
				only_clock = <0>, "-1+2";
				sound = <&bus>, "target:0=", <&i2s_clk_producer>, <0>, "+2";
			};
		};
	END
	names 'dtoverlay=hat\n' "$(echo 1:{5,6,16,19,25})"
	names 'dtoverlay=hat,wire=026,led\ndtparam=clock=on\n' "$(echo 1:{3,5,6,17,19,22,25})"
	names 'dtoverlay=hat,only_clock\n' '1:3 1:19'
	names 'dtoverlay=hat,only_clock,sound\n' "$(echo 1:{18..21})"
}

test_an_overlay_can_move_a_bus_off_its_usual_pins() {
	stock_overlay spi0-1cs <<-'END'
		&spi0_cs_pins { brcm,pins = <2>; };
		&spi0 { cs-gpios = <&gpio 2 1>; status = "okay"; };
	END
	names 'dtoverlay=spi0-1cs\n' "$(echo 1:{9..11})"
}

test_a_damaged_overlay_is_taken_for_a_missing_one() {
	stock_overlay gpio-fan <<<'&{/} { fan { gpios = <&gpio 5 0>; }; };'
	names 'dtoverlay=gpio-fan\n' 1:5
	truncate -s 100 "$boot/overlays/gpio-fan.dtbo"
	names 'dtoverlay=gpio-fan\n' 1:12
}

test_lines_are_numbered_as_they_are_on_the_disk() {
	names '' ''
	printf '\ngpio=4=ip\n' >"$boot/extra.txt"
	printf 'gpio=5=ip\ninclude extra.txt\n' >>"$config"
	expect_status 0 setup --dry-run speaker_active_low
	expect_match "$errors" 'config.txt:6: .*GPIO5.*extra.txt:2: .*GPIO4'
	expect_status 0 setup speaker_active_low
	expect_match "$errors" 'config.txt:7: .*GPIO5'
}

test_the_headphone_jack_is_named_beside_hardware_pwm() {
	names "$STOCK" '' speaker_pwm
	expect_match "$errors" "config.txt:2: 'dtparam=audio=on' .*speaker_pwm.*dtparam=audio=off"
	names "${STOCK}[all]\ndtparam=audio=off\n" '' speaker_pwm
	expect_equal "$errors" ''
}

run_tests
