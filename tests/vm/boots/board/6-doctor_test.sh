#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl doctor and wiring.
# shellcheck source=tests/vm/boots/board/lib.sh
. /tests/vm/boots/board/lib.sh

# examine STATUS: leaves the findings in $output, each on one line with its remedy.
examine() {
	expect_status "$1" gameboardctl doctor
	echo "$output" >>/share/doctor.txt
	output=${output//$'\n                     '/ =>}
}

# finds VERDICT CHECK REGEX, in which a full stop stays within the line.
finds() {
	local within=$'[^\n]'

	expect_match "$output" "$1 +$2 +${3//./$within}"
}

test_the_wiring_sheet_is_that_of_the_board_in_use() {
	use_board gameboard
	expect_status 0 gameboardctl wiring
	echo "$output" >/share/wiring.txt
	expect_match "$output" 'red button +GPIO6 \(header pin 31\) +closes to ground'
	expect_match "$output" 'start switch +GPIO18 \(header pin 12\) +closes to ground; on while open'
	expect_match "$output" 'tally LED 10 +Q1 of register 6 .*digit 4 point +Q7 of register 4'
	expect_match "$output" 'LCD D7 +GPIO21 \(header pin 40\).*The chain has 6 registers'
	use_board gameboard-stock
	expect_status 0 gameboardctl wiring --json
	expect_match "$output" '"part":"blue lamp","place":"[^"]*","gpio":23,"header_pin":16,"chain_output":null'
}

test_a_bare_computer_gets_a_remedy_for_each_finding() {
	use_board none
	examine 1
	finds problem overlay 'no board.* => .*gameboardctl setup'
	finds ok module 'built for the running kernel'
	finds problem permissions 'there is no user gameboard => .*sysusers'
	finds warning display 'no display driver.* => .*vc4-kms-v3d'
	finds warning sound 'no sound card => Plug in'
	finds warning storage '/var/lib/gameboard: No such file.* => .*enable --now'
	expect_status 1 gameboardctl wiring
	expect_match "$errors" 'no board in the device tree'
}

test_both_owners_of_a_pin_are_named() {
	use_board conflicts gameboard
	systemd-sysusers 2>/dev/null
	examine 1
	finds problem pins 'GPIO5 .header pin 29. is used by both the yellow button and the red lamp => Give'
	finds problem pins 'GPIO18 .header pin 12. is used by both the start switch and I2S.* => .*i2s=on'
	finds problem pins 'GPIO8 .header pin 24. is used by both the chain latch and SPI.* => .*spi=on'
	finds problem pins 'GPIO16 .*the green button and DPI or VGA666.* => .*gameboard-vga666'
	[[ $output != *serial* ]]
	finds problem permissions 'the service cannot use /dev/gpiochip0 => .*70-gameboard.rules'
}

test_the_pin_of_a_speaker_on_pwm_and_one_off_the_header_are_checked() {
	use_board pwm-conflicts
	modprobe snd-dummy id=Headphones
	examine 1
	rmmod snd-dummy
	finds problem pins 'GPIO12 .header pin 32. is used by both the speaker and another device ./fan'
	finds problem pins 'the green button is on GPIO36, which is not on the header => Header pin 36 is GPIO16'
	finds warning sound 'the headphone jack and speaker_pwm .* => .*audio=off'
	expect_equal "$(grep -c '^problem  *pins' <<<"$output")" 2
}

test_a_vga666_without_its_driver_is_not_taken_for_an_unplugged_screen() {
	use_board gameboard-vga666
	examine 1
	finds warning display 'no driver for the VGA666.* => .*dtoverlay=vc4-kms-vga666'
}

test_a_line_that_a_program_kept_from_the_module_is_named() {
	use_board gameboard-minimal
	background gpiomon gpiochip2 27
	eventually holds /sys/kernel/debug/gpio gpiomon
	modprobe gameboard
	examine 1
	finds problem pins "GPIO27 .* the red lamp and 'gpiomon' => Stop"
	expect_equal "$(grep -c '^problem  *pins' <<<"$output")" 1

	rmmod gameboard
	background gpiomon gpiochip2 5 6 16 26
	eventually shows 5 grep -c gpiomon /sys/kernel/debug/gpio
	modprobe gameboard
	examine 1
	finds problem module 'loaded, but has not taken the board => .*journalctl'
}

test_a_neglected_cabinet_gets_its_remedies() {
	local next=/lib/modules/99.1.0

	use_board gameboard-minimal
	background gpiomon gpiochip2 6
	eventually holds /sys/kernel/debug/gpio gpiomon
	hide_module
	mkdir -p $next/build /var/lib/gameboard
	touch $next/modules.order /etc/systemd/system/display-manager.service
	echo 'volume = loud' >/etc/gameboard/gameboard.conf.d/bad.conf
	mount -t tmpfs state /var/lib/gameboard
	echo 'set aside as damaged-1' >/var/lib/gameboard/gameboard.db.lost
	mount -o remount,ro /var/lib/gameboard
	examine 1
	umount /var/lib/gameboard
	rm /etc/systemd/system/display-manager.service /etc/gameboard/gameboard.conf.d/bad.conf
	restore_module

	finds problem pins "GPIO6 .* the red button and 'gpiomon' => Stop"
	finds warning module 'not built for the running .*headers are missing.*libgpiod.* => .*apt install linux-headers'
	finds warning module 'not built for the next kernel, 99.1.0.* => .*dkms autoinstall -k 99.1.0'
	finds problem settings '.*bad.conf:1: .* => Mend'
	finds problem display 'a desktop takes the screen => .*set-default'
	finds warning storage '.* is read-only.* => Mount'
	finds warning storage 'set aside as damaged-1 => .*restore'
}

test_a_good_cabinet_has_no_finding() {
	cp "$MODULES/modules.dep.bin" /lib/modules/99.1.0
	mkdir -p /run/udev/rules.d
	cp /usr/lib/udev/rules.off/{50-udev-default,70-gameboard}.rules /run/udev/rules.d
	eventually udevadm control --reload
	use_board gameboard-minimal gameboard
	modprobe -a vkms snd-dummy
	udevadm trigger --action=add --subsystem-match=gpio
	eventually udevadm settle
	examine 0

	finds ok pins 'each has one owner'
	finds ok module 'built for the next kernel'
	finds ok display 'a screen on Virtual-1'
	finds ok sound 'the card Dummy'
	expect_match "$output" 'Problems: 0. Warnings: 0.'
	expect_status 0 gameboardctl doctor --json
	expect_match "$output" '"check":"module","verdict":"ok","finding":"drives the board"'
}

run_tests
