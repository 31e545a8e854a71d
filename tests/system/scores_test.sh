#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl's lists of each leaderboard's two tables, and the removal of one score.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

# A zone in which it is about noon, so that no test runs across midnight.
TZ=NOON$(($(date -u +%-H) - 12))
export TZ

start_with_data() {
	mkdir "$scratch/state"
	sqlite3 "$scratch/state/gameboard.db" ".read $(dirname "$0")/../fixtures/database-2.sql" \
		"INSERT INTO score VALUES (NULL, 'simon', 'classic', 0, 8, 'NOW', unixepoch(), 0, 0)"
	start_daemon
}

initials() {
	gameboardctl scores --json "$@" | jq -r 'map(.initials) | join(" ")'
}

test_each_table_is_listed() {
	start_with_data
	expect_equal "$(initials simon)" 'WIN NOW AB QIK SLO =1+'
	expect_equal "$(initials --today)" NOW
	expect_match "$(gameboardctl scores simon classic)" $'WON IN.*80000.*\nToday:\n.* 1 +8  NOW'
	expect_equal "$(initials snake) / $(initials --slower) / $(initials --scripted)" '"a, ONE / ONE / BOT'
	expect_equal "$(gameboardctl scores --json simon reaction | jq -c 'map([.rank, .less_is_better])')" \
		'[[1,true],[2,true]]'
	expect_equal "$(busctl --address="$DBUS_SYSTEM_BUS_ADDRESS" --json=short call "${CABINET[@]}" \
		GetScores | jq -c '.data[0] | map(select(.[0] == "snake") | .[4])')" '[12]'
	stop_daemon
}

test_one_score_is_deleted_and_can_be_brought_back() {
	start_with_data
	expect_match "$(gameboardctl scores --delete Simon classic 1)" ' WIN '
	gameboardctl scores --delete --today simon classic 1 >/dev/null
	gameboardctl scores --delete simon rush 1 >/dev/null
	gameboardctl scores --delete --slower --one-button snake classic 1 >/dev/null
	expect_equal "$(initials)" 'AB QIK SLO "a,'
	gameboardctl restore --scores "$scratch/state/gameboard.db.before-delete-1"
	expect_equal "$(initials)" 'WIN NOW AB QIK SLO =1+ "a, ONE'
	stop_daemon
}

test_a_wrong_deletion_removes_nothing() {
	local call

	start_with_data
	for call in simon 'simon 1' 'simon classic 0' 'simon classic 11' 'simon classic one' \
		'simon clasic 1' 'all classic 1' '--reset simon classic 1'; do
		# shellcheck disable=SC2086 # the words of the call
		expect_status 2 gameboardctl scores --delete $call
	done
	expect_status 2 gameboardctl scores --delete simon '' 1
	expect_status 2 gameboardctl scores --reset --today simon
	expect_status 1 gameboardctl scores --delete simon classic 4
	expect_match "$errors" 'has no rank 4'
	expect_status 1 gameboardctl scores --delete --slower snake classic 1
	expect_equal "$(initials)" 'WIN NOW AB QIK SLO =1+ "a, ONE'
	stop_daemon
}

run_tests
