# shellcheck shell=bash disable=SC2034,SC2154 # $scratch, from tap.sh
# SPDX-License-Identifier: GPL-2.0-or-later
# The LCD backpack, the strip and the television, as a person sees them.

BACKPACK=$RIG/backpack
STRIP=$RIG/strip
timeout_s=20

# Before an LCD's overlay is removed: the kernel's driver crashes if it goes during a write.
stop_daemon() {
	kill "$daemon"
	wait "$daemon"
}

# matches FILE EXTENDED-REGEX
matches() {
	[[ $(<"$1") =~ $2 ]]
}

# becomes FILE EXTENDED-REGEX
becomes() {
	(eventually matches "$@") || fail "line ${BASH_LINENO[0]}: it has '$(<"$1")'"
}

strip_is_dark() {
	! matches "$STRIP/colours" '[1-9a-f]'
}

strip_is_lit() {
	! strip_is_dark
}

# cable in|out, between vivid's HDMI output and its input. In real time, because vivid's worker
# pulls the cable out again if it runs before the ioctl has returned.
cable() {
	local choice=1

	[ "$1" = out ] || choice=2
	chrt --fifo 1 v4l2-ctl -d /dev/video0 -c hdmi_000_0_is_connected_to=$choice
}

# vivid's input has the television's adapter, /dev/cec0, and its output has ours.
plug_television() {
	modprobe vivid node_types=0x101 num_inputs=1 input_types=3 num_outputs=1 output_types=1
	cable in
	cec-ctl -d0 --tv >/dev/null
}

# Run it in the background.
log_television() {
	exec stdbuf -oL cec-follower -d0 --show-msgs >>"$scratch/television"
}

# television_hears REGEX: since the last call.
television_hears() {
	becomes "$scratch/television" "$1"
	: >"$scratch/television"
}
