#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

PATH=$BUILD:$PATH
recordings=$(dirname "$0")/../recordings

# record GAME LINE...
record() {
	printf '%s\n' 'gameboard-recording 1' "game $1" 'seed 42' "${@:2}" >"$scratch/r"
}

trace() {
	gameboardctl replay --trace "$scratch/r" | jq -cs "$1"
}

png_size() {
	od -An -j16 -N8 -tu4 --endian=big "$1" | xargs
}

test_each_kept_recording_gives_the_result_that_it_states() {
	local recording

	for recording in "$recordings"/*.rec; do
		expect_equal "# gives: $(gameboardctl replay "$recording" 2>&1)" "$(head -n 1 "$recording")"
		gameboardctl replay --trace "$recording" >/dev/null
	done
}

test_a_trace_has_a_line_at_the_start_at_each_change_and_at_the_end() {
	record simon '1000000 end'
	expect_equal "$(trace 'map([.t_us, (.lamps | add)])')" '[[0,0],[250000,1],[750000,0],[1000000,0]]'
	expect_equal "$(trace '.[0] | del(.text)')" \
		'{"t_us":0,"state":"playing","score":0,"lamps":[0,0,0,0],"tally":0,"digits":"    ","lcd":"","tone_hz":0,"game":"simon","mode":"classic","blanked":false,"phase":"playback","sounds":[]}'
}

test_a_trace_has_the_games_own_fields_and_the_words_on_screen() {
	record snake '0 press 1' '5000000 switch screen off'
	expect_equal "$(trace '.[0].snake')" '[[4,8],[3,8],[2,8]]'
	expect_equal "$(trace '.[-2].text | index("GAME OVER") != null')" true
	expect_equal "$(trace '.[-1] | [.t_us, .blanked, .text]')" '[5000000,true,[]]'
}

test_a_trace_of_the_cabinet_names_its_views() {
	cp "$recordings/cabinet-visit.rec" "$scratch/r"
	expect_equal "$(trace '.[].view' | uniq | xargs)" 'attract menu howto game result menu attract'
}

test_windows_line_ends_and_capitals_change_nothing() {
	local recording=$recordings/arkanoid-own-level.rec

	{ printf '\xef\xbb\xbf' && sed 's/ /\t/; s/.*/\U&\r\n/' "$recording"; } >"$scratch/r"
	expect_equal "$(gameboardctl replay --trace - <"$scratch/r" | md5sum)" \
		"$(gameboardctl replay --trace "$recording" | md5sum)"
}

test_a_fault_on_the_last_line_comes_before_any_output() {
	record cabinet '172000000000 press 0' '172800000001 end'
	expect_status 1 gameboardctl replay --trace "$scratch/r"
	expect_equal "$output$errors" "$scratch/r:5: the time is past the limit of 48 hours"
	expect_status 1 gameboardctl replay --trace - < <(cat "$scratch/r")
	expect_equal "$output$errors" '-:5: the time is past the limit of 48 hours'
	expect_status 1 gameboardctl replay - < <(yes)
}

test_a_huge_file_is_refused_unread() {
	record simon
	truncate -s 2G "$scratch/r"
	expect_status 1 gameboardctl replay "$scratch/r"
	expect_match "$errors" 'past the limit of 1024 MiB'
}

test_other_rules_give_a_warning_and_a_result() {
	record simon 'rules 99'
	expect_status 0 gameboardctl replay "$scratch/r"
	expect_match "$errors" 'rules 99.*may differ'
	expect_match "$output" '^simon classic: playing'
}

test_a_picture_has_the_size_that_was_asked_for() {
	record arkanoid
	gameboardctl replay "$scratch/r" --png "$scratch/a.png" >/dev/null
	expect_equal "$(png_size "$scratch/a.png")" '640 480'
	gameboardctl replay "$scratch/r" --png "$scratch/b.png" --size 683x384 --rotate 90 >/dev/null
	expect_equal "$(png_size "$scratch/b.png")" '683 384'
	gameboardctl replay - --png - < <(cat "$scratch/r") | cmp - "$scratch/a.png"
	expect_status 2 gameboardctl replay "$scratch/r" --png - --trace
	expect_status 1 gameboardctl replay "$scratch/r" --png /dev/full
}

test_flashes_tell_a_safe_game_from_an_unsafe_one() {
	local time

	record simon '3000000 end'
	expect_status 0 gameboardctl replay --flashes "$scratch/r"
	expect_match "$output" 'lamps: 1 flash in the worst second.*within the limit of 3'

	record arkanoid
	for time in {1..6}; do
		printf '%s\n' "${time}00000 switch screen off" "${time}50000 switch screen on"
	done >>"$scratch/r"
	expect_status 0 gameboardctl replay --flashes "$scratch/r"
	expect_match "$output" 'screen: 6 flashes.*OVER the limit'
}

test_a_wrong_call_gives_status_2() {
	record simon
	expect_status 2 gameboardctl replay
	expect_status 2 gameboardctl replay "$scratch/r" --size 640
	expect_status 2 gameboardctl replay "$scratch/r" --rotate 45
	expect_status 1 gameboardctl replay "$scratch/missing"
	expect_status 1 gameboardctl replay "$scratch"
}

run_tests
