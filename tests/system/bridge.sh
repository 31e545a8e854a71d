# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# For the bridge's tests. Every server is on loopback, on a port that is free.
# shellcheck disable=SC2154,SC2034 # variables that are shared with tap.sh, daemon.sh and the tests

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "${BASH_SOURCE[0]}")/daemon.sh"

top=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
PATH=$PATH:/usr/sbin
unset CREDENTIALS_DIRECTORY

after_failure() {
	tail -n 8 "$scratch"/{bridge,broker}.log 2>/dev/null | sed 's/^/# /'
}

port_is_used() {
	grep -qs "^ *[0-9]*: [0-9A-F]*:$(printf %04X "$1") " /proc/net/{tcp,udp}{,6}
}

# From below the range that the kernel gives to clients.
free_port() {
	local port

	while port=$((10000 + SRANDOM % 20000)) && port_is_used $port; do :; done
	echo $port
}

# name_cabinet NAME: for the next start or reload.
name_cabinet() {
	write_settings
	printf '%s\n' '[cabinet]' "name = \"$1\"" 'languages = en, de' >"$settings.d/name.conf"
}

# start_bridge LINE...: of its settings. $bridge may name another program.
start_bridge() {
	printf '%s\n' "$@" >"$scratch/bridge.conf"
	background "${bridge:-gameboard-bridge}" --config "$scratch/bridge.conf" 2>"$scratch/bridge.log"
	bridge_pid=$!
}

# The sanitizers' findings, leaks included, show in the exit status.
stop_bridge() {
	kill "$bridge_pid"
	wait "$bridge_pid" || fail "the bridge gave status $?: $(<"$scratch/bridge.log")"
}

bridge_logged() {
	grep -qsE "$1" "$scratch/bridge.log"
}

# has_lines FILE COUNT
has_lines() {
	[ -e "$1" ] && (($(wc -l <"$1") >= $2))
}

# over_tcp PORT FORMAT [ARGUMENT]...: send what printf makes, and print the answers.
over_tcp() {
	# shellcheck disable=SC2059
	printf "${@:2}" | socat -t 30 - "TCP:127.0.0.1:$1" 2>/dev/null | tr -d '\r'
}

# answers_over_tcp PORT COMMAND ANSWER
answers_over_tcp() {
	[ "$(over_tcp "$1" '%s\n' "$2")" = "$3" ]
}
