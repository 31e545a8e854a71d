#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

test_a_broken_tree_fails_the_probe_with_its_node_and_cause() {
	local number=0 message said wrong=

	unplug
	dmesg -C
	dmesg --console-level crit
	while IFS='|' read -r _ message; do
		[ -n "$message" ] || continue
		apply_overlay broken-$((++number))
		[ ! -e $DRIVER/gameboard ] || wrong+=" It was bound in spite of '$message'."
		remove_overlays
		said=$(dmesg -c)
		[[ $said == *"/gameboard"*"$message"* ]] || wrong+=" No '$message' in '$said'."
		[[ $said != *"input: "* ]] || wrong+=" A device was registered: $said."
		[[ $said != *"memory leak"* ]] || wrong+=" A node was leaked: $said."
	done <broken-boards.list
	dmesg --console-level warn
	expect_equal "$wrong" ""
	((number)) || fail "the list is empty"

	# No failure has kept a line.
	plug gameboard
}

test_a_probe_that_defers_shows_nothing_meanwhile() {
	unplug
	dmesg -C
	watch
	apply_overlay deferred
	expect_match "$(</sys/kernel/debug/devices_deferred)" \
		'/gameboard/speaker: gpios.0. is waiting for its controller, or is past its last line'
	expect_equal "$(changes | awk -v lamp="${LAMP_PINS[0]}" '$2 == lamp')" ""
	expect_status 1 grep input: < <(dmesg)
}

test_the_minimal_board_has_four_buttons_and_four_lamps() {
	local parts

	plug gameboard-minimal
	parts=$(cd $BOARD && echo button* leds/* input/* digit[s])
	expect_match "$parts" '^(button[0-3] ){4}(leds/gameboard:[a-z]+:lamp-[0-3] ){4}input/input[0-9]+ digit\[s\]$'
}

# The rest belongs to the driver core, and to the input and LED classes.
our_files() {
	find $BOARD \( -name input -o -name leds -o -name power \) -prune -o -type f -printf '%P %m\n' |
		grep -vE '(^|/)(uevent|modalias|driver_override) ' | sed -E 's/^(button|relay)[0-9]*/\1<N>/'
}

test_the_abi_file_lists_exactly_the_files_in_sysfs_with_their_modes() {
	plug_modules coin relay0
	awk 'BEGIN { modes["(RO)"] = 444; modes["(RW)"] = 644; modes["(WO)"] = 200 }
		/^What:/ { sub(/.*<device>\//, ""); names[count++] = $0 }
		$1 in modes { while (count) print names[--count], modes[$1] }' \
		/sysfs-driver-gameboard | sort >"$scratch/documented"
	our_files | sort -u >"$scratch/found"
	grep -q message "$scratch/found"
	expect_equal "$(diff "$scratch/documented" "$scratch/found")" ""
}

test_the_stock_overlay_gives_the_same_keys_and_lamps() {
	modprobe gpio_keys
	unplug
	apply_overlay gameboard-stock
	eventually find_devices
	check_edges 30 0 1 2 3 < <(bounce-edges presses 1 2)
	expect_found presses=4 releases=4
	echo 1 >"${LAMPS[2]}/brightness"
	expect_equal "$(lamps)" 0010
}

run_tests
