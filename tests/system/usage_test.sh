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

	for program in gameboardd gameboardctl gameboard-sim; do
		expect_manners $program
		expect_status 2 $program stray
	done
	expect_status 2 gameboardctl
	expect_status 1 sh -c 'gameboardd --help >/dev/full'
	expect_status 1 sh -c 'gameboardctl --help >/dev/full'
}

test_every_subcommand_has_them_too() {
	local command commands

	mapfile -t commands < <(gameboardctl --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
	expect_match "${commands[*]}" '^status .* debounce'
	for command in "${commands[@]}"; do
		expect_manners gameboardctl "$command"
	done
}

run_tests
