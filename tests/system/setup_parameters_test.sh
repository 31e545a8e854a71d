#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl setup writes the overlay's parameters so that they work, or refuses them.
# shellcheck source=tests/system/boot_partition.sh
. "$(dirname "$0")/boot_partition.sh"

# writes LINES ARGUMENT...
writes() {
	given ''
	expect_status 0 setup "${@:2}"
	expect_equal "$errors$(seen_by pi4)" "$1 dtoverlay="
}

# refuses REGEX ARGUMENT...
refuses() {
	given ''
	expect_status 2 setup "${@:2}"
	expect_match "$errors" "$1"
	expect_equal "$(ls "$boot")" config.txt
	unchanged
}

test_values_are_written_in_a_form_that_the_firmware_reads_as_meant() {
	local minimal=(--overlay gameboard-minimal)

	writes dtoverlay=gameboard-minimal,button0_pin=24,button1_pin=9,button2_pin=20,button3_pin=25 \
		"${minimal[@]}" button0_pin=GPIO24 button1_pin=09 button2_pin=020 button3_pin=0x19
	writes dtoverlay=gameboard-minimal,lamps=off,button0_pin=27 "${minimal[@]}" lamps=No button0_pin=27
	writes dtoverlay=gameboard,press_us=1000,release_us=1000000,switch_us=500 \
		press_us=1ms release_us=1000000 switch_us=0500us
	writes dtoverlay=gameboard-stock,debounce_ms=8 --overlay gameboard-stock debounce_ms=8000us
	writes dtoverlay=gameboard,lcd=on,tally=off,common_anode,buzzer=on lcd=ON tally=disabled \
		common_anode buzzer=1
}

test_a_flag_that_is_off_is_left_out_and_the_last_value_counts() {
	writes dtoverlay=gameboard,lcd_linear,lcd=off buttons_active_high=off lcd_linear=on \
		speaker_pwm lcd=on speaker_pwm=0 lcd=off
}

test_a_value_of_the_wrong_type_or_range_is_refused() {
	local vga=(--overlay gameboard-vga666)

	refuses 'button2_pin=36: .* 0 to 27; header pin 36 is GPIO16' button2_pin=36
	refuses 'header pin 28 is GPIO1' button2_pin=28
	refuses 'lcd_d7_pin=39: write a GPIO number from 0 to 27[^;]' lcd_d7_pin=39
	refuses 'button0_pin: write a GPIO number' button0_pin
	for value in '' on -1 2.0 4294967298 0x 2x; do
		refuses 'write a GPIO number' "button0_pin=$value"
	done
	refuses 'microseconds from 0 to 1000000' release_us=2000000
	refuses 'microseconds from 0 to 1000000' press_us=1.5ms
	refuses 'milliseconds from 0 to 1000' --overlay gameboard-stock debounce_ms=500us
	refuses 'lcd=of: write on or off' lcd=of
	refuses 'write on or off' lamps_active_low=2
	refuses 'write 0x24' "${vga[@]}" expander0_address=24
	refuses 'from 0x20 to 0x27' "${vga[@]}" expander0_address=0x28
	refuses 'a line of its expander, from 0 to 15' "${vga[@]}" lamp0_pin=16
	refuses 'a line of its expander' "${vga[@]}" lamp0_pin=GPIO4
}

test_a_pair_that_cannot_work_is_refused_by_name_in_either_order() {
	local overlay first second

	while read -r overlay first second; do
		refuses "$first (with|is undone by the) $second" --overlay "$overlay" "$first" "$second"
		refuses "$second (with|is undone by the) $first" --overlay "$overlay" "$second" "$first"
	done <<-END
		gameboard speaker_pwm speaker_active_low
		gameboard speaker_pwm buzzer
		gameboard speaker_pwm speaker_pin=12
		gameboard speaker_pwm speaker_pin=2
		gameboard chain=off digits=on
		gameboard chain=off tally=on
		gameboard button0_pin=2 lamp3_pin=2
		gameboard-stock button0_pin=2 lcd_d5_pin=2
		gameboard-minimal buttons_active_high button1_pin=3
		gameboard-modules max7219 ht16k33
		gameboard-modules lcd_16x2 lcd_20x4
		gameboard-modules lcd_16x2 button0_pin=3
		gameboard-modules ht16k33 coin_pin=2
		gameboard-modules strip lamp0_pin=9
		gameboard-modules max7219 relay1_pin=13
		gameboard-vga666 lamp0_pin=14 speaker_pin=14
		gameboard-vga666 expander0_address=0x27 expander3_address=0x27
	END
}

test_a_pin_that_another_part_has_is_refused_until_that_part_is_off() {
	refuses 'button0_pin=24: GPIO24 \(header pin 18\) would be both button0_pin and lcd_e_pin' \
		button0_pin=24
	refuses 'GPIO12 .* both lamp0_pin and gameboard-pwm-pins' speaker_pwm lamp0_pin=12
	refuses 'GPIO5 .* the VGA666' --overlay gameboard-vga666 button0_pin=5
	writes dtoverlay=gameboard,button0_pin=24,lcd=off button0_pin=24 lcd=off
	writes dtoverlay=gameboard,switches=off,service=on,lamp0_pin=4 switches=off service=on lamp0_pin=4
	writes dtoverlay=gameboard,chain=off,digits=off,lamp0_pin=10 chain=off digits=off lamp0_pin=10
}

test_every_parameter_of_every_overlay_can_be_given_a_value() {
	local overlay name value

	given ''
	for overlay in gameboard{,-modules,-minimal,-vga666,-stock}; do
		for name in $(fdtget -p "$BUILD/$overlay.dtbo" /__overrides__); do
			case $name in
			relay?_pin) value=GPIO14 ;;
			*_pin) value=GPIO0 ;;
			*_leds | *_brightness) value=010 ;;
			digits_address) value=0X77 ;;
			*_us | *_ms) value=1ms ;;
			*_address) value=0x27 ;;
			*) value=ON ;;
			esac
			[[ $overlay:$name != *vga666:@(lamp?|lcd_*|speaker|reset|start|screen|service)_pin ]] || continue
			expect_status 0 setup --dry-run --overlay "$overlay" "$name=$value"
			[[ $output != *"=$value"* || $value = 0x27 ]] || fail "$name=$value was written as typed"
		done
	done
}

test_an_active_low_load_is_held_off_from_the_firmware_on() {
	writes "$(echo gpio={2,22,23,27}=op,dh) dtoverlay=gameboard-stock,lamps_active_low,lamp0_pin=2" \
		--overlay gameboard-stock lamps_active_low lamp0_pin=2
	writes 'gpio=12=op,dh dtoverlay=gameboard,speaker_active_low' speaker_active_low
	writes dtoverlay=gameboard,lamps_active_low,lamps=off lamps_active_low lamps=off
	writes dtoverlay=gameboard,lamps_active_low=off lamps_active_low=off
}

test_a_vga666_gets_its_display_driver_once() {
	writes 'dtoverlay=vc4-kms-vga666 dtoverlay=gameboard-vga666,lamps_active_low,expander0_address=0x24' \
		--overlay gameboard-vga666 lamps_active_low expander0_address=36
	expect_match "$(setup)" 'needs no change'

	given 'dtoverlay=vc4-kms-vga666,ddc\n'
	expect_status 0 setup --overlay gameboard-vga666
	expect_equal "$errors$(seen_by pi4)" 'dtoverlay=vc4-kms-vga666,ddc dtoverlay=gameboard-vga666 dtoverlay='
}

test_the_values_of_ready_made_modules_are_checked() {
	local modules=(--overlay gameboard-modules)

	refuses 'GPIO4 .* would close the relay' "${modules[@]}" relay0_pin=4
	refuses 'lcd_address=27: that is decimal; write 0x27' "${modules[@]}" lcd_address=27
	refuses 'lcd_address=3f: write 0x3f' "${modules[@]}" lcd_address=3f
	refuses '0x20 to 0x27, or 0x38 to 0x3f' "${modules[@]}" lcd_address=0x4e
	refuses '0x70 to 0x77[^,]' "${modules[@]}" digits_address=0
	refuses 'from 0 to 100' "${modules[@]}" digits_brightness=101
	refuses 'from 1 to 320' "${modules[@]}" strip_leds=321
	refuses 'from 1 to 60000' "${modules[@]}" relay1_max_ms=0
	refuses 'from 1 to 60000' "${modules[@]}" relay1_max_ms=2s
	writes dtoverlay=gameboard-modules,lcd_address=0x3f,digits_brightness=40,relay0_max_ms=80 \
		"${modules[@]}" lcd_address=0X3F digits_brightness=40% relay0_max_ms=80ms strip=off
	writes 'gpio=4=op,dh dtoverlay=gameboard-modules,relay0_pin=4,relay0_active_low' \
		"${modules[@]}" relay0_pin=4 relay0_active_low
}

test_a_strip_gets_a_fixed_core_clock_on_each_model() {
	given "$STOCK"
	expect_status 0 setup --overlay gameboard-modules strip_leds=60 relay0_active_low
	expect_equal "$errors$(sed -n '/^# Begin/,/^dtoverlay/p' "$config" | tail -n +2 | xargs)" \
		"[all] [pi3] core_freq=250 [pi02] core_freq=250 [pi4] core_freq=500 core_freq_min=500 $(
		)[all] gpio=21=op,dh dtoverlay=gameboard-modules,strip_leds=60,relay0_active_low"
	expect_match "$(setup 2>&1)" '^[^ ]* needs no change'
	expect_status 0 setup --undo
	unchanged

	given '[pi3]\ncore_freq=250\n[all]\ndtoverlay=gameboard-modules,strip\n'
	expect_status 0 setup
	expect_match "$errors" 'needs the line core_freq_min=500 under \[pi4\]'
	[[ $errors != *pi3* ]] || fail "a line that is there was asked for"
}

test_a_line_that_would_spoil_a_bus_is_named_and_one_that_shares_it_is_not() {
	local modules=(--overlay gameboard-modules lcd_20x4 strip)

	given 'core_freq=300\ndtparam=i2c_arm=off,spi=on\ndtoverlay=i2c-rtc,ds3231\ndtoverlay=gpio-shutdown,gpio_pin=4\n'
	expect_status 0 setup "${modules[@]}"
	expect_equal "$errors" ''
	printf '%s\n' dtoverlay=gpio-shutdown dtoverlay=w1-gpio,gpiopin=9 dtparam=spi=off core_freq=400 >>"$config"
	expect_status 0 setup
	expect_match "$errors" "gpio-shutdown' uses a pin of I2C.*gpiopin=9' uses SPI0"
	expect_match "$errors" "spi=off' switches off a bus.*core_freq=400' upsets"

	given 'dtoverlay=gpio-shutdown\ndtparam=spi=on,i2c_arm=on\n'
	expect_status 0 setup --overlay gameboard-modules max7219 coin relay0 relay1 service speaker
	expect_equal "$errors" ''
}

test_the_block_of_an_earlier_release_is_mended_or_refused() {
	given ''
	setup >/dev/null
	sed -i 's/^dtoverlay=gameboard$/&,lcd=ON\ndtparam=speaker_active_low/' "$config"
	expect_status 0 setup
	expect_equal "$(seen_by pi4)" 'gpio=12=op,dh dtoverlay=gameboard,lcd=on,speaker_active_low dtoverlay='

	sed -i 's/lcd=on/button2_pin=36/' "$config"
	expect_status 1 setup
	expect_match "$errors" 'config.txt:4: button2_pin=36: .*GPIO16'
	expect_status 0 setup --undo
	unchanged
}

test_the_mistakes_in_a_line_written_by_hand_are_named() {
	given 'dtoverlay=gameboard,lcd=ON,lcd_linear=off,lmaps=off\ndtparam=audio=off,button0_pin=017\n'
	expect_status 0 setup
	expect_match "$errors" 'config.txt:1: the firmware misreads lcd=ON; write lcd=on'
	expect_match "$errors" 'config.txt:1: lcd_linear=off turns that flag on'
	expect_match "$errors" "config.txt:1: .*the nearest is 'lamps'"
	expect_match "$errors" 'config.txt:2: .*write button0_pin=17.*both button0_pin and lamp0_pin'
	[[ $errors != *audio* ]] || fail "a parameter of the base tree was taken for a mistake"
	unchanged

	given "dtoverlay=gameboard,speaker_active_low$(printf ',tally=on%.0s' {1..9})\n"
	expect_status 0 setup
	expect_match "$errors" 'reads only 98 columns.*also needs the line gpio=12=op,dh'

	given 'gpio=12,17,22-23,27=op,dh\ndtoverlay=gameboard,speaker_active_low=1,lamps_active_low,button0_pin=0x2\n'
	expect_status 0 setup
	expect_equal "$errors" ''
}

run_tests
