#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# What every program and subcommand has in common.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

# expect_manners PROGRAM [COMMAND]
expect_manners() {
	expect_status 0 "$@" --help
	expect_match "$errors$output" "^Usage: $*"
	expect_status 0 "$@" --version
	expect_match "$errors$output" "^$1 [0-9]+\.[0-9]+\.[0-9]+$"
	expect_status 2 "$@" --no-such-option
	expect_match "$output:$errors" "^:.*$* --help"
}

test_every_program_has_help_a_version_and_status_2() {
	local program

	for program in gameboardd gameboardctl gameboard-sim gameboard-bridge; do
		expect_manners $program
		expect_status 2 $program stray
	done
	expect_status 2 gameboardctl
	expect_status 1 sh -c 'gameboardd --help >/dev/full'
	expect_status 1 sh -c 'gameboardctl --help >/dev/full'
}

test_every_subcommand_has_them_too() {
	local command commands

	mapfile -t commands < <(gameboardctl --help | sed -n 's/^  \([-a-z]*\) .*/\1/p')
	expect_match "${commands[*]}" '^status .* debounce'
	for command in "${commands[@]}"; do
		expect_manners gameboardctl "$command"
	done
}

# on_a_terminal ARGUMENT...: what gameboardctl sends to one, from either stream.
on_a_terminal() {
	SHELL=$BASH script --quiet --command "gameboardctl ${*@Q}" /dev/null </dev/null || true
}

expect_spelt_out() {
	[[ $1 != *$'\e'* ]] || fail "line ${BASH_LINENO[0]}: an escape got through: ${1@Q}"
	expect_match "$1" '(\\x1b|\?)\[2J'
}

test_no_argument_and_no_file_can_steer_the_terminal() {
	local command escape=$'\e[2J'

	cd "$scratch"
	expect_spelt_out "$(on_a_terminal "$escape")"
	for command in $(gameboardctl --help | sed -n 's/^  \([-a-z]*\) .*/\1/p'); do
		expect_spelt_out "$(on_a_terminal "$command" "--$escape")"
	done
	echo "game $escape" >"$escape.txt"
	for command in replay debounce; do
		expect_spelt_out "$(on_a_terminal $command "$escape.txt")"
		expect_spelt_out "$(gameboardctl $command "$escape.missing" 2>&1 || true)"
	done
}

test_setup_spells_out_what_it_and_systemctl_quote() {
	local root=$scratch/$'\e[2J'

	mkdir -p "$root"/{boot/firmware,etc/systemd/system}
	printf '[Install]\nWantedBy=multi-user.target\n' >"$root/etc/systemd/system/gameboard.service"
	printf '[pi4\e[2J]\ndtoverlay=gameboard\n' >"$root/boot/firmware/config.txt"
	expect_spelt_out "$(on_a_terminal setup --root "$root")"
	expect_status 0 gameboardctl setup --root "$root" --undo
	expect_spelt_out "$output$errors"
	expect_match "$output" 'only under \[pi4\\x1b'
}

run_tests
