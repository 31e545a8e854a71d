# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# For the benchmark's files in the guest. Each "test" only measures, and fails if it cannot.
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

# As the unit has them.
export STATE_DIRECTORY=/tmp/state WATCHDOG_USEC=20000000
DAEMON=(nice -n -10 gameboardd --module-tried)

# record COMMAND...: keep the figures that it prints.
record() {
	"$@" >>/tmp/figures
}

# With idle time skipped, a wait for the disk would count as a long one.
preload() {
	local program

	for program in /usr/bin/{gameboardd,gameboardctl,dbus-daemon,nice,udevadm} \
		/usr/local/bin/bench-guest; do
		LD_TRACE_LOADED_OBJECTS=1 "$program" | grep -o '/[^ ]*' || true
		echo "$program"
	done | sort -u | xargs cat >/dev/null
	find /usr/share/{fonts,alsa} /etc/gameboard -type f -exec cat {} + >/dev/null
}

prepare_machine() {
	[ ! -d $STATE_DIRECTORY ] || return 0
	mkdir -p $STATE_DIRECTORY /run/dbus
	preload
	start_ticking
	start_udev
	dbus-daemon --system --fork
	stop_ticking
}

stop_background() {
	local pid

	for pid in $(jobs -p); do
		kill "$pid" 2>/dev/null || true
		wait "$pid" || true
	done
	remove_overlays
	cp /tmp/figures /share/figures
}

# fit_board OVERLAY
fit_board() {
	prepare_machine
	trap stop_background EXIT
	apply_overlay "$1"
	udevadm settle
}

screen_is_lit() {
	[[ $(gameboardctl status 2>/dev/null) == *'1920x1080 at 60 Hz'* ]]
}

# start_cabinet OVERLAY: leaves its process in $daemon.
start_cabinet() {
	fit_board "$1"
	"${DAEMON[@]}" 2>>/tmp/log &
	# shellcheck disable=SC2034
	daemon=$!
	eventually screen_is_lit
}

# Raises the caller's $anon_kib and $rss_kib to what the daemon has now.
# shellcheck disable=SC2034
note_memory() {
	local name kib

	while read -r name kib _; do
		[ "$name" != RssAnon: ] || ((kib < anon_kib)) || anon_kib=$kib
		[ "$name" != VmHWM: ] || rss_kib=$kib
	done <"/proc/$daemon/status"
}

after_failure() {
	tail -n 20 /tmp/log
}
