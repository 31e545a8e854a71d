#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Each boot makes one high score, and loses its power once the screen says that it is saved.
# shellcheck disable=SC2154 # $boot_number, from run-tests
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

CUTS=10
timeout_s=15
STATE=/var/lib/gameboard

after_failure() {
	sed 's/^/# /' /tmp/log
}

# Without polling, which is dear under emulation.
wait_for_storage_and_screen() {
	local line

	until [[ $(</tmp/log) == *'storage '* && $(</tmp/log) == *'screen ok'* ]]; do
		read -r -t 30 line <&8 || fail "the daemon did not start"
		echo "$line" >>/tmp/log
	done
}

# Its frame, in the top 40 rows, is the only green so wide.
screen_says_saved() {
	screendump screen
	LC_ALL=C grep -qaP '(\x35\xd9\x8b){400}' <(head -c $((40 * 640 * 3)) /share/screen.ppm)
}

# A reset makes the daemon write down the game that it ends. A commit may slip by between two looks.
freeze_in_a_commit() {
	local give_up

	for _ in {1..20}; do
		flip reset off
		sleep 0.1
		: >/tmp/before
		drive "${SWITCH_PINS[reset]}" 0 20000
		give_up=$((SECONDS + 15))
		until [ -s $STATE/gameboard.db-journal ] || [ $STATE/gameboard.db -nt /tmp/before ]; do
			((SECONDS < give_up)) || fail "no commit began"
		done
		kill -STOP "$daemon"
		[ ! -s $STATE/gameboard.db-journal ] || return 0
		kill -CONT "$daemon"
	done
	fail "no commit was caught"
}

test_every_score_that_was_shown_as_saved_is_there() {
	wait_for_storage_and_screen
	expect_match "$(</tmp/log)" 'storage ok'
	expect_equal "$(sqlite3 $STATE/gameboard.db 'PRAGMA integrity_check' 'SELECT count(*) FROM score')" \
		"ok"$'\n'$((boot_number - 1))
	((boot_number == 1)) || expect_match "$(<$STATE/faults.log)" "there is no key 'volme'"
	[ ! -s /unsynced ] || fail "the cut lost nothing, so it shows nothing"

	((boot_number <= CUTS)) || return 0
	echo "This is never synced." >>/unsynced
	tap 3
	tap 3
	play_simon 1
	if screen_says_saved; then fail "the screen said so too soon"; fi
	flip reset on
	eventually screen_says_saved
	((boot_number % 2)) || freeze_in_a_commit
}

printf '%s\n' 'games = simon:classic' 'device = none' >/tmp/gameboard.conf
# Only the first boot has this fault, and the later ones must still be able to read of it.
((boot_number > 1)) || echo 'volme = 5' >>/tmp/gameboard.conf
: >/tmp/log
exec 8< <(exec gameboardd --config /tmp/gameboard.conf 2>&1)
daemon=$!
run_tests
cut_power
