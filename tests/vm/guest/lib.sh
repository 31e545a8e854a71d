# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# For tests in the guest: the reference board as a person sees and touches it.

# shellcheck source=tests/tap.sh
. /tests/tap.sh

RIG=/sys/devices/platform/rig
BUTTON_PINS=(5 6 16 26)
LAMP_PINS=(17 27 22 23)
declare -A SWITCH_PINS=([reset]=4 [start]=18 [screen]=9 [service]=3)

# drive PIN 0|1|open [DELAY_US]
drive() {
	echo "$1 ${2/open/2} ${3:-0}" >$RIG/drive
}

level() {
	local levels

	read -r levels <$RIG/levels
	echo "${levels:$1:1}"
}

press() {
	drive "${BUTTON_PINS[$1]}" 0
}

release() {
	drive "${BUTTON_PINS[$1]}" open
}

tap() {
	press "$1"
	sleep 0.06
	release "$1"
	sleep 0.06
}

# flip reset|start|screen|service on|off. An open switch is in its playing position.
flip() {
	case $1:$2 in
	reset:on | service:on | start:off | screen:off) drive "${SWITCH_PINS[$1]}" 0 ;;
	*) drive "${SWITCH_PINS[$1]}" open ;;
	esac
}

# Left to right, as in 0100.
lamps() {
	local levels pin

	read -r levels <$RIG/levels
	for pin in "${LAMP_PINS[@]}"; do
		echo -n "${levels:pin:1}"
	done
	echo
}

# What a person would read on the four digits. Some shapes are both a digit and a letter,
# so `lose` reads as Lo5E, and `good` as 9ood. A shape that is neither reads as "?".
digits() {
	local -A shapes=([00]=' ' [3f]=0 [06]=1 [5b]=2 [4f]=3 [66]=4 [6d]=5 [7d]=6 [07]=7 [27]=7
		[7f]=8 [6f]=9 [5c]=o [5e]=d [38]=L [79]=E [40]=-)
	local chips chip

	read -ra chips <$RIG/chain
	for chip in "${chips[@]:0:4}"; do
		echo -n "${shapes[$chip]-?}"
	done
	echo
}

# The ten tally LEDs, as in 1110000000.
tally() {
	local chips led

	read -ra chips <$RIG/chain
	for led in {0..9}; do
		echo -n $((0x${chips[5]}${chips[4]} >> led & 1))
	done
	echo
}

# shows WANTED COMMAND...: for use with eventually.
shows() {
	[ "$("${@:2}")" = "$1" ]
}

# start_simon_player ROUNDS: in the background, and returns once it is watching the lamps.
start_simon_player() {
	simon-player "$1" 3<&- &
	eventually test /proc/$!/fd/3 -ef /dev/rig
}

# play_simon ROUNDS: of a classic game that has been started. The reset lets the player see it begin.
play_simon() {
	flip reset on
	eventually shows 0000 lamps
	start_simon_player "$1" >/dev/null
	sleep 0.1
	flip reset off
	wait $!
}

apply_overlay() {
	echo "/overlays/$1.dtbo" >$RIG/apply_overlay
}

remove_overlays() {
	echo >$RIG/remove_overlays
}

# For boots without systemd. Devices that are already there are announced too.
start_udev() {
	systemd-sysusers 2>/dev/null
	/usr/lib/systemd/systemd-udevd --daemon 2>/dev/null
	udevadm trigger --action=add --settle --subsystem-match={input,leds,gpio,misc,drm,sound,platform}
}

# Under the warp clock a wait for the disk skips to the next timer. This keeps one near.
start_ticking() {
	mkfifo /tmp/ticking
	while [ -e /tmp/ticking ]; do read -r -t 0.02 || true; done <>/tmp/ticking &
}

stop_ticking() {
	rm /tmp/ticking
}

# qmp COMMAND [JSON-ARGUMENTS]
qmp() {
	local reply

	echo "{\"execute\": \"$1\", \"arguments\": ${2:-"{}"}}" >&9
	while read -r reply <&9; do
		[[ $reply != '{"return"'* ]] || return 0
		[[ $reply != '{"error"'* ]] || fail "QEMU refused $1: $reply"
	done
}

# Save what the virtual screen shows as /share/NAME.ppm.
screendump() {
	qmp screendump "{\"filename\": \"$1.ppm\"}"
}

# Whatever the guest has not yet written to its disk is lost.
cut_power() {
	echo "# guest finished"
	stty -F /dev/ttyAMA0 onlcr # any setting waits for the line above to leave
	qmp quit
}
