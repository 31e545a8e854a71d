# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# For host tests: a private bus, and a daemon on it that leaves this machine's devices alone.
# Call these from a test function. Whatever they start is stopped when it ends.
# shellcheck disable=SC2154 # $scratch, from tap.sh

unset NOTIFY_SOCKET WATCHDOG_USEC JOURNAL_STREAM
export DBUS_SYSTEM_BUS_ADDRESS=unix:path=/dev/null/no-bus-yet
PATH=$BUILD:$BUILD/tests/system/tools:$PATH
CABINET=(org.gameboard.Cabinet1 /org/gameboard/Cabinet1 org.gameboard.Cabinet1)
# A command, such as prlimit, that runs the daemon.
launcher=()

stop_background() {
	local pid

	for pid in $(jobs -p); do
		kill -KILL "$pid" 2>/dev/null || true
		wait "$pid" 2>/dev/null || true
	done
}

# background COMMAND...: leaves its process in $!.
background() {
	trap stop_background EXIT
	"$@" &
}

# start_bus [XML]: more of the bus's configuration.
# shellcheck disable=SC2120
start_bus() {
	export DBUS_SYSTEM_BUS_ADDRESS=unix:path=$scratch/bus
	rm -f "$scratch/bus"
	cat >"$scratch/bus.conf" <<-END
		<busconfig>
		  <listen>$DBUS_SYSTEM_BUS_ADDRESS</listen>
		  <policy context="default">
		    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
		  </policy>
		  ${1-}
		</busconfig>
	END
	background dbus-daemon --nofork --config-file="$scratch/bus.conf" 2>"$scratch/bus.log"
	# shellcheck disable=SC2034
	bus_pid=$!
	eventually test -S "$scratch/bus"
}

# Sets $settings. A test's own go in $settings.d/*.conf.
write_settings() {
	settings=$scratch/gameboard.conf
	mkdir -p "$settings.d" "$scratch/state"
	printf '%s\n' 'connector = none' 'device = none' 'way = stock' 'controllers = off' \
		"levels = $scratch/levels" "quizzes = $scratch/quizzes" >"$settings"
}

# property NAME: its value, as jq prints it raw.
property() {
	busctl --address="$DBUS_SYSTEM_BUS_ADDRESS" --json=short get-property "${CABINET[@]}" "$1" |
		jq -cr .data
}

property_is() {
	[ "$(property "$1" 2>/dev/null)" = "$2" ]
}

store_is_open() {
	[[ $(property Health 2>/dev/null) =~ \"storage\",\"(ok|faulty)\" ]]
}

# It logs to $scratch/log, and keeps its data in $scratch/state.
launch_daemon() {
	write_settings
	STATE_DIRECTORY=$scratch/state background "${launcher[@]}" gameboardd --config "$settings" \
		2>>"$scratch/log"
	daemon_pid=$!
}

start_daemon() {
	[ -S "$scratch/bus" ] || start_bus
	launch_daemon
	eventually store_is_open
}

# The sanitizers' findings, leaks included, show in the exit status.
stop_daemon() {
	kill "$daemon_pid"
	wait "$daemon_pid" || fail "gameboardd gave status $?: $(<"$scratch/log")"
}
