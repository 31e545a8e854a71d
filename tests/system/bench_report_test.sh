#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The benchmark's table and JSON, from made-up figures. Nothing is timed here.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

REPORT=$(dirname "$0")/../../tools/bench/report

test_it_judges_each_target_and_leaves_out_what_was_not_measured() {
	printf '%s\n' 'frame_vs_pixman 2' 'particles_vs_pixman 2.99' 'frame_us_snake 1234.5' \
		'pixman_frame_us_snake 3e-02' >"$scratch/figures"
	expect_status 0 "$REPORT" "$scratch/figures" "$scratch/json"
	expect_match "$output" 'frame_vs_pixman +2 +>= 2 +met'
	expect_match "$output" 'particles_vs_pixman +2.99 +>= 3 +MISSED'
	expect_match "$output" 'frame_us_snake +1230 +0.03 pixman'
	[[ $output != *press_vs_tuned_keys* ]] || fail "a row without a figure: $output"
	expect_equal "$(jq -c . "$scratch/json")" \
		'{"frame_us_snake":1234.5,"frame_vs_pixman":2,"particles_vs_pixman":2.99,"pixman_frame_us_snake":0.03}'
}

run_tests
