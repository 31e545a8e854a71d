# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The running service, as an integrator sees it.

# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

CABINET=(org.gameboard.Cabinet1 /org/gameboard/Cabinet1 org.gameboard.Cabinet1)
# shellcheck disable=SC2034
DROP_INS=/etc/gameboard/gameboard.conf.d
SPEAKER_PIN=12
timeout_s=15

after_failure() {
	journalctl -q -o short-monotonic -n 25 -u gameboard | sed 's/^/# /'
}

# Starting a program costs the emulator more than the wait itself.
[ -p /tmp/silence ] || mkfifo /tmp/silence
sleep() {
	read -r -t "$1" <>/tmp/silence || true
}

unit() {
	systemctl show --value -p "$1" gameboard
}

call() {
	busctl call "${CABINET[@]}" "$@"
}

# Of a simple type, without busctl's signature and quotes.
property() {
	local value

	value=$(busctl get-property "${CABINET[@]}" "$1" 2>/dev/null) || return
	value=${value#* }
	echo "${value//\"/}"
}

# patiently COMMAND...: as eventually, for commands that are too dear to run twenty times a second.
patiently() {
	local give_up=$((SECONDS + timeout_s))

	until "$@"; do
		((SECONDS < give_up)) || fail "line ${BASH_LINENO[0]}: gave up waiting for: $*"
		sleep 0.3
	done
}

healthy() {
	gameboardctl status --require "$1" >/dev/null 2>&1
}

# logged FIELD=VALUE...
logged() {
	journalctl -q -o cat _SYSTEMD_UNIT=gameboard.service "$@"
}

# Whether the speaker's pin moves within 20 ms.
sounding() {
	local end=$((${EPOCHREALTIME/./} + 20000)) first levels

	read -r first <$RIG/levels
	while ((${EPOCHREALTIME/./} < end)); do
		read -r levels <$RIG/levels
		[ "${levels:SPEAKER_PIN:1}" = "${first:SPEAKER_PIN:1}" ] || return 0
	done
	return 1
}

dark_and_silent() {
	[ "$(lamps) $(tally) [$(digits)]" = '0000 0000000000 [    ]' ] &&
		[[ $(<$RIG/lcd_8x2) != *[!\ ]* ]] && ! sounding
}

note_lit_lamp() {
	local levels

	read -r levels <$RIG/levels
	for cue in 0 1 2 3; do
		[ "${levels:LAMP_PINS[cue]:1}" = 0 ] || return 0
	done
	return 1
}

no_lamp_is_lit() {
	local cue

	! note_lit_lamp
}

# Start Simon, and watch its first round. Leaves the button to press in $cue.
watch_simon() {
	call StartGame ss simon classic
	eventually no_lamp_is_lit
	eventually note_lit_lamp
	eventually no_lamp_is_lit
}

screen_is_black() {
	screendump "$1"
	[ "$(tail -n +4 "/share/$1.ppm" | tr -d '\0' | wc -c)" = 0 ]
}

screen_is_lit() {
	! screen_is_black "$1"
}
