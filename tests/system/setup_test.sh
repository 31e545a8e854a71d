#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl setup, on the files of a Raspberry Pi in a scratch folder.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

PATH=$BUILD:$PATH
STOCK='# For more options see the manual\ndtparam=audio=on\n\n[cm4]\notg_mode=1\n\n[pi4]\narm_boost=1\n'

# given PRINTF-FORMAT
given() {
	config=$scratch/boot/firmware/config.txt
	mkdir -p "${config%/*}"
	# shellcheck disable=SC2059
	printf "$1" | tee "$scratch/original" >"$config"
}

setup() {
	gameboardctl setup --config "$config" "$@"
}

# The overlay lines that a model's firmware would act on: 98 columns, and its own sections.
seen_by() {
	tr -d '\r' <"$config" | cut -c -98 | awk -v model="[$1]" '
		BEGIN { on = 1 }
		/^\[/ { on = $0 == "[all]" || $0 == model; next }
		on && /^dt(overlay|param)=/' | xargs
}

unchanged() {
	cmp "$config" "$scratch/original"
}

test_every_model_gets_the_overlay_and_the_change_is_shown() {
	given "$STOCK"
	expect_status 0 setup
	expect_match "$output" '\+ dtoverlay=gameboard'
	expect_equal "$(seen_by pi5)" 'dtparam=audio=on dtoverlay=gameboard dtoverlay='
	cmp "$config.gameboard-backup" "$scratch/original"
	cmp "${config%/*}/overlays/gameboard.dtbo" "$BUILD/gameboard.dtbo"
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
	cmp "$config" "$scratch/first"
	cmp "$config.gameboard-backup" "$scratch/original"

	expect_match "$(setup speaker_pwm)" '- dtoverlay=gameboard,chain=off'
	expect_equal "$(seen_by pi3)" 'dtparam=audio=on dtoverlay=gameboard,speaker_pwm dtoverlay='
}

test_many_parameters_go_on_in_lines_that_fit() {
	local parameters=(chain_{data,clock,latch,enable}_pin=10 button{0,1,2,3}_pin=20 lamp{0,1,2,3}_pin=21)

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
	test -e "${config%/*}/overlays/gameboard-minimal.dtbo"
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
	expect_equal "$(ls "${config%/*}")" config.txt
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
