#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Follows docs/exhibit.md. The guest's service boot does so too, with the real paths and systemd.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

page=$(realpath "$(dirname "$0")/../../docs/exhibit.md")

follow_the_page() {
	cd "$scratch" || return
	sample-media
	# shellcheck disable=SC2016 # Markdown
	sed -n '/^```sh/,/^```$/{/^```/!p}' "$page" | sed -e 's|^sudo ||' -e "s|/srv|$scratch|g" \
		-e "s|/etc/gameboard|$scratch|g" -e "s|^systemctl reload.*|kill -HUP $daemon_pid|" >commands
	if grep -E '/(srv|etc)/|sudo|systemctl' commands; then fail "that would reach beyond the test"; fi
	bash -e commands >/dev/null
}

has_the_quiz() {
	[[ $(property Games) == *'["quiz","Owls"]'* ]]
}

# trace SETTING...: of a visitor who gives each question the first answer.
trace() {
	printf '%s\n' "$@" | cat owls/owls.conf - >other.conf
	printf '%s\n' 'gameboard-recording 1' 'game quiz' 'mode Owls' 'seed 3' '4000000 press 0' \
		'4100000 release 0' '14000000 press 0' '30000000 end' |
		gameboardctl replay - --config other.conf --trace
}

test_the_page_makes_a_bilingual_quiz_with_its_own_look() {
	start_daemon
	follow_the_page
	eventually has_the_quiz
	expect_status 0 gameboardd --check-config --config owls/owls.conf
	expect_equal "$errors" ''
	expect_equal "$(head -c 4 sheet.png | tail -c 3)" PNG

	trace >english
	trace '[cabinet]' 'languages = de' 'theme = gallery' >german
	grep -q 'Who is calling?' english
	expect_match "$(jq -c .text german)" 'Wer ruft da'
	expect_equal "$(jq -sc 'map(.sounds[] | select(. == "question")) | length' english)" 2
	cmp <(jq -c 'del(.text, .lcd)' english) <(jq -c 'del(.text, .lcd)' german)

	# A spoilt file is named, and the exhibit stays.
	echo 'not a sound' >owls/theme/music.ogg
	kill -HUP "$daemon_pid"
	eventually grep -q 'theme.conf:[0-9]*: music: .*music.ogg: this is not a sound' log
	gameboardctl start quiz Owls
	stop_daemon
}

run_tests
