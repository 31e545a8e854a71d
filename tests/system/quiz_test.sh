#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Quizzes, from a folder of files to scores and recordings.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

TOP=$(realpath "$(dirname "$0")/../..")
HEADINGS='Question,Answer 1,Answer 2,Correct answer,Picture,Sound'

# put_quiz FILE [ROW...]
put_quiz() {
	local file=$scratch/quizzes/$1

	shift
	write_settings
	mkdir -p "$scratch"/{quizzes,levels}
	printf '%s\n' "$HEADINGS" "${@:-Which?,This,That,1 & 2}" >"$file"
}

check_config() {
	expect_status "$1" gameboardd --check-config --config "$settings"
}

quizzes() {
	property Games | jq -c 'map(select(.[0] == "quiz")[1])'
}

quizzes_are() {
	[ "$(quizzes)" = "$1" ]
}

press_scores() {
	gameboardctl press 0 && ! property_is Score 0
}

has_recording() {
	[ "$(gameboardctl recordings --json | jq length)" -ge "$1" ]
}

test_the_example_is_clean_and_plays_through_a_written_recording() {
	write_settings
	cp -r "$TOP/docs/examples/quizzes" "$scratch"
	mkdir "$scratch/levels"
	check_config 0
	expect_equal "$errors" ''
	printf '%s\n' 'gameboard-recording 1' 'game quiz' 'mode planets' '400000000 end' >"$scratch/r"
	expect_status 1 gameboardctl replay "$scratch/r"
	expect_match "$errors" 'r:3: it holds no questions; give --config'
	gameboardctl replay "$scratch/r" --config "$settings" --trace >"$scratch/trace"
	expect_equal "$(jq -sc '[(map(.question | values) | unique | length), last.state]' "$scratch/trace")" \
		'[10,"lost"]'
	expect_equal "$(jq -sc 'map(select(.question == "Which planet is the hottest?") |
		.answers[.right[]]) | unique' "$scratch/trace")" '["Venus"]'
}

test_file_names_make_modes_and_languages() {
	local name

	for name in 'Room 10.csv' 'room 9.CSV' 'St. Mary.csv' $'Vo\xcc\x88gel.csv' Vögel.de.csv Vögel.v2.csv \
		恐龙.en.csv 恐龙.zh-Hans.csv Guess.it.csv; do
		put_quiz "$name"
	done
	# shellcheck disable=SC2016
	(cd "$scratch/quizzes" && touch '.~lock.a.csv#' '~$a.xlsx' ._a.csv a.csv~ a.csv.bak 'Room 10.xlsx')
	start_daemon
	expect_equal "$(quizzes)" '["Guess.it","room 9","Room 10","St. Mary","Vögel","Vögel.v2","恐龙"]'
	check_config 0
	stop_daemon
}

test_each_bad_file_is_named_and_costs_only_itself() {
	put_quiz good.csv "Q,a,b,1,pictures\\a.png"
	mkdir "$scratch/quizzes/pictures"
	cp "$TOP/docs/pictures/snake.png" "$scratch/quizzes/pictures/a.png"
	put_quiz good.de.csv Q,a,b,2
	put_quiz good.fr.csv Q,a,b,1 R,a,b,1
	put_quiz lost.csv Q,a,b,1 Q,a,b,1,absent.png Q,a,b,1,,good.csv
	put_quiz twice.csv
	put_quiz Twice.csv
	put_quiz $'V\xf6gel.csv'
	touch "$scratch/quizzes/book.xlsx"
	check_config 1
	expect_match "$errors" 'good.de.csv: row 2: the right answer differs'
	expect_match "$errors" 'good.fr.csv: it has 2 questions, not 1'
	expect_match "$errors" 'lost.csv: row 3: .*absent.png: No such file'
	expect_match "$errors" 'lost.csv: row 4: .*good.csv'
	expect_match "$errors" 'twice.csv: Twice.csv has the same name'
	expect_match "$errors" "gel.csv: the file's name is not printable UTF-8"
	expect_match "$errors" 'book.xlsx: .*save it as "CSV UTF-8"'
	start_daemon
	expect_equal "$(quizzes)" '["good","Twice"]'
	stop_daemon
}

# The sanitizers reserve terabytes of address space, so with them the cap is on resident memory.
capped() {
	local memory=(--as=$((400 << 20)))

	! grep -q __asan_init "$BUILD/gameboardd" || memory=()
	ASAN_OPTIONS=hard_rss_limit_mb=400 prlimit --cpu=20 "${memory[@]}" "$@"
}

test_what_is_past_a_limit_is_refused_in_little_time_and_memory() {
	put_quiz rows.csv "$(seq -f '%.0f,a,b,1' 1000000)"
	put_quiz cell.csv "\"$(printf '%01000000d' 0)"
	put_quiz huge.csv
	truncate -s 1T "$scratch/quizzes/huge.csv"
	expect_status 1 capped gameboardd --check-config --config "$settings"
	expect_match "$errors" 'rows.csv: row 10002: there are more than 10000 questions'
	expect_match "$errors" 'cell.csv: row 2: a cell is far too long'
	expect_match "$errors" 'huge.csv: the file is past the limit of 32 MiB'
}

test_a_letter_that_no_font_has_is_a_warning() {
	put_quiz a.csv Q,a,b,1 $'Q,a,b \xf4\x8f\xbf\xbd,1'
	check_config 0
	expect_match "$errors" 'warning: .*a.csv: row 3: no font has'
}

test_games_names_quizzes_and_reads_back_the_same() {
	local line

	for line in 'Birds of prey' 'Cats, "dogs"' "Rome: Nero's #1"; do
		put_quiz "$line.csv"
	done
	for line in 'snake quiz : birds of prey, simon:rush' 'quiz:"Cats, ""dogs"""; snake' \
		"snake 'quiz:Birds of prey' simon" "\"quiz:Rome: Nero's #1\""; do
		echo "games = $line" >"$settings.d/a.conf"
		check_config 0
		expect_match "$output" 'games = .*quiz:'
		echo "$output" >"$scratch/again.conf"
		expect_equal "$(gameboardd --check-config --config "$scratch/again.conf")" "$output"
	done
	echo 'games = quiz:Birds of pray' >"$settings.d/a.conf"
	check_config 1
	expect_match "$errors" "games: quiz has no mode 'Birds of pray'.*'Birds of prey'"
}

test_a_game_outlasts_its_file_and_its_recording_needs_none() {
	local name rows

	name="Vögel #1, 100% \"恐龙\" $(printf 'x%.0s' {1..200})"
	mapfile -t rows < <(seq -f 'Number %g?,This,That,1 & 2' 10000)
	put_quiz "$name.csv" "${rows[@]}"
	start_daemon
	name=$(quizzes | jq -r '.[0]')
	expect_equal "$(printf %s "$name" | wc -c)" 200
	gameboardctl start quiz "$name"
	rm "$scratch"/quizzes/*
	kill -HUP "$daemon_pid"
	eventually quizzes_are '[]'
	eventually press_scores
	expect_equal "$(property Mode)" "$name"
	gameboardctl attract
	eventually has_recording 1

	expect_equal "$(gameboardctl scores --scripted --json quiz "$name" | jq -r '.[] | "\(.mode) \(.score)"')" \
		"$name 100"
	expect_equal "$(gameboardctl recordings --json | jq -r '.[0].mode')" "$name"
	expect_match "$(gameboardctl replay "$scratch"/state/recordings/*.rec)" 'playing, score 100,'
	(($(cat "$scratch"/state/recordings/*.rec | wc -c) < 4000)) || fail 'the recording is large'
	gameboardctl scores --reset quiz "${name/V/v}"
	expect_equal "$(gameboardctl scores --scripted --json)" '[]'
	expect_status 2 gameboardctl start quiz
	stop_daemon
}

run_tests
