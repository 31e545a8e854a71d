# shellcheck shell=bash disable=SC2154 # $scratch, from tap.sh
# SPDX-License-Identifier: GPL-2.0-or-later
# For the benchmark's files in the guest. Each "test" only measures, and fails if it cannot.
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

# As the unit has them.
export STATE_DIRECTORY=/tmp/state WATCHDOG_USEC=20000000
DAEMON=(prlimit --rtprio=1 nice -n -10 gameboardd --module-tried)

# record COMMAND...: keep the figures that it prints.
record() {
	"$@" >>/tmp/figures
}

# derive KEY EXPRESSION: in awk, of the figures so far, as in f["press_us"].
derive() {
	local value

	value=$(awk '{ f[$1] = $2 } END { print ('"$2"') }' /tmp/figures)
	record echo "$1 $value"
}

# Without a new process, which is slow to emulate and would compete with the daemon.
exec 8<> <(:)
sleep() {
	read -r -t "$1" -u 8 || true
}

# With idle time skipped, a wait for the disk would count as a long one.
preload() {
	local program

	for program in /usr/bin/{gameboardd,gameboardctl,dbus-daemon,nice,prlimit,udevadm} \
		/usr/local/bin/{bench-guest,kernel-overlay}; do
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

# fit_board OVERLAY [PARAMETER[=VALUE]]...: as in config.txt.
fit_board() {
	prepare_machine
	trap stop_background EXIT
	kernel-overlay "${@:2}" <"/overlays/$1.dtbo" >/overlays/fitted.dtbo
	apply_overlay fitted
	udevadm settle
}

screen_is_lit() {
	[[ $(gameboardctl status 2>/dev/null) == *'1920x1080 at 60 Hz'* ]] || ! sleep 0.5
}

# configure SETTING...: for the next start.
configure() {
	printf '%s\n' "$@" >"$scratch/gameboard.conf"
	DAEMON+=(--config "$scratch/gameboard.conf")
}

# healthy COMPONENT,...
healthy() {
	gameboardctl status --require "$1" >/dev/null || ! sleep 1
}

# start_cabinet OVERLAY [PARAMETER]...: with a screen and a sound card. Its process is $daemon.
start_cabinet() {
	fit_board "$@"
	"${DAEMON[@]}" 2>>/tmp/log &
	# shellcheck disable=SC2034
	daemon=$!
	eventually screen_is_lit
	eventually healthy buttons,lamps,sound,settings
}

after_failure() {
	tail -n 20 /tmp/log
}
