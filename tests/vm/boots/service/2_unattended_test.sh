#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Who may do what, the console, the hours, and recovery. It goes on from 1_unit_test.sh.
# shellcheck source=tests/vm/boots/service/cabinet.sh
. /tests/vm/boots/service/cabinet.sh

as() {
	setpriv --reuid "$1" --regid "$1" --init-groups "${@:2}"
}

# Every method that the daemon has is tried, so that a new one cannot be left open by mistake.
test_anyone_may_read_and_only_the_group_may_change() {
	local name kind answers=

	as curator gameboardctl sleep
	as visitor gameboardctl status >/dev/null
	while read -r name kind _; do
		[ "$kind" = method ] || continue
		# With no arguments, what gets past the policy is at most refused by the daemon.
		[[ $(as visitor dbus-send --system --print-reply --dest="${CABINET[0]}" "${CABINET[1]}" \
			"${CABINET[2]}$name" 2>&1) == *AccessDenied* ]] || answers+=" ${name#.}"
	done < <(as visitor busctl introspect "${CABINET[@]}")
	expect_equal "$answers" "$(printf ' %s' GetButtons GetDays GetFigureTotals GetFigures \
		GetQuestions GetScoreTables GetScores GetScriptedDays GetScriptedTotals GetTotals \
		ListRecordings)"

	expect_status 1 as visitor gameboardctl screenshot -
	# shellcheck disable=SC2154 # from expect_status
	expect_match "$errors" "only root and the group 'gameboard'"
	as curator gameboardctl screenshot - >/share/screenshot.png
	expect_equal "$(head -c 4 /share/screenshot.png | tail -c 3)" PNG
	as curator gameboardctl wake
}

test_a_flood_of_calls_starves_neither_input_nor_frames() {
	local flood_pid

	watch_simon
	screendump before-flood
	setpriv --reuid visitor bus-flood unix:path=/run/dbus/system_bus_socket 1000000000 &
	flood_pid=$!
	# shellcheck disable=SC2064 # the variable is gone by then
	trap "kill $flood_pid" EXIT
	sleep 0.1
	press "$cue"
	eventually note_lit_lamp
	eventually screen_differs_from before-flood
	release "$cue"
	eventually shows 1000000000 tally
	kill -0 "$flood_pid"
}

screen_differs_from() {
	screendump now
	! cmp -s "/share/$1.ppm" /share/now.ppm
}

test_a_message_stays_text_on_the_lcd() {
	call ShowMessage su $'a\e[2J\fb\n%s' 1
	eventually shows 'a [2J b %s      ' cat $RIG/lcd_8x2
}

# type_keys KEY...: all go down, and then all come up.
type_keys() {
	local down key events=

	for down in true false; do
		for key; do
			events+='{"type": "key", "data": {"down": '$down', '
			events+='"key": {"type": "qcode", "data": "'$key'"}}},'
		done
	done
	qmp input-send-event "{\"events\": [${events%,}]}"
	sleep 0.05
}

console_shows() {
	grep -q "$1" /dev/vcs1
}

# type_during COMMAND...: keys that would log in and change the terminal, for as long as it runs.
type_during() {
	"$@" &
	while kill -0 $! 2>/dev/null; do
		type_keys k ret
		type_keys ctrl alt f2
	done
	wait $!
}

crash() {
	kill -KILL "$1"
	patiently test ! -e "/proc/$1"
	patiently healthy lamps,screen
}

replug_keyboard() {
	local driver=/sys/bus/virtio/drivers/virtio_input device

	device=$(basename $driver/virtio*)
	echo "$device" >$driver/unbind
	echo "$device" >$driver/bind
}

test_a_getty_on_the_console_gets_no_key_and_does_not_show() {
	local before button pid

	systemctl start getty@tty1
	patiently console_shows login:
	before=$(cksum </dev/vcs1)
	call StartGame ss simon classic
	type_keys {a..m}
	type_keys {n..z}
	type_keys {0..9}
	type_keys ret spc esc tab left up right down
	type_keys ctrl alt f2 delete
	for button in 0 1 2 3; do
		tap $button
	done
	call Attract
	type_keys 1
	patiently shows menu property State

	# The key that is queued here would open the menu, if the next daemon took it for a press.
	pid=$(unit MainPID)
	kill -STOP "$pid"
	type_keys 1
	crash "$pid"
	expect_equal "$(property State)" attract
	type_during crash "$(unit MainPID)"
	type_during systemctl restart gameboard
	call Attract
	type_keys 1
	patiently shows menu property State

	# A keyboard that came while no daemon was listening is taken, and the old one is forgotten.
	pid=$(unit MainPID)
	kill -STOP "$pid"
	replug_keyboard
	crash "$pid"
	type_keys 1
	patiently shows menu property State
	expect_equal "$(unit NFileDescriptorStore)" 1
	expect_equal "$(cksum </dev/vcs1) $(</sys/class/tty/tty0/active)" "$before tty1"

	flip screen off
	patiently screen_is_black blanked
	sleep 0.2 # the cursor's blink
	screen_is_black blanked
	flip screen on

	# Keys do arrive while the settings give the keyboard back, and once the service has stopped.
	echo 'controllers = off' >$DROP_INS/keyboard.conf
	systemctl restart gameboard
	type_keys q
	patiently console_shows 'login: q'
	rm $DROP_INS/keyboard.conf
	systemctl reload gameboard
	patiently shows 1 unit NFileDescriptorStore
	type_keys x
	systemctl stop gameboard
	dark_and_silent
	type_keys z
	patiently console_shows 'login: qz'
	systemctl start gameboard
}

screen_power() {
	cat /sys/class/drm/card*-Virtual-1/dpms
}

# set_clock TIME: the daemon would look at the next full minute; an order makes it look now.
set_clock() {
	date -s "$1" >/dev/null
	call Attract
}

stored_and_logged() {
	find /var/lib/gameboard -printf '%p %s %T@\n'
	journalctl -q -n 1 --show-cursor -u gameboard
}

test_it_closes_and_opens_by_the_hours_and_writes_nothing_overnight() {
	local before

	patiently healthy lamps,screen,sound,storage
	expect_equal "$(property Open) $(property TimeUnknown)" 'true false'

	set_clock 16:59:59
	patiently shows asleep property State
	eventually dark_and_silent
	eventually shows Off screen_power
	eventually grep -q closed /proc/asound/Loopback/pcm0p/sub0/status
	tap 0
	expect_match "$(unit StatusText)" '^Asleep, outside opening hours'
	# Closing stores the day's time in service. The store answers only after that.
	call GetTotals >/dev/null
	before=$(stored_and_logged)

	set_clock 'tomorrow 05:59:59'
	patiently shows attract property State
	eventually shows On screen_power
	eventually grep -q RUNNING /proc/asound/Loopback/pcm0p/sub0/status
	expect_equal "$(stored_and_logged)" "$before"
	# A daemon that starts with the two clocks apart does not know the time.
	set_clock "@$(</sys/class/rtc/rtc0/since_epoch)"
}

test_a_stopped_daemon_is_restarted_by_the_watchdog() {
	local pid

	pid=$(unit MainPID)
	kill -STOP "$pid"
	timeout_s=40 patiently test ! -e "/proc/$pid"
	patiently healthy lamps
	expect_equal "$(journalctl -q -o cat -u gameboard | grep -c 'Watchdog timeout')" 1
}

test_it_plays_through_libgpiod_when_the_module_is_missing() {
	systemctl stop gameboard
	rmmod gameboard
	rm /usr/lib/modules/*/updates/gameboard.ko
	systemctl start gameboard
	patiently healthy lamps,tally,digits
	expect_match "$(unit StatusText)" 'board: libgpiod; missing: speaker'

	watch_simon
	tap "$cue"
	eventually shows 1000000000 tally
	kill -KILL "$(unit MainPID)"
	eventually dark_and_silent
}

run_tests
