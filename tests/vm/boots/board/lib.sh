# shellcheck shell=bash disable=SC2154 # $scratch, from tap.sh
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

MODULES=/lib/modules/$(</proc/sys/kernel/osrelease)
export CMOCKA_MESSAGE_OUTPUT=TAP

# Guest time leaps while a program is read from the disk.
# shellcheck disable=SC2034
timeout_s=120

# Without a new process, which is slow to emulate.
exec 8<> <(:)
sleep() {
	read -r -t "$1" -u 8 || true
}

# use_board OVERLAY|none [MODULE]...: with these of the board's drivers, and no others.
use_board() {
	local module

	[ -e /run/udev/control ] ||
		/usr/lib/systemd/systemd-udevd --daemon --event-timeout=86400 --children-max=2 2>/dev/null
	remove_overlays
	for module in gameboard gpio_keys hd44780; do
		if [[ " ${*:2} " == *" $module "* ]]; then
			[ -e /sys/module/$module ] || modprobe $module
		else
			[ ! -e /sys/module/$module ] || rmmod $module
		fi
	done
	[ "$1" = none ] || apply_overlay "$1"
}

# background COMMAND...: until the test ends. Leaves its process in $!.
background() {
	trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
	"$@" <&0 &
}

# holds FILE TEXT
holds() {
	[[ -e $1 && $(<"$1") == *"$2"* ]]
}

# As if the kernel had been upgraded, and the module not built for it.
hide_module() {
	mv "$MODULES/modules.dep.bin" /tmp
}

restore_module() {
	mv /tmp/modules.dep.bin "$MODULES"
}
