# shellcheck shell=bash disable=SC2034
# SPDX-License-Identifier: GPL-2.0-or-later
# For the driver's tests, in the guest.

# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

BOARD=/sys/devices/platform/gameboard
DRIVER=/sys/bus/platform/drivers/gameboard
DIGITS=$BOARD/digits
LAMPS=(/sys/class/leds/gameboard:{yellow:lamp-0,red:lamp-1,green:lamp-2,blue:lamp-3})
TALLY=/sys/class/leds/gameboard::tally
CODES=(308 307 305 304)
SPEAKER_PIN=12
COIN_PIN=20
RELAY_PINS=(21 19)
timeout_s=10

# The warp clock skips ahead during disk reads, so cache every program before a test runs.
if [ ! -e /run/programs-read ]; then
	cat /usr/local/bin/{check-edges,kernel-*,rig-*} /usr/bin/{sleep,mawk,evtest,od,grep,rm,mktemp} \
		/usr/lib/*/lib{c.so.6,m.so.6,pcre2-8.so.0} /tests/vm/boots/driver/*.awk >/dev/null
	: >/run/programs-read
fi

lines_sleep() {
	[ "$(</sys/module/rig/parameters/sleeping)" = Y ]
}

# Remove the board, and release every button in case the previous test failed.
unplug() {
	local pin

	eventually played
	remove_overlays
	echo none >$RIG/digits/module
	for pin in "${BUTTON_PINS[@]}" "${SWITCH_PINS[@]}" $COIN_PIN {32..35} 41; do
		drive "$pin" open
	done
}

# Sets $buttons and $speaker. The buttons appear last, and it fails until they have.
find_devices() {
	local event

	buttons='' speaker=''
	for event in /sys/class/input/event*; do
		[ -e "$event" ] || continue
		case $(<"$event/device/name") in
		"GPIO Game Board") buttons=/dev/input/${event##*/} ;;
		"GPIO Game Board Speaker") speaker=/dev/input/${event##*/} ;;
		esac
	done
	[ -c "$buttons" ]
}

# plug OVERLAY: bind the driver to a new board, whose counters start at 0.
plug() {
	unplug
	apply_overlay "$1"
	eventually find_devices
}

# plug_modules [PARAMETER[=VALUE]]...: the same for gameboard-modules, as in config.txt.
# The rig gets the digit module that the parameters ask for.
plug_modules() {
	local module=tm1637

	kernel-overlay "$@" </overlays/gameboard-modules.dtbo >/overlays/with-parameters.dtbo
	[[ ! " $* " =~ \ (max7219|ht16k33)\  ]] || module=${BASH_REMATCH[1]}
	unplug
	echo "$module" >$RIG/digits/module
	apply_overlay with-parameters
	eventually find_devices
}

# holds FILE WANTED: for use with eventually.
holds() {
	[ "$(<"$1")" = "$2" ]
}

# expect_button N FILE=VALUE...
expect_button() {
	local pair

	for pair in "${@:2}"; do
		holds "$BOARD/button$1/${pair%=*}" "${pair#*=}" || fail "line ${BASH_LINENO[0]}:" \
			"button $1 has ${pair%=*}=$(<"$BOARD/button$1/${pair%=*}"), not $pair"
	done
}

# expect_between LOW VALUE HIGH
expect_between() {
	(($1 <= $2 && $2 <= $3)) || fail "line ${BASH_LINENO[0]}: $2 is not from $1 to $3"
}

# check_edges REST_MS BUTTON...: play the edge file on standard input, and fill $found.
# No finger rests for under 50 ms each time, so such a test switches self-tuning off.
check_edges() {
	local contacts=() button pair

	for button in "${@:2}"; do
		contacts+=("${BUTTON_PINS[button]}" "${CODES[button]}")
		if (($1 < 50)) && [ -e "$BOARD/button$button" ]; then
			echo 0 >"$BOARD/button$button/self_tuning"
		fi
	done
	result=$(check-edges "$buttons" $(($1 * 1000)) "${contacts[@]}")
	declare -gA found
	for pair in $result; do
		found[${pair%=*}]=${pair#*=}
	done
}

# expect_found FIGURE=VALUE...
expect_found() {
	local pair

	for pair; do
		[[ " $result" == *" $pair "* ]] || fail "line ${BASH_LINENO[0]}: no $pair in $result"
	done
}

played() {
	holds $RIG/unplayed 0
}

# levels FIRST COUNT
levels() {
	local all

	read -r all <$RIG/levels
	echo "${all:$1:$2}"
}

# After watch, "changes" prints what the wires have done since, a line for each change.
watch() {
	exec {wires}</dev/rig
}

changes() {
	rig-log <&"$wires"
}

expect_no_change() {
	expect_equal "$(changes | awk 'NR <= 5')" ""
}

# The callbacks of the module's running high-resolution timers. The kernel prints the module's
# name after each, so this does not depend on what they are called. It drops its lock between
# timers, so one that fires meanwhile can be listed twice or skipped: read the list twice.
timers() {
	grep -q '^active timers' /proc/timer_list || echo "no list of timers"
	awk -F '[ ,]+' '/ \[gameboard\]/ && !seen[$3 $4]++ { print $4 }' /proc/timer_list /proc/timer_list
}

# tone HZ, to the speaker on descriptor 7: an input_event of EV_SND and SND_TONE.
tone() {
	local value

	printf -v value '\\x%02x' $(($1 & 255)) $(($1 >> 8 & 255)) $(($1 >> 16 & 255)) $(($1 >> 24 & 255))
	printf '\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x12\0\x02\0%b' "$value" >&7
}

# Light every lamp, tally LED and segment of the reference board.
light_up() {
	local led

	for led in "${LAMPS[@]}" "$TALLY"-{0..9}; do
		echo 1 >"$led/brightness"
	done
	echo 8.8.8.8. >$DIGITS/message
	eventually holds $RIG/chain "ff ff ff ff ff 03"
	eventually shows 1111 lamps
}
