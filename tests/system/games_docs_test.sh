#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The listings in the pages about games work as they are printed.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

TOP=$(dirname "$0")/../..

# listing PAGE LANGUAGE NUMBER
listing() {
	awk -v fence="\`\`\`$2" -v wanted="$3" '
		/^```/ { inside = $0 == fence && ++count == wanted; next }
		inside' "$TOP/docs/$1"
}

test_the_example_game_compiles_and_passes_its_test() {
	listing adding-a-game.md c 1 >"$scratch/catch.c"
	listing adding-a-game.md c 2 >"$scratch/catch_test.c"
	"${CC:-cc}" -std=gnu11 -D_GNU_SOURCE -Wall -Wextra -Wno-unused-parameter -Werror \
		-Wno-missing-field-initializers -iquote "$TOP/daemon" -iquote "$TOP" -o "$scratch/catch_test" "$scratch"/*.c \
		"$TOP"/daemon/{core,games/common}/*.c "$TOP"/daemon/util/{fuzzy_match,utf8}.c \
		"$TOP/tests/support/gameplay.c" -lcmocka
	expect_status 0 "$scratch/catch_test"
	expect_match "$output" 'ok 2 - the_automatic_player'
}

test_the_example_level_plays() {
	{
		printf '%s\n' 'gameboard-recording 1' 'game arkanoid' level
		listing games.md text 1
		printf '%s\n' endlevel '1000 end'
	} >"$scratch/level.rec"
	expect_match "$("$BUILD/gameboardctl" replay "$scratch/level.rec" --trace)" '"blocks":22,'
}

run_tests
