#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl's commands for stored data, against the daemon on a private bus.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

export TZ=UTC

# start_with_data [SQL]
start_with_data() {
	mkdir "$scratch/state"
	sqlite3 "$scratch/state/gameboard.db" ".read $(dirname "$0")/../fixtures/database-1.sql" "${1-}"
	start_daemon
}

test_scores_for_people_scripts_and_spreadsheets() {
	start_with_data
	expect_equal "$(gameboardctl scores simon)" "\
GAME   MODE     EASED  RANK  SCORE  INITIALS  TIME
simon  classic  no        1     10  WIN       2026-01-02 12:00:00+00:00
simon  classic  no        2      7  AB        2026-01-01 12:00:00+00:00
simon  rush     yes       1     31  =1+       2026-01-01 12:01:40+00:00"
	expect_equal "$(gameboardctl scores --json | jq -c 'map(.initials)')" '["WIN","AB","=1+","\"a,"]'
	expect_equal "$(TZ=EST5 gameboardctl scores --csv Simon RUSH)" "\
game,mode,eased,rank,score,initials,time
simon,rush,true,1,31,\"'=1+\",2026-01-01 07:01:40-05:00"
	expect_match "$(gameboardctl scores --csv snake)" ',12,"""a,",2026'
	expect_equal "$(gameboardctl scores --json arkanoid)" '[]'
	stop_daemon
}

test_a_reset_takes_only_what_is_named() {
	start_with_data
	expect_status 2 gameboardctl scores --reset
	expect_status 2 gameboardctl scores --reset ''
	expect_status 2 gameboardctl scores --reset simon ''
	expect_status 2 gameboardctl scores --reset snak
	expect_match "$errors" "'snake'"
	expect_status 1 busctl --address="$DBUS_SYSTEM_BUS_ADDRESS" call "${CABINET[@]}" \
		ResetScores ss '' classic

	gameboardctl scores --reset simon classic
	expect_equal "$(gameboardctl scores --json | jq -c 'map(.score)')" '[31,12]'
	gameboardctl scores --reset all
	expect_equal "$(gameboardctl scores --json)" '[]'
	stop_daemon
}

test_stats_by_day_and_in_total() {
	start_with_data "WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n LIMIT 100)
		INSERT INTO daily SELECT date('2025-01-01', i || ' days'), 'snake', 'fast', 0, i, 0, 0, 9 FROM n"
	expect_equal "$(gameboardctl stats --json | jq -c '[length, (map(.plays) | add)]')" '[104,5055]'
	expect_equal "$(gameboardctl stats --csv --since 2026-01-02)" "\
day,game,mode,eased,plays,won,abandoned,seconds
2026-01-02,simon,classic,false,1,1,0,80
2026-01-02,snake,classic,false,1,0,0,41"
	expect_equal "$(gameboardctl stats --total --csv | head -2)" "\
game,mode,eased,plays,won,abandoned,seconds
simon,classic,false,3,1,1,150"
	expect_status 2 gameboardctl stats --since 2026-02-30
	expect_status 2 gameboardctl stats --since 2026-2-3
	stop_daemon
}

test_a_game_is_counted_and_its_recording_replays() {
	start_daemon
	expect_status 1 gameboardctl recordings last
	gameboardctl start snake fast
	gameboardctl press 1
	gameboardctl attract

	expect_equal "$(gameboardctl stats --json | jq -c 'map([.game, .mode, .plays])')" \
		'[["snake","fast",1]]'
	expect_equal "$(gameboardctl recordings --json | jq -c 'map([.number, .game, .mode])')" \
		'[[1,"snake","fast"]]'
	gameboardctl recordings last "$scratch/last.rec"
	gameboardctl recordings 1 | cmp - "$scratch/last.rec"
	expect_match "$(gameboardctl replay "$scratch/last.rec" --trace)" '"state":"playing"'
	expect_status 1 gameboardctl recordings 2 "$scratch/last.rec"
	expect_match "$errors" 'there is no recording 2'
	test -s "$scratch/last.rec"
	stop_daemon
}

test_backup_and_restore_through_files_and_pipes() {
	local scores

	start_with_data
	scores=$(gameboardctl scores)
	gameboardctl backup "$scratch/backup.db"
	expect_equal "$(sqlite3 "$scratch/backup.db" 'SELECT count(*) FROM score')" 4
	gameboardctl backup - | gzip >"$scratch/backup.gz"

	gameboardctl scores --reset all
	gameboardctl restore "$scratch/backup.db"
	expect_equal "$(gameboardctl scores)" "$scores"
	gameboardctl scores --reset all
	gunzip <"$scratch/backup.gz" | gameboardctl restore -

	expect_status 1 gameboardctl restore "$scratch/backup.gz"
	expect_match "$errors" 'not a gameboard backup'
	expect_status 1 gameboardctl restore /dev/zero
	expect_match "$errors" '16 MiB'
	expect_status 1 gameboardctl backup "$scratch/nowhere/backup.db"
	expect_match "$errors" 'nowhere/backup.db: No such file'
	expect_equal "$(gameboardctl scores)" "$scores"
	stop_daemon
}

test_the_cabinet_plays_on_a_damaged_database_and_says_so() {
	mkdir "$scratch/state"
	echo 'This used to be the scores of a whole year.' >"$scratch/state/gameboard.db"
	start_daemon
	gameboardctl start snake
	expect_equal "$(property Game)" snake
	expect_match "$(property Health)" '"storage","faulty".*gameboard.db.damaged-1'
	grep -q 'a whole year' "$scratch/state/gameboard.db.damaged-1"
	stop_daemon
}

run_tests
