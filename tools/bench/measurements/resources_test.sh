#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Memory in play, and wake-ups in sleep.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

SLEEP_S=100

test_memory() {
	local game anon_kib=0 rss_kib=0

	start_cabinet gameboard
	RANDOM=1
	# Random presses, which also lead through results, initials and the menu.
	for game in simon snake arkanoid:arcade flyshoot:arcade; do
		gameboardctl start "$game"
		for _ in {1..80}; do
			tap $((RANDOM % 4))
			note_memory
		done
	done
	gameboardctl attract
	for _ in {1..60}; do
		sleep 1
		note_memory
	done
	record echo "anon_kib $anon_kib"
	record echo "rss_kib $rss_kib"
}

interrupts() {
	awk '$1 == "intr" { print $2 }' /proc/stat
}

switches() {
	cat /proc/"$1"/task/*/status | awk '/ctxt_switches/ { sum += $2 } END { print sum }'
}

# count_wakeups PREFIX PID: the process's own, and the whole machine's.
count_wakeups() {
	local switched interrupted

	sleep 20
	switched=$(switches "$2")
	interrupted=$(interrupts)
	sleep $SLEEP_S
	echo "$(($(interrupts) - interrupted)) $(($(switches "$2") - switched))" |
		awk -v prefix="$1" -v s=$SLEEP_S \
			'{ print prefix "interrupts_per_s", $1 / s; print prefix "switches_per_s", $2 / s }'
}

test_wakeups_with_no_board() {
	prepare_machine
	record count_wakeups bare_ 1
}

test_wakeups_asleep() {
	start_cabinet gameboard
	gameboardctl sleep
	record count_wakeups asleep_ "$daemon"
}

test_wakeups_of_a_poller() {
	fit_board gameboard
	mkfifo "$scratch/silence"
	while :; do read -r -t 0.01 || true; done <>"$scratch/silence" &
	record count_wakeups poller_ $!
}

run_tests
