#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

top=$(readlink -f "$(dirname "$0")/../..")

# A theme of one's own in $scratch/ours, and settings that name it in $scratch/conf.
new_theme() {
	gameboardctl theme new "$scratch/ours" >/dev/null
	echo "theme = $scratch/ours" >"$scratch/conf"
}

use_every_line() {
	sed -i 's/^#\([a-z_0-9]* = \(#\|pictures\/\)\)/\1/' "$scratch/ours/theme.conf"
}

# sheet NAME [SETTING]...
sheet() {
	printf '%s\n' 'games = snake:fast' "${@:2}" >"$scratch/$1.conf"
	gameboardctl preview --config "$scratch/$1.conf" --size 160x120 "$scratch/$1.png"
}

differ() {
	! cmp -s "$1" "$2" || fail "$1 is the same as $2"
}

test_a_new_theme_looks_like_the_default_and_overwrites_nothing() {
	new_theme
	sheet default
	sheet ours "theme = $scratch/ours"
	cmp "$scratch"/{default,ours}.png

	use_every_line
	expect_status 0 gameboardd --check-config --config "$scratch/conf"
	expect_equal "$errors" ''
	echo '# mine' >"$scratch/ours/theme.conf"
	expect_status 1 gameboardctl theme new "$scratch/ours"
	expect_equal "$(<"$scratch/ours/theme.conf")" '# mine'
	expect_status 2 gameboardctl theme old "$scratch/other"
}

test_the_preview_follows_the_settings() {
	local setting

	sheet default
	for setting in 'theme = gallery' 'theme = High Contrast' 'rotation = 90' 'margins = 10' \
		'aspect_ratio = 16:9'; do
		sheet other "$setting"
		differ "$scratch"/{default,other}.png
	done
	expect_status 1 sheet bad 'theme = galery'
	expect_match "$errors" "bad.conf:2: theme: 'galery' is not default, gallery, high-contrast"
	expect_status 2 gameboardctl preview --size big "$scratch/bad.png"
	[ ! -e "$scratch/bad.png" ]
}

test_the_check_names_poor_contrast_and_bad_lines() {
	new_theme
	printf '[colours]\nfield = #ffffff\ntext = #cccccc\n' >"$scratch/ours/theme.conf"
	expect_status 0 gameboardd --check-config --config "$scratch/conf"
	expect_match "$errors" 'warning: .*theme.conf: text on [a-z]+ has a contrast of 1'
	echo 'card = blue' >>"$scratch/ours/theme.conf"
	expect_status 1 gameboardd --check-config --config "$scratch/conf"
	expect_match "$errors" "theme.conf:4: card: 'blue' is not a colour"
}

test_no_theme_changes_a_trace() {
	local recording theme

	new_theme
	use_every_line
	for recording in "$top"/tests/recordings/{cabinet-visit,snake-fast-wall,simon-react-late}.rec; do
		gameboardctl replay "$recording" --trace >"$scratch/plain"
		for theme in gallery "$scratch/ours"; do
			echo "theme = $theme" >"$scratch/conf"
			gameboardctl replay "$recording" --trace --config "$scratch/conf" |
				cmp - "$scratch/plain"
		done
	done
	gameboardctl replay "$recording" --png "$scratch/plain.png" >/dev/null
	echo 'theme = gallery' >"$scratch/conf"
	gameboardctl replay "$recording" --png "$scratch/themed.png" --config "$scratch/conf" >/dev/null
	differ "$scratch"/{plain,themed}.png
}

# A screenshot's rows are unfiltered, and its compressed data start at byte 44, as gzip's do at 11.
first_pixel() {
	gameboardctl screenshot "$scratch/now.png"
	{ printf '\x1f\x8b\x08\0\0\0\0\0\0\0' && tail -c +44 "$scratch/now.png"; } >"$scratch/now.gz"
	gzip -dc "$scratch/now.gz" >"$scratch/rows" 2>/dev/null || true
	od -An -tx1 -j1 -N3 "$scratch/rows" | tr -d ' '
}

first_pixel_is_not() {
	[ "$(first_pixel)" != "$1" ]
}

settings_are_faulty() {
	[[ $(property Health) == *'"settings","faulty"'* ]]
}

test_a_reload_swaps_the_theme_and_a_bad_one_changes_nothing() {
	local backdrop

	new_theme
	printf '[colours]\nfield = #123456\n' >"$scratch/ours/theme.conf"
	cp "$top/tests/fuzz/inputs/picture/turned.jpg" "$scratch/ours/photo.png"
	write_settings
	cp "$scratch/conf" "$settings.d/theme.conf"
	start_daemon
	expect_equal "$(first_pixel)" 123456

	printf '[theme]\nbackdrop = photo.png\n' >>"$scratch/ours/theme.conf"
	kill -HUP "$daemon_pid"
	eventually first_pixel_is_not 123456
	backdrop=$(first_pixel)
	echo 'not a picture' >"$scratch/ours/photo.png"
	kill -HUP "$daemon_pid"
	eventually settings_are_faulty
	expect_match "$(property Health)" 'theme.conf:4: backdrop: .*photo.png: this is not a PNG'
	expect_equal "$(first_pixel)" "$backdrop"
	stop_daemon
}

run_tests
