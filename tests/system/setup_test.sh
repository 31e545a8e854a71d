#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl setup, and the files that it reads and writes.
# shellcheck source=tests/system/boot_partition.sh
. "$(dirname "$0")/boot_partition.sh"

test_every_model_gets_the_overlay_and_the_change_is_shown() {
	given "$STOCK"
	expect_status 0 setup
	expect_match "$output" '\+ dtoverlay=gameboard'
	expect_equal "$(seen_by pi5)" 'dtparam=audio=on dtoverlay=gameboard dtoverlay='
	cmp "$config.gameboard-backup" "$scratch/original"
	cmp "$boot/overlays/gameboard.dtbo" "$BUILD/gameboard.dtbo"
}

test_undo_gives_back_every_byte_however_the_file_was_saved() {
	local text

	for text in "$STOCK" "${STOCK//\\n/\\r\\n}" "\\357\\273\\277$STOCK" '' '\n' 'a=1' 'a=1\r\nb=2' \
		'a=1\n\n\n' '[none]\ndtoverlay=gameboard\n' '#dtoverlay=gameboard\ndtoverlay=gameboardx\n'; do
		given "$text"
		setup >/dev/null
		expect_match "$(seen_by pi3)" 'dtoverlay=gameboard dtoverlay=$'
		setup --overlay gameboard-minimal >/dev/null
		setup --undo >/dev/null
		unchanged
		expect_match "$(setup --undo)" 'needs no change'
		unchanged
	done
}

test_crlf_stays_crlf() {
	given "${STOCK//\\n/\\r\\n}"
	setup chain=off >/dev/null
	expect_equal "$(grep -cv $'\r$' "$config")" 0
}

test_repeating_keeps_the_parameters_and_the_backup() {
	given "$STOCK"
	setup chain=off >/dev/null
	cp "$config" "$scratch/first"
	expect_match "$(setup)" 'needs no change'
	expect_match "$(setup chain=off)" 'needs no change'
	expect_match "$(setup --overlay gameboard)" 'needs no change'
	cmp "$config" "$scratch/first"
	cmp "$config.gameboard-backup" "$scratch/original"

	expect_match "$(setup speaker_pwm 2>&1)" '- dtoverlay=gameboard,chain=off'
	expect_equal "$(seen_by pi3)" 'dtparam=audio=on dtoverlay=gameboard,speaker_pwm dtoverlay='
}

test_a_link_to_a_file_that_is_yet_to_be_made_stays_a_link() {
	given "$STOCK"
	ln -s "$scratch/elsewhere" "$config.gameboard-backup"
	setup >/dev/null
	test -L "$config.gameboard-backup"
	cmp "$scratch/elsewhere" "$scratch/original"
}

test_many_parameters_go_on_in_lines_that_fit() {
	local parameters=(chain_{data_pin=11,clock_pin=10,latch_pin=7,enable_pin=8}
		button{0_pin=17,1_pin=27,2_pin=22,3_pin=23} lamp{0_pin=5,1_pin=6,2_pin=16,3_pin=26})

	given ''
	setup "${parameters[@]}" >/dev/null
	expect_equal "$(seen_by pi4 | sed 's/ dtparam=/,/g; s/,/ /g')" \
		"dtoverlay=gameboard ${parameters[*]} dtoverlay="
}

test_lines_added_after_ours_keep_their_meaning_on_undo() {
	given "$STOCK"
	setup >/dev/null
	echo dtoverlay=other >>"$config"
	setup --undo >/dev/null
	expect_equal "$(seen_by pi5)" 'dtparam=audio=on dtoverlay=other'
}

test_a_line_written_by_hand_is_neither_doubled_nor_removed() {
	given '[pi4]\n  dtoverlay=gameboard-minimal,lamp0_pin=4\n'
	expect_match "$(setup)" 'config.txt:2 loads the overlay, only under \[pi4\]'
	test -e "$boot/overlays/gameboard-minimal.dtbo"
	expect_status 1 setup lamp0_pin=5
	expect_match "$errors" 'config.txt:2: '
	setup --undo >/dev/null
	unchanged
}

test_mistakes_and_dry_runs_change_nothing() {
	given "$STOCK"
	expect_status 2 setup chain_dta_pin=4
	expect_match "$errors" "the nearest is 'chain_data_pin'"
	expect_status 2 setup $'chain=off\nkernel=other'
	expect_status 2 setup "chain=$(printf %090d 0)"
	expect_status 2 setup --overlay ../gameboard
	expect_status 1 setup --overlay gameboard-none
	expect_match "$(setup --dry-run)" '\+ dtoverlay=gameboard'
	expect_equal "$(ls "$boot")" config.txt
	unchanged

	given '\377\376a\0=\0001\0'
	expect_status 1 setup
	unchanged

	given "$STOCK"
	setup >/dev/null
	sed -i '$d' "$config"
	expect_status 1 setup --undo
	expect_match "$errors" 'config.txt:10: this block lacks'
}

test_a_line_in_an_included_file_counts_as_written_by_hand() {
	given '[pi4]\ninclude missing.txt\ninclude extra/first.txt\n'
	mkdir "$boot/extra"
	echo 'include second.txt' >"$boot/extra/first.txt"
	printf '# The cabinet\r\ndtoverlay=gameboard-minimal\r\n' >"$boot/second.txt"
	expect_match "$(setup)" 'second.txt:2 loads the overlay, only under \[pi4\]'
	test -e "$boot/overlays/gameboard-minimal.dtbo"
	expect_status 1 setup lamp0_pin=4
	expect_match "$errors" 'second.txt:2: '
	unchanged

	given '[none]\ninclude second.txt\n'
	setup >/dev/null
	sed -i 's/none/all/' "$config"
	expect_status 1 setup
	expect_match "$errors" 'second.txt:2: .* as well as by our block'
	expect_status 0 setup --undo
}

test_includes_without_end_are_refused_and_a_pipe_is_not_opened() {
	given 'include pipe\ninclude config.txt\n'
	mkfifo "$boot/pipe"
	expect_status 1 setup
	expect_match "$errors" 'config.txt:2: the includes run in a circle'
	unchanged

	given "$(printf 'include more.txt # %d\n' {1..100})"
	printf 'a=%d\n' {1..100} >"$boot/more.txt"
	expect_status 1 setup
	expect_match "$errors" 'more than the limit of 2048 settings'
}

# expect_overlay_in CONFIG PLACES [README]...
expect_overlay_in() {
	local readme

	rm -rf "${scratch:?}/boot"
	given "$1"
	for readme in "${@:3}"; do install -D /dev/null "$boot/$readme"; done
	expect_status 0 setup
	expect_equal "$(find "$boot" -name '*.dtbo' -printf '%P\n' | sort | xargs)" "$2"
}

test_the_overlay_goes_where_the_firmware_looks() {
	expect_overlay_in 'os_prefix=next/\n' overlays/gameboard.dtbo
	expect_overlay_in 'os_prefix=next/\n' next/overlays/gameboard.dtbo next/overlays/README
	expect_overlay_in 'overlay_prefix=a/b/\n' a/b/gameboard.dtbo
	expect_overlay_in 'overlay_prefix=old/\noverlay_prefix=my-\n' my-gameboard.dtbo
	expect_overlay_in 'os_prefix=test-\noverlay_prefix=dt/\n' test-dt/gameboard.dtbo test-dt/README
	expect_overlay_in 'os_prefix=next/\noverlay_prefix=/dt/\n' dt/gameboard.dtbo next/dt/README
	expect_overlay_in '[none]\noverlay_prefix=dt/\n' overlays/gameboard.dtbo
	expect_overlay_in '[pi5]\nos_prefix=five/\n' 'five/overlays/gameboard.dtbo overlays/gameboard.dtbo' \
		five/overlays/README

	given 'overlay_prefix=../../etc/\n'
	expect_status 1 setup
	expect_match "$errors" 'leads out of the boot partition'
	unchanged
}

test_the_note_in_boot_is_refused_and_the_real_file_named() {
	local stub=$scratch/boot/config.txt

	given "$STOCK"
	mkdir "$boot/overlays"
	ln -s firmware/overlays "$scratch/boot/overlays"
	printf 'DO NOT EDIT THIS FILE\n\nThe file has moved\n' | tee "$scratch/note" >"$stub"
	expect_status 1 gameboardctl setup --config "$stub"
	expect_match "$errors" "The firmware reads $config"
	unchanged

	rm -r "${boot:?}"/*
	expect_status 1 gameboardctl setup --root "$scratch"
	expect_match "$errors" "$config; mount the boot partition"
	cmp "$stub" "$scratch/note"
}

test_an_empty_root_is_not_taken_for_this_computer() {
	given "$STOCK"
	expect_status 2 setup --dry-run --root ''
	expect_match "$errors" '--root needs a folder'
}

# With --root, systemctl only makes and removes links.
test_the_service_is_enabled_and_disabled() {
	local link=$scratch/etc/systemd/system/multi-user.target.wants/gameboard.service

	given "$STOCK"
	install -D "$(dirname "$0")/../../daemon/app/files/gameboard.service.in" \
		"$scratch/etc/systemd/system/gameboard.service"
	expect_status 0 gameboardctl setup --root "$scratch"
	test -L "$link"
	expect_status 0 gameboardctl setup --root "$scratch" --undo
	test ! -L "$link"
	unchanged
}

run_tests
