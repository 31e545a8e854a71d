#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Wake-ups in attract and in sleep.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

SLEEP_S=100
# Until the kernel has written back the files that setting up changed.
SETTLE_S=60
# Attract takes 128 s to show each game.
ATTRACT_SPANS=16
SPAN_S=8

interrupts() {
	awk '$1 == "intr" { print $2 }' /proc/stat
}

# Each time that a thread of the daemon has slept, it has been woken.
wakeups() {
	awk '/^voluntary_ctxt_switches/ { sum += $2 } END { print sum }' "/proc/$daemon"/task/*/status
}

test_wakeups_with_no_board() {
	local interrupted

	prepare_machine
	sleep $SETTLE_S
	interrupted=$(interrupts)
	sleep $SLEEP_S
	derive bare_interrupts_per_s "($(interrupts) - $interrupted) / $SLEEP_S"
}

test_wakeups_in_attract() {
	local span first before now most=0 interrupted

	start_cabinet gameboard
	sleep $SPAN_S
	interrupted=$(interrupts)
	first=$(wakeups)
	now=$first
	for ((span = 0; span < ATTRACT_SPANS; span++)); do
		sleep $SPAN_S
		before=$now
		now=$(wakeups)
		most=$((now - before > most ? now - before : most))
	done
	derive attract_interrupts_per_s "($(interrupts) - $interrupted) / ($ATTRACT_SPANS * $SPAN_S)"
	derive attract_wakeups_per_s "($now - $first) / ($ATTRACT_SPANS * $SPAN_S)"
	derive busiest_attract_wakeups_per_s "$most / $SPAN_S"
	grep -q RUNNING /proc/asound/Loopback/pcm0p/sub0/status
}

# This is last, because a cabinet that was put to sleep starts asleep.
test_wakeups_asleep() {
	local woken interrupted

	start_cabinet gameboard
	gameboardctl sleep
	sleep $SETTLE_S
	woken=$(wakeups)
	interrupted=$(interrupts)
	sleep $SLEEP_S
	derive asleep_interrupts_per_s "($(interrupts) - $interrupted) / $SLEEP_S"
	derive asleep_daemon_wakeups_per_s "($(wakeups) - $woken) / $SLEEP_S"
	# The module wakes by interrupts, which the daemon's count would miss.
	derive idle_wakeups_per_s '(own = f["asleep_daemon_wakeups_per_s"]) > \
		(added = f["asleep_interrupts_per_s"] - f["bare_interrupts_per_s"]) ? own : added'
}

run_tests
