#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# gameboardctl's report, and the same figures in stats, against the daemon on a private bus.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

export TZ=UTC

FIXTURES=$(dirname "$0")/../fixtures

# start_with_data [SQL...]
start_with_data() {
	mkdir -p "$scratch/state"
	sqlite3 "$scratch/state/gameboard.db" ".read $FIXTURES/database-2.sql" "$@"
	start_daemon
}

# words MONTH: the page's text, with a | for each run of tags.
words() {
	gameboardctl report --month "$1" - | sed '1,/<body>/d' | tr -d '\n' | sed -E 's/( ?<[^>]*>)+/|/g'
}

test_stats_has_a_table_for_each_figure() {
	start_with_data
	expect_equal "$(gameboardctl stats --csv days)" "\
day,visits,median_seconds,plays,finished,service_seconds,coins,takings,spent
2026-01-01,2,65,3,2,21600,3,150,100
2026-01-02,1,200,2,2,10800,0,0,0"
	expect_equal "$(gameboardctl stats --csv --total summary)" "\
visits,median_seconds,plays,finished,service_seconds,coins,takings,spent,credit
3,85,5,4,32400,3,150,100,50"
	expect_match "$(gameboardctl stats)" 'ABANDONED.*TAKINGS'
	expect_equal "$(gameboardctl stats --json hours | jq -c 'map([.hour, .visits])')" '[[12,2],[15,1]]'
	expect_equal "$(gameboardctl stats --json lengths | jq -c 'map(.from_seconds)')" '[40,80,180]'
	expect_equal "$(gameboardctl stats --csv languages | xargs)" 'language,visits,seconds de,1,200 en,2,130'
	expect_equal "$(gameboardctl stats --csv assists | xargs)" 'assist,plays slower,1'
	expect_equal "$(gameboardctl stats --csv buttons | xargs)" 'colour,presses,faults red,400,3'
	expect_equal "$(gameboardctl stats --json scripted | jq -c 'map(.plays)')" '[4]'
	expect_equal "$(gameboardctl stats --csv --since 2026-01-31 questions)" "\
month,quiz,answers,right,question
2026-01,Vögel,4,1,\"'=1+1 <script>\"\"&\"
2026-01,Vögel,8,6,Which bird cannot fly?"
	expect_status 2 gameboardctl stats weather
	stop_daemon
}

test_since_and_until_include_their_days() {
	start_with_data ".read $FIXTURES/busy-month.sql"
	expect_equal "$(gameboardctl stats --json --since 2026-02-03 --until 2026-03-29 days |
		jq -c '[length, first.day, last.day]')" '[48,"2026-02-03","2026-03-29"]'
	expect_equal "$(gameboardctl stats --json --until 2026-01-01 | jq -c 'map(.plays)')" '[2,1]'
	expect_equal "$(gameboardctl stats --json --until 2025-12-01 questions | jq length)" 1
	expect_equal "$(gameboardctl stats --json --since 2027-01-01 summary |
		jq -c '.[0] | [.visits, .median_seconds]')" '[0,null]'
	expect_status 0 gameboardctl stats --since 2027-01-01
	expect_match "$output" 'ABANDONED.*TAKINGS'
	expect_status 2 gameboardctl stats --since 2026-02-02 --until 2026-02-01
	expect_status 2 gameboardctl stats --until 2026-02-30
	expect_status 2 gameboardctl stats --until 2026-02-01 --total
	stop_daemon
}

test_the_page_has_the_figures_of_its_month() {
	local page

	mkdir "$scratch/gameboard.conf.d"
	echo 'currency = 0,00 <€>' >"$scratch/gameboard.conf.d/coins.conf"
	start_with_data
	page=$(words 2026-01)
	expect_match "$page" 'January 2026\|.*\|Visits\|3\|Median visit\|1 min 25 s\|5 min 30 s in all\|'
	expect_match "$page" '\|Games played\|5\|Finished\|80%\|.*\|Hours in service\|9\|Takings\|1,50 &lt;€&gt;\|3 coins'
	expect_match "$page" 'busiest was Thursday 1 January.*busiest began at 12:00'
	expect_match "$page" '\|English\|2\|67%\|German\|1\|33%\|.*Slower pace\|1\|20%'
	expect_match "$page" '\|Which bird cannot fly\?\|75%\|8\|'
	expect_match "$page" '\|Red\|400\|3\|–\|not measured\|'
	[[ $page != *WIN* ]] || fail "it names a visitor"
	expect_match "$(words 2024-02)" '\|Visits\|0\|.*Nothing was recorded'
	stop_daemon
}

test_one_coin_is_in_the_singular() {
	start_with_data "UPDATE figure SET count = 1 WHERE kind = 'coins'"
	expect_match "$(words 2026-01)" '\|1 coin\|'
	stop_daemon
}

test_a_busy_month_is_compared_with_the_one_before_and_lists_every_question() {
	local visits

	start_with_data ".read $FIXTURES/busy-month.sql" \
		"INSERT INTO question SELECT '2026-03', 'quiz', 'Sums', a.i || ' + ' || b.i, 1, 1
		FROM n a, n b WHERE b.i < 10"
	visits=$(sqlite3 "$scratch/state/gameboard.db" \
		"SELECT printf('%,d', sum(count)) FROM figure WHERE kind = 'hour' AND day >= '2026-03'")
	expect_match "$(words 2026-03)" "\\|Visits\\|$visits\\|\\+[0-9]+% on February"
	expect_equal "$(words 2026-03 | grep -o '[0-9] + [0-9]' | wc -l)" 600
	stop_daemon
}

test_the_page_is_one_file_and_an_operators_text_stays_text() {
	mkdir "$scratch/gameboard.conf.d"
	echo 'name = </title><img src=x> & Co' >"$scratch/gameboard.conf.d/name.conf"
	start_with_data "UPDATE daily SET game = '<b>', mode = '<i onclick=x>' WHERE game = 'snake';
		UPDATE figure SET key = '<a href=x>' WHERE key = 'de';
		UPDATE question SET mode = '<link>'"
	gameboardctl report --month 2026-01 "$scratch/out.html"
	grep -qF '<h1><bdi>&lt;/title&gt;&lt;img src=x&gt; &amp; Co<' "$scratch/out.html"
	grep -qF '=1+1 &lt;script&gt;&quot;&amp;' "$scratch/out.html"
	expect_status 1 grep -E '<(script|img|link|a|b|i)[ >]|https?:|url\(|@import|nan|inf%' "$scratch/out.html"
	stop_daemon
}

test_a_wrong_call_leaves_the_old_page() {
	local month

	echo old >"$scratch/out.html"
	expect_status 1 gameboardctl report "$scratch/out.html"
	start_daemon
	for month in 2026-13 2026-1 2026-01-01 '' 0000-01; do
		expect_status 2 gameboardctl report --month "$month" "$scratch/out.html"
	done
	expect_status 2 gameboardctl report
	expect_equal "$(<"$scratch/out.html")" old
	expect_status 1 gameboardctl report "$scratch/nowhere/out.html"
	expect_match "$(gameboardctl report -)" "$(LC_ALL=C date '+%B %Y'), so far"
	expect_match "$(words last)" "$(LC_ALL=C date -d "$(date +%Y-%m-01) yesterday" '+%B %Y')\\|"
	stop_daemon
}

run_tests
