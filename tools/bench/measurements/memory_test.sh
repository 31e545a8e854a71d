#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Memory, through random presses in every game.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

GAMES=('simon classic' snake 'arkanoid '{arcade,campaign} 'flyshoot '{arcade,campaign})

# Raises the caller's $anon_kib and $rss_kib to what the daemon has now.
note_memory() {
	local name kib

	while read -r name kib _; do
		[ "$name" != RssAnon: ] || ((kib < anon_kib)) || anon_kib=$kib
		[ "$name" != VmHWM: ] || rss_kib=$kib
	done <"/proc/$daemon/status"
}

press_at_random() {
	for _ in {1..50}; do
		tap $((RANDOM % 4))
		note_memory
	done
}

# measure_memory PREFIX: the first presses lead from attract through the menus.
measure_memory() {
	local game anon_kib=0 rss_kib=0

	RANDOM=1
	press_at_random
	for game in "${GAMES[@]}"; do
		# shellcheck disable=SC2086 # a game and its mode
		gameboardctl start $game
		press_at_random
	done
	derive "$1anon_mib" "$anon_kib / 1024"
	derive "$1rss_mib" "$rss_kib / 1024"
}

test_memory_with_the_default_theme() {
	start_cabinet gameboard
	measure_memory ''
}

# The manual's exhibit has a 1080p backdrop, streamed music, two languages and a quiz.
test_memory_with_a_full_theme() {
	cd "$scratch" || return
	sample-media
	# shellcheck disable=SC2016 # Markdown
	sed -n '/^```sh/,/^```$/{/^```\|preview\|gameboardd\|conf.d\|systemctl/d; s/^sudo //; p}' \
		/usr/share/doc/gameboard/exhibit.md | bash -e >/dev/null
	DAEMON+=(--config /srv/owls/owls.conf)
	GAMES+=(quiz)
	start_cabinet gameboard
	measure_memory themed_
}

run_tests
