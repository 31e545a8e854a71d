#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The README's two commands, with no compiler or library installed beforehand.
# shellcheck source=tests/packages/lib.sh
. /tests/packages/lib.sh

test_make_run_installs_builds_and_plays_a_demonstration() {
	clone
	logged as_builder 'make run'
	expect_output 'Installing, through sudo: .*libsystemd-dev'
	expect_output 'played Snake .* score [1-9]'
	expect_equal "$(head -c 4 $CLONE/build/demo.png | tail -c 3)" PNG
}

test_make_check_passes() {
	logged as_builder 'make check'
	expect_output '^ *[0-9]+ passed, 0 failed, 0 skipped'
}

test_the_clone_is_left_clean() {
	expect_equal "$(as_builder 'git status --porcelain')" ''
}

run_tests
