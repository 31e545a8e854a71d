#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The section [coins], through gameboardd --check-config.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

check() {
	printf '%s\n' "levels = $scratch" '[coins]' "$@" >"$scratch/.conf"
	"$BUILD/gameboardd" --check-config --config "$scratch/.conf"
}

test_play_is_free_by_default() {
	expect_match "$(check)" $'\nprice = 0\n'
}

test_an_amount_that_could_be_misread_is_refused() {
	local price

	for price in 0.50 0,50 1.000 50p '€1' -1; do
		expect_status 1 check "price = $price"
		expect_match "$errors" ':3: price: .*0.50 is 50'
	done
	expect_status 1 check 'pulse_value = 0'
	expect_status 1 check 'currency = EUR'
	expect_match "$errors" ':3: currency: .*how zero is written'
	expect_match "$(check 'currency = 0,00 €  # euros')" $'\ncurrency = 0,00 €\n'
}

run_tests
