#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/boots/play/visit.sh
. /this-boot/visit.sh

[ "${boot_number:?}" = 1 ] || exit 0

test_a_player_who_has_only_the_pins_wins_simon() {
	win_simon /share/sequence-1
	eventually shows 1111111111 tally
	expect_equal "$(digits)" 9ood
}

test_after_a_reset_a_wrong_press_shows_the_right_lamp_and_lose() {
	local right wrong=0

	flip reset on
	eventually shows 0000000000 tally
	expect_equal "$(digits)$(lamps)" '    0000'
	flip reset off
	eventually differs 0000 lamps
	right=$(lamps)
	eventually shows 0000 lamps
	[ "$right" != 1000 ] || wrong=1

	press $wrong
	eventually shows Lo5E digits
	expect_equal "$(lamps)" "$right"
	release $wrong
	eventually shows 0000 lamps
	end_game simon
	expect_equal "$(played simon '.[-1].state')" '"lost"'
}

capture() {
	qmp screendump "{\"filename\": \"$1.png\", \"format\": \"png\"}"
}

# One turn away, and where the banner of a pause will not hide it.
apple_is_handy() {
	reset
	capture snake-ready
	read -r x y < <(picture apple /share/snake-ready.png) && ((x > 4 && y < 4))
}

test_snake_steered_by_pins_eats_an_apple() {
	local move_us=200000 lead_us=100000 x y

	choose Snake
	tap $CONFIRM
	start_ticking
	for _ in {1..200}; do apple_is_handy && break; done
	expect_match "$(picture snake /share/snake-ready.png)" '3 8'
	drive "${BUTTON_PINS[2]}" 0 $lead_us
	drive "${BUTTON_PINS[2]}" open $((lead_us + 50000))
	drive "${BUTTON_PINS[1]}" 0 $((lead_us + (x - 4) * move_us + 50000))
	drive "${BUTTON_PINS[1]}" open $((lead_us + (x - 4) * move_us + 100000))
	drive "${SWITCH_PINS[start]}" 0 $((lead_us + (x - 4 + 8 - y) * move_us + 130000))
	sleep $((3 + (x - 4 + 8 - y) * move_us / 1000000))
	expect_equal "$(digits)" '   1'

	capture snake-fed
	expect_match "$(picture snake /share/snake-fed.png)" "$x $((y + 1))"
	[ "$(picture apple /share/snake-fed.png)" != "$x $y" ] || fail "the apple is still there"
	end_game snake
	flip start on
	expect_equal "$(played snake 'map(select(.score == 1))[0].snake[0]')" "[$x,$y]"
	gameboardctl replay /share/played-snake.rec --png /share/snake-replayed.png
	stop_ticking
	expect_equal "$(picture differences /share/snake-{fed,replayed}.png)" 0
}

has_scored() {
	[[ $(digits) == *[1-9]* ]]
}

test_arkanoid_is_played_through_pins() {
	choose Arkanoid
	tap $CONFIRM
	eventually shows 1110000000 tally
	tap 0
	tap 1
	sleep 1.5
	eventually has_scored
	hold_all_four
	eventually shows Arkanoid lcd
	eventually recorded arkanoid
	expect_equal "$(played arkanoid '[(map(.paddle) | min < 320), any(.score > 0)]')" '[true,true]'
}

sidestep() {
	tap 2
	tap 0
}

shoots_one_down() {
	[ "$(tally)" != 0000000000 ] || { reset && sidestep; }
	tap 3
	has_scored
}

test_fly_and_shoot_is_played_through_pins() {
	choose 'Fly and Shoot'
	tap $CONFIRM
	sidestep
	tap 1
	timeout_s=60 eventually shoots_one_down
	end_game flyshoot
	expect_equal "$(played flyshoot '[any(.velocity == 1), any(.score > 0)]')" '[true,true]'
}

test_a_reaction_is_timed_from_the_lamps_to_the_pin() {
	gameboardctl start simon reaction
	eventually shows 1111 lamps
	sleep 0.2
	tap 0
	end_game simon
	expect_equal "$(awk '$2 == "shown" { from = $1 } $2 == "press" { print int(($1 - from + 500) / 1000) }' \
		/share/played-simon.rec)" "$(played simon '.[-1].reaction_ms')"
}

test_the_kept_recordings_replay_here_too() {
	local recording

	for recording in /tests/recordings/*.rec; do
		gameboardctl replay --trace "$recording" >"/share/${recording##*/}.trace"
	done
}

run_tests
