#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The settings' files, through gameboardd --check-config.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

top=$(dirname "$0")/../..

check() {
	"$BUILD/gameboardd" --check-config --config "$scratch/main" "$@"
}

prepare() {
	mkdir -p "$scratch/main.d"
	printf '%s\n' "levels = $scratch/levels" "$@" >"$scratch/main"
}

test_drop_ins_follow_the_file_in_the_order_of_their_names() {
	prepare 'volume = 1' 'rotation = 90' 'idle_seconds = 7' '[words]'
	echo 'volume = 3' >"$scratch/main.d/20-b.conf"
	printf '%s\n' 'volume = 2' 'idle_seconds =' >"$scratch/main.d/10-a.conf"
	echo 'volume = 4' | tee "$scratch"/main.d/{30.conf~,30.conf.dpkg-old,.30.conf} >/dev/null
	expect_equal "$(check | grep -E '^(volume|rotation|idle)' | paste -sd ,)" \
		'idle_seconds = 60,volume = 3,rotation = 90'
}

test_what_is_wrong_is_named_on_the_standard_error() {
	prepare
	expect_status 0 check --quiet
	expect_equal "$output$errors" ''
	printf '\r\n[Screen]\r\nrotaton\e = 90\r\n' >"$scratch/main.d/a.conf"
	expect_status 1 check
	expect_equal "$output$errors" \
		"$scratch/main.d/a.conf:3: there is no key 'rotaton?'; the nearest is 'rotation', under [screen]"

	rm "$scratch/main.d/a.conf"
	mkdir "$scratch/levels"
	echo '1?1' >"$scratch/levels/bad.txt"
	expect_status 1 check --quiet
	expect_match "$errors" "^$scratch/levels/bad.txt:1: "

	rm "$scratch/main"
	expect_status 1 check
	expect_equal "$errors" "$scratch/main: No such file or directory"
}

test_every_mistake_is_named_and_a_missing_folder_is_a_warning() {
	prepare
	expect_status 0 check
	expect_equal "$errors" "warning: levels: there is no folder $scratch/levels"
	prepare 'volume = 3O' 'daily = 9-5' 'rotation = 90'
	echo 'games = snake, simno' >"$scratch/main.d/a.conf"
	mkfifo "$scratch/main.d/b.conf"
	ln -s /dev/null "$scratch/main.d/masked.conf"
	mkdir "$scratch/levels"
	echo 'These are our levels.' >"$scratch/levels/README"
	expect_status 1 check
	expect_equal "$(cut -d : -f 1-2 <<<"${errors//$scratch/}" | paste -sd ,)" \
		'/main:2,/main:3,/main.d/a.conf:1,/main.d/b.conf: this is not a regular file,/levels/README:1'
}

test_a_letter_that_no_font_has_is_a_warning() {
	prepare '[words]' 'high_scores = Bắt đầu' '[words snake]' 'title = A游戏' 'goal = שלום'
	mkdir "$scratch/levels"
	expect_status 0 check
	expect_equal "$errors" ''

	echo '<fontconfig><cachedir>/nowhere</cachedir></fontconfig>' >"$scratch/no-fonts.conf"
	FONTCONFIG_FILE=$scratch/no-fonts.conf expect_status 0 check
	expect_match "$output" 'title = A游戏'
	expect_match "$errors" 'warning: .words. high_scores: no font has ắ .U.1EAF.; install fonts-noto-core'
	expect_match "$errors" 'warning: .words snake. title: no font has 游 .U.6E38.; install fonts-noto-cjk'
	expect_match "$errors" 'warning: .words snake. goal: no font has ש'
}

test_the_boot_partition_has_the_last_word_as_notepad_saves_it() {
	local boot=$scratch/boot/firmware

	mkdir -p "$scratch/etc/gameboard/gameboard.conf.d" "$boot"
	printf '%s\n' 'volume = 9' 'rotation = 90' >"$scratch/etc/gameboard/gameboard.conf.d/z.conf"
	printf '\xef\xbb\xbf[cabinet]\r\nname = Owls\r\n[sound]\r\nvolume = 8' >"$boot/Gameboard.conf.txt"
	echo 'what macOS adds' >"$boot/._gameboard.conf"
	expect_status 0 "$BUILD/gameboardd" --check-config --root "$scratch"
	expect_match "$output" $'name = Owls\n.*\nvolume = 8\n.*rotation = 90\n'
	echo 'volume = loud' >"$boot/gameboard.conf"
	expect_status 1 "$BUILD/gameboardd" --check-config --root "$scratch"
	expect_match "$errors" '^/boot/firmware/gameboard.conf:1: '
}

test_another_machines_files_are_checked_under_its_root() {
	local etc=$scratch/etc/gameboard

	mkdir -p "$etc/gameboard.conf.d" "$etc/levels" "$scratch/srv"
	cp /usr/share/fonts/truetype/play/Play-Bold.ttf "$scratch/srv/museum.ttf"
	ln -s /srv/museum.ttf "$etc/font.ttf"
	echo 'font = /etc/gameboard/font.ttf' >"$etc/gameboard.conf"
	echo 'volume = 9' >"$etc/gameboard.conf.d/a.conf"
	expect_status 0 "$BUILD/gameboardd" --check-config --root "$scratch"
	expect_match "$output" $'volume = 9\n.*font = /etc/gameboard/font.ttf\n'
	expect_status 1 "$BUILD/gameboardd" --check-config --config "$etc/gameboard.conf"

	echo 'font = /usr/share/fonts/truetype/play/Play-Bold.ttf' >"$etc/gameboard.conf"
	echo '1?1' >"$etc/levels/bad"
	expect_status 1 "$BUILD/gameboardd" --check-config --root "$scratch"
	expect_match "$errors" $'cannot read the font.*\n/etc/gameboard/levels/bad:1: '
	expect_status 1 "$BUILD/gameboardd" --check-config --root "$scratch/nowhere"
	expect_status 2 "$BUILD/gameboardd" --root "$scratch"
}

test_the_example_is_good_and_what_is_printed_reads_back() {
	prepare
	sed '/^levels/d' "$top/daemon/app/files/example.conf" >"$scratch/main.d/example.conf"
	check --words >"$scratch/printed"
	expect_match "$(<"$scratch/printed")" \
		$'volume = 40\n.*\nthursday = 09:30-17:00, 18:00-21:00\n.*\nplays_today = Plays today\n'
	rm "$scratch/main.d/example.conf"
	cp "$scratch/printed" "$scratch/main"
	check --words | cmp - "$scratch/printed"
}

test_the_manual_has_every_key_and_its_examples_are_good() {
	local key

	prepare
	for key in $(check | sed -n 's/ = .*//p'); do
		grep -q "^|.*\`$key\`" "$top/docs/settings.md" || fail "docs/settings.md lacks $key"
	done
	# shellcheck disable=SC2016 # Markdown
	sed -n '/^```ini/,/^```$/{/^```/!p}' "$top/docs/settings.md" >"$scratch/main.d/manual.conf"
	expect_match "$(check)" 'words snake'
}

run_tests
