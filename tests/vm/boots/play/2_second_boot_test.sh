#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/play/visit.sh
. /this-boot/visit.sh

[ "${boot_number:?}" = 2 ] || exit 0

test_the_first_boots_win_is_still_there() {
	eventually shows 'Press any button' lcd
	expect_match "$(gameboardctl scores --csv)" 'simon,classic,.*,10,'
}

test_another_cold_boot_gives_another_sequence() {
	flip screen off
	win_simon /share/sequence-2
	expect_match "$(</share/sequence-1)$(</share/sequence-2)" '^[0-3]{20}$'
	! cmp -s /share/sequence-{1,2} || fail "both were $(</share/sequence-2)"
}

test_make_run_plays_on_the_board_once_the_service_has_let_go() {
	local daemon

	ln -s /usr/bin/gameboardd "$scratch"
	expect_status 1 /share/run "$scratch"
	expect_match "$errors" 'systemctl stop gameboard'
	systemctl stop gameboard
	eventually shows '' lcd

	/share/run "$scratch" >/dev/null 2>&1 &
	daemon=$!
	wake
	kill $daemon
	wait $daemon
}

run_tests
