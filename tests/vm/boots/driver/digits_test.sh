#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Static digits. Runs on lines that sleep too.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

# What the chain has shown since watch, with a comma after each latch.
latched() {
	changes | awk -v data="$1" -f /tests/vm/boots/driver/chain.awk | cut -c "-$2" | tr '\n' ,
}

test_text_and_points() {
	plug buzzer
	expect_equal "$(<$DIGITS/num_chars) $(<$DIGITS/scroll_step_ms) [$(<$DIGITS/message)]" "4 500 []"
	echo 0123 >$DIGITS/message
	expect_equal "$(<$RIG/chain)" "3f 06 5b 4f 00 00"
	printf '4.5..' >$DIGITS/message
	expect_equal "$(<$RIG/chain)" "e6 ed 80 00 00 00"
	expect_equal "$(<$DIGITS/message) $(<$DIGITS/segments)" "4.5.. e6 ed 80 00"
	printf '  -7\r\n' >$DIGITS/message
	expect_equal "$(digits)" "  -7"
	echo >$DIGITS/message
	expect_equal "$(<$RIG/chain)" "00 00 00 00 00 00"
}

test_raw_segments_replace_the_message_and_spare_the_tally() {
	plug buzzer
	echo 1 >$TALLY-9/brightness
	echo scrolling >$DIGITS/message
	echo '01 80 Ff 49' >$DIGITS/segments
	sleep 1.2
	expect_equal "$(<$RIG/chain) [$(<$DIGITS/message)]" "01 80 ff 49 00 02 []"
}

test_a_long_message_scrolls_round_and_can_be_stopped() {
	local stopped

	plug buzzer
	echo 200 >$DIGITS/scroll_step_ms
	watch
	echo 1.2345 >$DIGITS/message
	sleep 1.5
	echo 0 >$DIGITS/scroll_step_ms
	expect_match "$(latched 0 11)" \
		'^86 5b 4f 66,5b 4f 66 6d,4f 66 6d 86,66 6d 86 5b,6d 86 5b 4f,86 5b 4f 66,'
	sleep 2
	expect_no_change

	stopped=$(<$RIG/chain)
	echo 1000 >$DIGITS/scroll_step_ms
	sleep 0.5
	expect_equal "$(<$RIG/chain)" "$stopped"
	sleep 1
	[ "$(<$RIG/chain)" != "$stopped" ] || fail "it did not scroll on"
}

test_a_message_that_fits_stands_still() {
	plug buzzer
	echo 1.2.3.4. >$DIGITS/message
	watch
	sleep 2
	expect_no_change
}

test_eight_digits_of_common_anode_take_one_latch() {
	plug eight-digits
	expect_equal "$(<$DIGITS/num_chars)" 8
	watch
	echo 0123456.8 >$DIGITS/message
	unplug
	expect_equal "$(latched 1 99)" "c0 f9 a4 b0 99 92 02 80,ff ff ff ff ff ff ff ff,"
}

test_one_digit_without_a_point_on_its_own_pins() {
	plug odd-outputs
	expect_equal "$(<$DIGITS/num_chars) $(levels 43 7)" "1 1111111"
	echo 2. >$DIGITS/message
	expect_equal "$(levels 43 7) $(<$DIGITS/segments)" "0010010 5b"
}

run_tests
