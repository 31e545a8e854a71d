#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Keys become edges on the rig's pins, and its outputs a line of text. A person is the test.
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

declare -A buttons=([1]=0 [2]=1 [3]=2 [4]=3 [D]=0 [A]=1 [C]=2 [B]=3)
declare -A switches=([r]=reset [s]=start [c]=screen [v]=service)

exec </dev/ttyAMA0
stty -echo -icanon
cat <<'END'

Arrows or 1 to 4 press a button's pin. r, s, c and v flip the reset, start, screen and service
switches. p takes a picture, ! gives a shell, and q switches off. Keys typed into the screen's
own window come in as a USB keyboard's would.

END

while :; do
	printf '\r lamps %s  tally %s  digits [%s]  LCD [%s] ' "$(lamps)" "$(tally)" "$(digits)" \
		"$(<$RIG/lcd_8x2)"
	read -r -n 1 -t 0.1 key || continue
	# An arrow is ESC, [ and a letter.
	[ "$key" != $'\e' ] || { read -r -n 2 -t 0.1 key && key=${key#?}; }
	case $key in
	[1-4ABCD])
		press "${buttons[$key]}"
		drive "${BUTTON_PINS[buttons[$key]]}" open 120000
		;;
	[rscv])
		pin=${SWITCH_PINS[${switches[$key]}]}
		if [ "$(level "$pin")" = 1 ]; then drive "$pin" 0; else drive "$pin" open; fi
		;;
	p) screendump "screen-$((++pictures))" ;;
	!) stty sane && SYSTEMD_PAGER='' bash -i; stty -echo -icanon ;;
	q) exec echo ;;
	esac
done
