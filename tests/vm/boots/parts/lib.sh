# shellcheck shell=bash disable=SC2034,SC2154 # $scratch, from tap.sh
# SPDX-License-Identifier: GPL-2.0-or-later
# For the tests of ready-made modules, in the guest.

# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

export CMOCKA_MESSAGE_OUTPUT=TAP

# Guest time leaps while a program is read from the disk.
timeout_s=120

# Without a new process, which is slow to emulate.
exec 8<> <(:)
sleep() {
	read -r -t "$1" -u 8 || true
}

# contains FILE TEXT: for use with eventually.
contains() {
	[[ -e $1 && $(<"$1") == *"$2"* ]]
}

# background COMMAND...: until the test ends. Leaves its process in $!.
background() {
	trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
	"$@" <&0 &
}

start_bus() {
	mkdir -p /run/dbus
	rm -f /run/dbus/system_bus_socket
	echo '<busconfig><listen>unix:path=/run/dbus/system_bus_socket</listen>
		<policy context="default"><allow own="*"/><allow send_destination="*"/>
		<allow receive_sender="*"/></policy></busconfig>' >"$scratch/bus.conf"
	background dbus-daemon --nofork --config-file="$scratch/bus.conf"
	eventually test -S /run/dbus/system_bus_socket
}

# start_daemon [LINE-OF-SETTINGS]...: with no screen or sound, and its state and log in $scratch.
# Leaves its process in $daemon. A second call in one test keeps the bus and the state.
start_daemon() {
	[ -e /run/udev/control ] ||
		/usr/lib/systemd/systemd-udevd --daemon --event-timeout=86400 --children-max=2 2>/dev/null
	[ -e "$scratch/bus.conf" ] || start_bus
	printf '%s\n' 'connector = none' 'device = none' "$@" >"$scratch/conf"
	: >"$scratch/log"
	STATE_DIRECTORY=$scratch background gameboardd --config "$scratch/conf" 2>>"$scratch/log"
	daemon=$!
	eventually contains "$scratch/log" 'storage ok'
}

# status_becomes REGEX
status_becomes() {
	for _ in {1..20}; do
		output=$(gameboardctl status 2>&1) || true
		[[ ! $output =~ $1 ]] || return 0
		sleep 1
	done
	expect_match "$output" "$1"
}
