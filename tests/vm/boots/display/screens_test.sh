#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# One daemon runs throughout, while screens and cards come and go. /tmp/game.png is a game of
# Arkanoid whose paddle has been moved, so the same picture later means the same game.
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

FAKE_DRM=/sys/devices/platform/fake-drm
DRIVER=/sys/bus/platform/drivers/fake-drm
timeout_s=10
CABINET=(org.gameboard.Cabinet1 /org/gameboard/Cabinet1 org.gameboard.Cabinet1)
SETTINGS=/tmp/gameboard.conf

after_failure() {
	screen_health
	tail /tmp/log
}

screen_health() {
	[[ $(busctl get-property "${CABINET[@]}" Health 2>&1) =~ \"screen\"\ \"([a-z]+)\"\ \"([^\"]*) ]] &&
		echo "${BASH_REMATCH[1]}: ${BASH_REMATCH[2]}"
}

# says GLOB
says() {
	# shellcheck disable=SC2053
	[[ $(screen_health) == $1 ]] || ! sleep "${pause_s:-0.5}"
}

plug() {
	echo "$*" >$FAKE_DRM/plug
}

card_name() {
	local cards=("$FAKE_DRM"/drm/card*)

	echo "${cards[0]##*/}"
}

# shows_png FILE [DEGREES]
shows_png() {
	screen-shows "/dev/dri/$(card_name)" "$1" "${2:-0}" || ! sleep 1
}

# The screen's own pixels are those of a screenshot, which is drawn apart from them.
expect_whole_picture() {
	gameboardctl screenshot "$scratch/screen.png"
	eventually shows_png "$scratch/screen.png" "$@"
}

flips() {
	echo "$(<$FAKE_DRM/flips)"
}

expect_frames_to_flow() {
	local before

	before=$(flips)
	gameboardctl message --seconds 1 "$RANDOM"
	eventually flipped_since "$before"
	sleep 2
}

flipped_since() {
	(($(flips) > $1))
}

console_is_shown() {
	[[ $(<"/sys/kernel/debug/dri/fake-drm/state") == *'allocated by = [fbcon]'* ]]
}

configure() {
	printf '%s\n' 'idle_seconds = 0' "$@" >$SETTINGS
	[ ! -e /tmp/pid ] || kill -HUP "$(</tmp/pid)"
}

start_daemon() {
	STATE_DIRECTORY=/tmp WATCHDOG_USEC=20000000 gameboardd --config $SETTINGS 2>>/tmp/log &
	echo $! >/tmp/pid
}

has_ended() {
	! kill -0 "$1" 2>/dev/null
}

test_it_plays_with_no_card_at_all() {
	start_ticking
	mkdir /run/dbus
	systemd-sysusers 2>/dev/null
	/usr/lib/systemd/systemd-udevd --daemon 2>/dev/null
	dbus-daemon --system --fork
	configure
	start_daemon
	timeout_s=60 eventually says 'missing: there is no display card'
	gameboardctl start snake
}

test_a_card_that_only_renders_and_an_unplugged_one_are_passed_over() {
	modprobe vgem
	udevadm control --stop-exec-queue
	modprobe vkms
	echo off >/sys/class/drm/card1-Virtual-1/status
	udevadm control --start-exec-queue
	modprobe fake-drm
	eventually says 'missing: no screen is plugged into Virtual-1, Composite-1, *HDMI-A-1, HDMI-A-2'
}

test_a_screen_that_comes_a_minute_late_gets_a_picture() {
	stop_ticking
	sleep 60
	gameboardctl start arkanoid
	gameboardctl press left
	sleep 1
	plug HDMI-A-1 800 600 60
	eventually says 'ok: HDMI-A-1 on /dev/dri/card2, 800x600 at 60 Hz'
	gameboardctl screenshot /tmp/game.png
	eventually shows_png /tmp/game.png
}

test_text_on_the_console_does_not_show_through() {
	printf '\e[?25h\e[41m\e[2Jlogin: ' >/dev/tty1
	sleep 1
	shows_png /tmp/game.png
	! console_is_shown || fail "the console is on the screen"
}

cue_was_recorded() {
	gameboardctl recordings last | grep ' shown$' >/dev/null
}

test_with_no_lamps_a_reaction_is_timed_from_the_frame() {
	gameboardctl start simon reaction
	sleep 5
	eventually cue_was_recorded
	gameboardctl start arkanoid
	gameboardctl press left
	sleep 1
	gameboardctl screenshot /tmp/game.png
}

test_the_game_goes_on_when_the_screen_is_swapped_for_another_size() {
	plug HDMI-A-1 1024 576 50
	eventually says 'ok: HDMI-A-1 * 1024x576 at 50 Hz'
	expect_whole_picture

	plug HDMI-A-1
	eventually says 'missing: no screen is plugged into *'
	plug HDMI-A-1 800 600 75
	eventually says 'ok: HDMI-A-1 * 800x600 at 75 Hz'
	eventually shows_png /tmp/game.png
}

modesets() {
	echo "$(<$FAKE_DRM/modesets)"
}

test_another_screen_with_the_same_modes_gets_a_modeset_and_the_same_one_none() {
	local before

	before=$(modesets)
	plug HDMI-A-1 800 600 75
	sleep 1
	expect_equal "$(modesets)" "$before"
	plug HDMI-A-1 800 600 75 dvi
	eventually shows $((before + 1)) modesets
	plug HDMI-A-1
	eventually says 'missing: *'
	plug HDMI-A-1 800 600 75
	eventually shows $((before + 2)) modesets
}

test_a_failed_link_is_retrained() {
	local before

	before=$(modesets)
	echo 1 >$FAKE_DRM/link_failed
	eventually shows $((before + 1)) modesets
	expect_equal "$(<$FAKE_DRM/link_failed)" 0
	eventually shows_png /tmp/game.png
}

test_a_portrait_panel_with_a_padded_pitch_and_margins() {
	configure 'rotation = 90' 'margins = 5'
	plug HDMI-A-1 1366 768 60
	eventually says 'ok: * 1366x768 at 60 Hz'
	expect_whole_picture 90
	configure
}

test_a_mode_that_the_card_refuses_gives_way_to_the_next() {
	plug HDMI-A-1 2560 1440 60
	eventually says 'ok: HDMI-A-1 * 640x480 at 60 Hz'
}

screenshot_size() {
	gameboardctl screenshot "$scratch/screen.png"
	od -An -j16 -N8 -tu4 --endian=big "$scratch/screen.png" | xargs
}

# At 5:4 this mode has square pixels, as a screenshot always has.
test_composite_is_4_to_3_unless_the_settings_say_otherwise() {
	plug Composite-1 720 576 50
	plug HDMI-A-1
	eventually says 'ok: Composite-1 * 720x576 at 50 Hz'
	expect_equal "$(screenshot_size)" '720 540'
	configure 'aspect_ratio = 5:4'
	eventually shows '720 576' screenshot_size
	expect_whole_picture
	configure
}

test_a_sure_screen_beats_vga_which_beats_composite() {
	plug VGA-1 800 600 60
	eventually says 'ok: VGA-1 *'
	eventually shows_png /tmp/game.png
	plug DPI-1 800 480 60
	eventually says 'ok: DPI-1 * 800x480 *'
}

test_the_settings_choose_a_connector_and_a_mode() {
	configure 'connector = vga-1' 'mode = 640x480'
	eventually says 'ok: VGA-1 * 640x480 at 60 Hz'
	configure 'connector = vga-1' 'mode = 1280x720'
	eventually says 'ok: VGA-1 * 800x600 at 60 Hz; the mode in the settings cannot be had'
	configure 'connector = HDMI-A-2'
	eventually says 'missing: no screen is plugged into HDMI-A-2; the connectors are *VGA-1*'
	plug Composite-1
	plug VGA-1
	plug DPI-1
	configure
}

test_a_card_that_goes_and_comes_back_is_taken_once_its_holder_lets_go() {
	plug HDMI-A-1 800 600 60
	eventually says 'ok: HDMI-A-1 *'
	echo fake-drm >$DRIVER/unbind
	eventually says 'missing: no screen is plugged into Virtual-1'

	udevadm control --stop-exec-queue
	echo fake-drm >$DRIVER/bind
	exec 5<>"/dev/dri/$(card_name)"
	plug HDMI-A-1 800 600 60
	udevadm control --start-exec-queue
	eventually says 'missing: another program holds /dev/dri/card?'
	exec 5<&-
	eventually says 'ok: HDMI-A-1 *'
	eventually shows_png /tmp/game.png
}

test_a_flip_that_never_completes_is_cured_by_starting_over() {
	echo 1 >$FAKE_DRM/stall
	gameboardctl message --seconds 1 stalled
	eventually says 'faulty: HDMI-A-1 on *: a page flip never completed'
	pause_s=10 timeout_s=300 eventually says 'ok: HDMI-A-1 *'
	expect_frames_to_flow
	shows_png /tmp/game.png
	expect_status 1 grep 'watchdog goes unfed' /tmp/log
}

test_the_screen_is_off_while_the_cabinet_sleeps() {
	local power before

	power=/sys/class/drm/$(card_name)-HDMI-A-1/dpms
	gameboardctl sleep
	eventually shows Off cat "$power"
	before=$(flips)
	sleep 10
	expect_equal "$(flips)" "$before"

	plug HDMI-A-1 640 480 60
	eventually says 'ok: * 640x480 *'
	expect_equal "$(<"$power")" Off
	gameboardctl start snake
	eventually shows On cat "$power"
	expect_whole_picture
}

starved() {
	grep -q 'screen has stopped taking frames' /tmp/log || ! sleep 10
}

test_a_card_that_stays_stalled_is_left_to_the_watchdog() {
	echo 2 >$FAKE_DRM/stall
	gameboardctl message --seconds 1 stalled
	timeout_s=300 eventually starved
	echo 0 >$FAKE_DRM/stall
	pause_s=10 timeout_s=300 eventually says 'ok: HDMI-A-1 *'
	expect_frames_to_flow
}

test_the_console_comes_back_on_exit() {
	kill "$(</tmp/pid)"
	eventually has_ended "$(</tmp/pid)"
	eventually console_is_shown
}

run_tests
