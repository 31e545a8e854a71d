#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Memory with the manual's exhibit: a 1080p backdrop, streamed music, two languages and a quiz.
# It runs last, because it leaves a sound card behind.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

test_memory_of_an_exhibit() {
	local anon_kib=0

	cd "$scratch" || return
	sample-media
	# shellcheck disable=SC2016 # Markdown
	sed -n '/^```sh/,/^```$/{/^```\|preview\|gameboardd\|conf.d\|systemctl/d; s/^sudo //; p}' \
		/usr/share/doc/gameboard/exhibit.md | bash -e >/dev/null
	modprobe snd-aloop
	DAEMON+=(--config /srv/owls/owls.conf)
	start_cabinet gameboard
	eventually gameboardctl status --require sound,settings >/dev/null
	for _ in {1..200}; do
		tap $((RANDOM % 4))
		sleep 0.1
		note_memory
	done
	record echo "exhibit_anon_mib $(awk "BEGIN { print $anon_kib / 1024 }")"
}

run_tests
