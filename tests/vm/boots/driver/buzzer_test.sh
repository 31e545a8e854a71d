#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Runs on lines that sleep too.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

test_a_buzzer_gets_a_steady_level_until_its_client_is_killed() {
	plug odd-outputs
	(exec 7>"$speaker" && tone 440 && exec sleep 60) &
	eventually shows 1 level $SPEAKER_PIN
	watch
	sleep 1
	expect_no_change
	kill -KILL $!
	wait $! 2>/dev/null || true
	sleep 0.1
	expect_equal "$(level $SPEAKER_PIN)" 0
}

run_tests
