#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

PATH=$BUILD:$PATH

# The third press drops out for 11 ms, and the second noise is a pulse of 300 us.
write_edges() {
	printf '%s\n' 'press 0' 'press 0 100000 150000' 'press 0 1000000 12000000' \
		'release 0' 'release 0 600000 1100000' 'noise 0 5000' 'noise 0 300000' >"$scratch/e"
}

figures() {
	gameboardctl debounce --json "$@" | jq -c '[.actuations, .missed, .with_extra_events,
		.noise_events, .press_median_us, .release_median_us]'
}

test_it_counts_events_and_gives_the_medians() {
	write_edges
	expect_equal "$(figures "$scratch/e")" '[5,0,1,2,200,10550]'
	expect_equal "$(figures - --press-us 400 --release-us 15000 <"$scratch/e")" '[5,0,0,0,400,15550]'
}

test_a_person_gets_the_same_figures() {
	write_edges
	expect_status 0 gameboardctl debounce "$scratch/e"
	expect_match "$output" 'With extra events +1.Events from noise +2.Median to a press +200 us'
}

test_with_tune_a_worn_contact_is_cured_unless_its_time_is_given() {
	local fields='[.release_us, .with_extra_events, .missed]'

	for _ in {1..10}; do
		printf '%s\n' 'press 0 30000000 50000000' 'release 0'
	done >"$scratch/e"
	expect_equal "$(gameboardctl debounce --json "$scratch/e" | jq -c "$fields")" '[10000,10,0]'
	expect_equal "$(gameboardctl debounce --json --tune "$scratch/e" | jq -c "$fields")" '[25000,2,0]'
	expect_equal "$(gameboardctl debounce --json --tune --release-us 5000 "$scratch/e" |
		jq -c "$fields")" '[5000,10,0]'
}

test_noise_alone_has_no_medians() {
	expect_equal "$(figures - <<<'noise 0 1')" '[0,0,0,0,null,null]'
}

test_a_bad_file_gives_its_place_and_no_figures() {
	expect_status 1 gameboardctl debounce - <<<$'press 0\nrelease 0 1'
	expect_match "$errors" '-:2: release needs an odd number of edges'
	expect_equal "$output" ''
	expect_status 1 gameboardctl debounce - <<<'# nothing'
	expect_match "$errors" 'no press, release or noise'
	expect_status 1 gameboardctl debounce "$scratch/absent"
	expect_match "$errors" 'absent: No such file'
}

test_a_wrong_call_gives_status_2() {
	expect_status 2 gameboardctl debounce
	expect_status 2 gameboardctl debounce - --press-us 5ms
	expect_match "$errors" "'5ms' is not a number of microseconds"
	expect_status 2 gameboardctl debounce - --release-us 1000001
}

run_tests
