#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl's commands for stored data, against the daemon on a private bus.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

export TZ=UTC

FIXTURE=$(dirname "$0")/../fixtures/database-1.sql

# put_data [SQL]
put_data() {
	mkdir "$scratch/state"
	sqlite3 "$scratch/state/gameboard.db" ".read $FIXTURE" "${1-}"
}

start_with_data() {
	put_data "$@"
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
game,mode,eased,rank,score,initials,time,slower,one_button,less_is_better,won_ms
simon,rush,true,1,31,\"'=1+\",2026-01-01 07:01:40-05:00,false,false,false,"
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

scripted_plays() {
	busctl --address="$DBUS_SYSTEM_BUS_ADDRESS" --json=short call "${CABINET[@]}" GetScriptedTotals |
		jq -c '.data[0] | map([.[1], .[2], .[4]])'
}

test_a_scripted_game_is_counted_apart_and_its_recording_replays() {
	start_daemon
	expect_status 1 gameboardctl recordings last
	gameboardctl start snake fast
	gameboardctl press 1
	gameboardctl attract

	expect_equal "$(gameboardctl stats --json) $(scripted_plays)" '[] [["snake","fast",1]]'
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

scores() {
	gameboardctl scores --json | jq -c 'map(.score)'
}

plays() {
	gameboardctl stats --total --json | jq 'map(.plays) | add'
}

storage() {
	property Health | jq -r '.[] | select(.[0] == "storage") | "\(.[1]): \(.[2])"'
}

# Writes $scratch/wrong.db, a backup with one score and one play.
make_wrong_backup() {
	sqlite3 "$scratch/wrong.db" ".read $FIXTURE" \
		"DELETE FROM score WHERE points != 12; DELETE FROM total WHERE game != 'snake'"
}

# hold SQL: as a person does who leaves the sqlite3 program open, until release.
hold() {
	mkfifo "$scratch/sql"
	background sqlite3 "$scratch/state/gameboard.db" ".read $scratch/sql"
	holder=$!
	exec 6>"$scratch/sql"
	printf '%s\n' "$1" ".shell touch $scratch/held" >&6
	eventually test -e "$scratch/held"
}

release() {
	echo .quit >&6
	exec 6>&-
	wait "$holder" || true
	rm "$scratch/sql" "$scratch/held"
}

# limit_files BYTES: the nearest to a full disk that needs no mount.
limit_files() {
	prlimit --pid "$daemon_pid" --fsize="$1":
}

test_scores_and_counts_are_restored_apart() {
	make_wrong_backup
	start_with_data
	gameboardctl restore --scores "$scratch/wrong.db"
	expect_equal "$(scores) $(plays)" '[12] 5'
	gameboardctl restore "$scratch/state/gameboard.db.before-restore"
	gameboardctl restore --counts "$scratch/wrong.db"
	expect_equal "$(scores) $(plays)" '[10,7,31,12] 1'
	stop_daemon
}

test_nothing_is_replaced_while_its_copy_cannot_be_written() {
	make_wrong_backup
	start_with_data
	limit_files 8192
	expect_status 1 gameboardctl restore "$scratch/wrong.db"
	expect_match "$errors" 'nothing was changed, as the disk'
	expect_status 1 gameboardctl scores --reset all
	limit_files unlimited
	gameboardctl start simon
	stop_daemon
	start_daemon
	expect_equal "$(scores) $(plays) $(scripted_plays)" '[10,7,31,12] 5 [["simon","classic",1]]'
	stop_daemon
}

test_an_undo_that_fails_beside_a_reader_can_be_tried_again() {
	make_wrong_backup
	start_with_data
	gameboardctl restore "$scratch/wrong.db"
	hold 'BEGIN; SELECT 1 FROM score WHERE 0;'
	expect_status 1 gameboardctl restore "$scratch/state/gameboard.db.before-restore"
	expect_match "$errors" 'nothing was changed, as another program has locked'
	release
	gameboardctl restore "$scratch/state/gameboard.db.before-restore"
	expect_equal "$(scores)" '[10,7,31,12]'
	stop_daemon
}

test_a_start_under_a_lock_hides_no_score_from_a_list_a_copy_or_a_reset() {
	make_wrong_backup
	put_data
	hold 'BEGIN EXCLUSIVE;'
	start_daemon
	expect_match "$(storage)" '^faulty: .*locked'
	expect_status 1 gameboardctl scores
	expect_status 1 gameboardctl backup -
	release
	gameboardctl restore "$scratch/wrong.db"
	gameboardctl restore "$scratch/state/gameboard.db.before-restore"
	expect_equal "$(scores) $(gameboardctl volume)" '[10,7,31,12] 40'
	gameboardctl scores --reset all
	expect_equal "$(scores)" '[]'
	stop_daemon
}

test_a_backup_after_damage_leaves_the_good_one_until_that_is_acknowledged() {
	start_with_data
	gameboardctl backup "$scratch/Mon.db"
	cp "$scratch/Mon.db" "$scratch/good.db"
	dd if=/dev/zero of="$scratch/state/gameboard.db" bs=4096 seek=1 count=1 conv=notrunc status=none
	expect_status 1 gameboardctl backup "$scratch/Mon.db"
	stop_daemon
	start_daemon
	expect_status 1 gameboardctl backup "$scratch/Mon.db"
	expect_match "$errors" 'no backup was made, as the database was damaged.*acknowledge'
	cmp "$scratch/Mon.db" "$scratch/good.db"
	gameboardctl acknowledge
	expect_match "$(storage)" ^ok
	gameboardctl backup "$scratch/Mon.db"
	stop_daemon
}

test_a_cabinet_that_lost_its_whole_folder_destroys_no_backup() {
	sqlite3 "$scratch/Mon.db" ".read $FIXTURE"
	cp "$scratch/Mon.db" "$scratch/good.db"
	start_daemon
	expect_status 1 gameboardctl backup "$scratch/Mon.db"
	expect_match "$errors" 'the cabinet has no scores or plays'
	cmp "$scratch/Mon.db" "$scratch/good.db"
	gameboardctl start simon
	gameboardctl attract
	expect_status 0 gameboardctl backup "$scratch/Mon.db"
	expect_match "$errors" 'kept as .*/Mon.db.older-1'
	cmp "$scratch/Mon.db.older-1" "$scratch/good.db"
	stop_daemon
}

test_a_rescue_that_a_full_disk_refuses_is_made_again_later() {
	put_data
	truncate -s -8K "$scratch/state/gameboard.db"
	launcher=(prlimit --fsize=4096)
	start_daemon
	expect_match "$(storage)" '^faulty: .*it is damaged, and the disk is full'
	expect_equal "$(scores)" '[10,7,31,12]'
	expect_status 1 gameboardctl acknowledge
	stop_daemon
	launcher=()
	start_daemon
	expect_match "$(storage)" '^faulty: .*damaged-1'
	expect_equal "$(scores)" '[10,7,31,12]'
	stop_daemon
}

test_a_file_in_write_ahead_mode_is_backed_up_and_restored() {
	make_wrong_backup
	sqlite3 "$scratch/wrong.db" 'PRAGMA journal_mode = WAL' >/dev/null
	start_with_data
	sqlite3 "$scratch/state/gameboard.db" 'PRAGMA journal_mode = WAL' >/dev/null
	gameboardctl backup "$scratch/backup.db"
	gameboardctl restore "$scratch/wrong.db"
	expect_equal "$(scores)" '[12]'
	gameboardctl restore "$scratch/backup.db"
	expect_equal "$(scores)" '[10,7,31,12]'
	stop_daemon
}

test_stats_lists_a_day_that_was_edited_into_no_date() {
	start_with_data "UPDATE daily SET day = '29/12/2026' WHERE game = 'snake'"
	expect_equal "$(gameboardctl stats --json | jq -c 'map(.day) | unique')" \
		'["2026-01-01","2026-01-02","29/12/2026"]'
	stop_daemon
}

test_many_calls_at_once_all_succeed() {
	local pid pids=()

	start_with_data
	for pid in {1..12}; do
		gameboardctl stats --csv >"$scratch/$pid.csv" &
		pids+=($!)
	done
	for pid in "${pids[@]}"; do
		wait "$pid"
	done
	expect_equal "$(cat "$scratch"/*.csv | wc -l)" 60
	stop_daemon
}

run_tests
