#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

unset DISPLAY WAYLAND_DISPLAY
export SDL_AUDIODRIVER=dummy

# One game alone, so that two presses start it.
prepare() {
	echo 'games = snake:classic' >"$scratch/conf"
	sim=(gameboard-sim --config "$scratch/conf" --state "$scratch/state")
}

recorded_inputs() {
	sed -n 's/^[0-9]* \(press\|switch\) //p' "$scratch"/state/recordings/*.rec | xargs
}

test_with_no_display_or_terminal_it_plays_itself() {
	prepare
	expect_status 0 "${sim[@]}" --png "$scratch/demo.png"
	expect_match "$output" 'played Snake .*won, score 50'
	expect_match "$(head -c 4 "$scratch/demo.png")" PNG
	expect_status 1 "${sim[@]}" --window
	expect_status 1 "${sim[@]}" --terminal
	expect_status 2 "${sim[@]}" extra
	expect_status 2 "${sim[@]}" --png "$scratch/demo.png" --state ''
}

test_it_plays_itself_as_well_on_a_cabinet_with_one_button() {
	prepare
	echo 'one_button = on' >>"$scratch/conf"
	expect_status 0 "${sim[@]}" --png "$scratch/demo.png"
	expect_match "$output" 'played Snake .*won, score 50'
}

to_a_full_disk() {
	"$@" >/dev/full
}

test_output_that_cannot_be_written_is_a_failure() {
	prepare
	expect_status 1 to_a_full_disk "${sim[@]}" --version
	expect_status 1 to_a_full_disk "${sim[@]}" --png "$scratch/demo.png"
	expect_match "$errors" 'cannot write the output'
}

# type_until KEYS TEXT: what the terminal then shows.
type_until() {
	printf %s "$1" >&5
	eventually grep -qa "$2" "$scratch/screen"
}

in_a_terminal() {
	TERM=xterm-256color exec script -qefc "stty rows 30 cols 100; ${sim[*]}" "$scratch/screen" \
		<"$scratch/keys" >/dev/null
}

test_it_is_played_in_a_terminal() {
	prepare
	mkfifo "$scratch/keys"
	touch "$scratch/screen"
	background in_a_terminal
	exec 5>"$scratch/keys"
	type_until '' 'reset off'
	type_until 1 'leave'
	# The heading is white, which is 231 of the terminal's 256 colours.
	eventually grep -qaP '38;5;231m(\e\[[0-9;]*m)*How' "$scratch/screen"
	type_until 4 'GOAL'
	type_until $'\eOA' 'OVER'
	printf rq >&5
	wait $!
	expect_match "$(cat "$scratch"/state/recordings/*1-*.rec)" 'press 1'
}

test_a_key_inserts_a_coin_and_the_meter_counts_it() {
	prepare
	printf '%s\n' 'price = 50' 'on_coin = relay1' 'coin_ms = 60000' >>"$scratch/conf"
	sim+=(--lcd 20x4)
	mkfifo "$scratch/keys"
	touch "$scratch/screen"
	background in_a_terminal
	exec 5>"$scratch/keys"
	type_until '' 'reset off'
	type_until 5 '\*relay1\*'
	printf q >&5
	wait $!
}

test_it_reloads_when_a_file_changes() {
	prepare
	mkdir "$scratch/theme"
	touch "$scratch/screen" "$scratch/theme/theme.conf"
	echo "theme = $scratch/theme" >>"$scratch/conf"
	mkfifo "$scratch/keys"
	background in_a_terminal
	exec 5>"$scratch/keys"
	type_until '' 'reset off'
	printf '[colours]\ntext = purplish\n' >"$scratch/theme/theme.conf"
	type_until '' 'theme.conf:2'
	# Pure magenta is 201 of the terminal's 256 colours.
	printf '[colours]\nfield = #ff00ff\n' >"$scratch/theme/theme.conf"
	type_until '' '8;5;201m'
	printf q >&5
	wait $!
}

test_it_is_played_in_a_window_by_keyboard_and_mouse() {
	local window

	prepare
	# A reset, each time that xdotool leaves, would drop the simulator as it connects.
	background Xvfb -noreset -displayfd 5 -nolisten tcp -screen 0 1200x900x24 \
		5>"$scratch/display" 2>/dev/null
	eventually test -s "$scratch/display"
	export DISPLAY
	DISPLAY=:$(<"$scratch/display")
	# The desktop's libraries keep memory that they never give back.
	ASAN_OPTIONS=detect_leaks=0 background "${sim[@]}"
	window=$(eventually xdotool search --onlyvisible --name gameboard)
	eventually test -e "$scratch/state/gameboard.db"

	xdotool mousemove --window "$window" 500 300 windowfocus --sync "$window" key 1 Down Right
	# The blue button, and then the start switch.
	xdotool mousemove --window "$window" 663 710 click 1 mousemove --window "$window" 841 700 click 1
	xdotool key q
	wait $!
	expect_equal "$(recorded_inputs)" '2 3 start off'
}

run_tests
