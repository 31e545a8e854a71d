# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Helpers that work the cabinet's menus and games through its pins alone.

# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

timeout_s=10
BACK=1 NEXT=2 CONFIRM=3

after_failure() {
	echo "# lamps $(lamps), tally $(tally), digits '$(digits)', LCD '$(lcd)'"
	journalctl --unit gameboard --lines 15 --no-pager | sed 's/^/# /'
	exit 1
}

lcd() {
	sed 's/^ *//; s/ *$//' $RIG/lcd_8x2
}

wake() {
	eventually shows 'Press any button' lcd
	tap $BACK
	eventually differs 'Press any button' lcd
	sleep 0.2
}

# The first press may do no more than answer "Still there?". The LCD's repair blanks it for some
# milliseconds, so a title that is missed is looked for again on the next round.
go_round_to() {
	local title

	for _ in {1..24}; do
		tap $NEXT
		sleep 0.3
		title=$(lcd)
		[ "$title" != "$1" ] || break
	done
	expect_equal "$title" "$1"
	tap $CONFIRM
}

# From the menu to the how-to-play card of a game's classic mode.
choose() {
	go_round_to "$1"
	go_round_to Classic
	eventually shows 0001 lamps
}

# win_simon FILE: from attract, with no reset. The sequence goes into the file.
win_simon() {
	wake
	choose Simon
	start_simon_player 10 >"$1"
	tap $CONFIRM
	wait $!
}

differs() {
	! shows "$@"
}

reset() {
	flip reset on
	sleep 0.1
	flip reset off
	sleep 0.1
}

hold_all_four() {
	local button

	for button in {0..3}; do press "$button"; done
	sleep 2.2
	for button in {0..3}; do release "$button"; done
}

# Back to the menu, keeping the game's recording as played-GAME.rec.
end_game() {
	gameboardctl attract
	eventually recorded "$1"
	wake
}

recorded() {
	gameboardctl recordings last >"/share/played-$1.rec" 2>/dev/null &&
		grep -qx "game $1" "/share/played-$1.rec" && grep -q ' end$' "/share/played-$1.rec"
}

# played GAME JQ-FILTER: asks about the trace of what was kept.
played() {
	gameboardctl replay --trace "/share/played-$1.rec" | tee "/share/played-$1.rec.trace" |
		jq -cs "$2"
}
