#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# One daemon, while cards come and go. What is played into snd-aloop can be heard at its other end.
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

LOOPBACK=/sys/bus/platform/drivers/snd_aloop
FAKE_DRM=/sys/devices/platform/fake-drm
PI_SOUND=/sys/devices/platform/fake-pi-sound
TONES=(252 310 415 209)
timeout_s=10

after_failure() {
	tail -n 20 /tmp/daemon.log /proc/asound/cards /proc/asound/card*/pcm0p/sub0/status $PI_SOUND/playing | sed 's/^/# /'
	exit 1
}

reported() {
	[[ $(gameboardctl status 2>&1) =~ sound\ +$1 ]]
}

screen_is() {
	[[ $(gameboardctl status 2>&1) =~ screen\ +ok\ +HDMI[^,]*,\ $1 ]]
}

# stream CARD [PCM]: "closed", or its state and when it was started.
stream() {
	local -a words

	read -rd '' -a words <"/proc/asound/$1/${2:-pcm0p}/sub0/status" || true
	echo "${words[1]:-${words[0]}}${words[6]:+ ${words[6]}}"
}

running() {
	[[ $(stream "$@") == RUNNING* ]]
}

configure() {
	printf '%s\n' "$@" >/tmp/gameboard.conf
	kill -HUP "$daemon"
}

choose_device() {
	configure "device = $1"
}

plug() {
	echo "$*" >$FAKE_DRM/plug
}

# plays CARD: of the fake Pi's cards, only this one plays, and at the right pitch.
plays() {
	[ "$(<$PI_SOUND/playing)" = "$1" ]
}

jack_counts_are() {
	[ "$(<$PI_SOUND/jack)" = "$*" ]
}

# Its thread sleeps for half a second at a time, rather than for a period of 10 ms.
stream_rests() {
	local name file before

	for file in /proc/"$daemon"/task/*/status; do
		read -r _ name <"$file"
		[ "$name" != sound ] || break
	done
	[[ $(<"$file") =~ voluntary_ctxt_switches:.([0-9]+) ]]
	before=${BASH_REMATCH[1]}
	sleep 1
	[[ $(<"$file") =~ voluntary_ctxt_switches:.([0-9]+) ]]
	((BASH_REMATCH[1] - before < 5))
}

lamp_is_lit() {
	lit=$(lamps)
	[ "$lit" != 0000 ]
}

# expect_cue CARD PEAK [SLACK_MS]: Simon's first cue is heard there whole, at the pitch of its lamp.
expect_cue() {
	local hz ms peak clicks before

	listen "hw:$1,1" 1 >"$scratch/heard" &
	eventually running "$1" pcm1c
	gameboardctl start simon memory1
	eventually lamp_is_lit
	wait $!
	gameboardctl attract

	read -r hz ms peak clicks <"$scratch/heard"
	before=${lit%%1*}
	expect_equal "$hz Hz, $clicks clicks, peak $peak" "${TONES[${#before}]} Hz, 0 clicks, peak $2"
	((ms > 230 - ${3:-0} && ms < 275 + ${3:-0})) || fail "a cue of 250 ms was heard for $ms"
}

test_with_only_a_decoy_it_says_that_there_is_no_card() {
	timeout_s=300 eventually reported 'missing +no sound card'
	expect_equal "$(stream vc4hdmi)" closed
}

test_a_card_that_comes_later_is_found_behind_the_decoy() {
	modprobe snd-aloop enable=1,1 index=3,1 id=Front,Rear pcm_substreams=1,1
	eventually running Front
	reported 'ok +Front'
	expect_equal "$(stream Rear) $(stream vc4hdmi)" 'closed closed'
}

test_tones_arrive_without_clicks_at_the_chosen_volume() {
	gameboardctl volume 100
	expect_cue Front 16383
	gameboardctl volume 50
	expect_cue Front 4095
}

test_one_stream_runs_through_silence_tones_and_a_stall() {
	local started

	started=$(stream Front)
	sleep 2
	expect_cue Front 4095
	kill -STOP "$daemon"
	sleep 0.5
	kill -CONT "$daemon"
	expect_cue Front 4095
	expect_match "$started" '^RUNNING [0-9]'
	expect_equal "$(stream Front)" "$started"
}

test_a_resting_stream_runs_on_and_its_next_tone_is_whole() {
	local started

	started=$(stream Front)
	eventually stream_rests
	expect_cue Front 4095
	expect_equal "$(stream Front)" "$started"
	eventually stream_rests
}

test_the_card_is_closed_while_the_cabinet_sleeps() {
	gameboardctl sleep
	eventually shows closed stream Front
	gameboardctl wake
	eventually running Front
}

test_a_card_is_chosen_by_its_id() {
	choose_device rear
	eventually running Rear
	expect_equal "$(stream Front)" closed
	choose_device Side
	eventually reported "missing +no sound card is called 'Side'"
	expect_equal "$(stream Front) $(stream Rear)" 'closed closed'
}

test_a_busy_card_is_reported_and_taken_once_it_is_free() {
	exec 4>/dev/snd/pcmC1D0p
	choose_device Rear
	eventually reported 'faulty +cannot open Rear.*busy'
	exec 4>&-
	eventually reported 'ok +Rear'
	running Rear
}

# Unbinding waits until the daemon has let go of the card.
test_another_card_takes_over_from_one_that_is_pulled_out() {
	choose_device auto
	eventually running Front
	gameboardctl start snake
	echo snd_aloop.0 >$LOOPBACK/unbind
	eventually running Rear
	timeout_s=30 eventually stream_rests
	echo snd_aloop.1 >$LOOPBACK/unbind
	eventually reported 'missing +no sound card'
	expect_match "$(gameboardctl status --json)" '"game": ?"snake"'
}

test_the_same_card_is_chosen_after_the_numbers_are_shuffled() {
	modprobe -r snd-aloop snd-dummy
	modprobe snd-dummy index=1 id=vc4hdmi
	modprobe snd-aloop enable=1,1 index=0,2 id=Rear,Front pcm_substreams=1,1
	eventually running Front
	eventually shows closed stream Rear
	expect_cue Front 4095
}

# Each flip holds up the loop for longer than the sound card's buffer lasts.
test_slow_frames_do_not_starve_the_stream() {
	modprobe fake-drm
	plug HDMI-A-1 640 480 60
	eventually screen_is 640x480
	echo 60 >$FAKE_DRM/delay_ms
	expect_cue Front 4095 100
	echo 0 >$FAKE_DRM/delay_ms
}

test_hdmi_plays_although_the_default_device_is_redefined() {
	plug HDMI-A-1 800 600 60
	eventually screen_is 800x600
	modprobe fake-pi-sound
	eventually plays vc4hdmi0
	reported 'ok +vc4hdmi0'
	gameboardctl start snake
}

test_hdmi_gets_valid_frames_before_during_and_after_a_rest() {
	local started broken

	started=$(stream vc4hdmi0)
	gameboardctl attract
	broken=$(<$PI_SOUND/broken_blocks)
	eventually stream_rests
	sleep 3
	gameboardctl start simon memory1
	eventually lamp_is_lit
	! stream_rests || fail "a tone did not wake it"
	expect_equal "$(stream vc4hdmi0), $(<$PI_SOUND/broken_blocks)" "$started, $broken"
	gameboardctl start snake
}

test_hdmi_is_reopened_after_a_modeset() {
	configure 'mode = 640x480'
	eventually screen_is 640x480
	eventually plays vc4hdmi0
}

test_hdmi_follows_the_picture_to_the_other_port() {
	plug HDMI-A-2 640 480 60
	configure 'connector = HDMI-A-2'
	eventually plays vc4hdmi1
	plug HDMI-A-2
	configure
	eventually plays vc4hdmi0
}

test_hdmi_is_never_opened_while_its_port_is_off() {
	local jack_counts logged

	jack_counts=$(<$PI_SOUND/jack)
	logged=$(grep -ci sound /tmp/daemon.log)
	gameboardctl sleep
	eventually plays ''
	plug HDMI-A-1 640 480 60
	udevadm trigger --action=change --settle --subsystem-match=sound
	sleep 1
	gameboardctl start snake
	eventually plays vc4hdmi0
	expect_equal "$(<$PI_SOUND/dark_opens)" 0
	jack_counts_are "$jack_counts"
	expect_equal "$(grep -ci sound /tmp/daemon.log)" "$logged"
}

test_a_screen_without_speakers_gives_way_to_the_jack() {
	plug HDMI-A-1 640 480 60 dvi
	eventually plays Headphones
	plug HDMI-A-1 640 480 60 tv
	eventually plays vc4hdmi0
	plug HDMI-A-1 640 480 60 monitor
	eventually plays Headphones
	reported 'ok +Headphones'
}

test_the_jack_plays_on_through_underruns_without_being_reopened() {
	local opens starts

	read -r opens starts <$PI_SOUND/jack
	for _ in {1..10}; do
		echo underrun >$PI_SOUND/jack
		eventually jack_counts_are "$opens" $((++starts))
	done
	plays Headphones
}

# Tries of the busy card would be 16 s apart by the time that the jack fails.
test_a_busy_better_card_does_not_delay_the_jacks_recovery() {
	local opens card

	configure 'device = none'
	eventually plays ''
	plug HDMI-A-1 640 480 60 tv
	card=$(readlink /proc/asound/vc4hdmi0)
	exec 4>"/dev/snd/pcmC${card#card}D0p"
	configure
	eventually plays Headphones
	sleep 17

	for _ in {1..6}; do
		read -r opens _ <$PI_SOUND/jack
		echo broken >$PI_SOUND/jack
		eventually shows closed stream Headphones
		echo mended >$PI_SOUND/jack
		timeout_s=3 eventually plays Headphones
		expect_match "$(<$PI_SOUND/jack)" "^$((opens + 1)) "
		sleep 1.2
	done
	reported 'ok +Headphones'
}

# A wait for the disk lets this clock race ahead, so nothing may be left to read later.
read_ahead() {
	mount -o remount,noatime /
	{
		LD_TRACE_LOADED_OBJECTS=1 gameboardd
		LD_TRACE_LOADED_OBJECTS=1 udevadm
		find /usr/share/{alsa,fonts} /usr/lib/modules/*/{kernel/sound,updates,modules.*.bin} -type f
		echo /usr/bin/{bash,dbus-daemon,gameboardctl,gameboardd,grep,kmod,mktemp,readlink,rm,sleep,udevadm}
		echo /usr/local/bin/listen
	} | grep -o '/[^ ]*' | sort -u | xargs cat >/dev/null
}

read_ahead
start_udev
mkdir /run/dbus
dbus-daemon --system
modprobe snd-dummy index=0 id=vc4hdmi
echo 'pcm.!default { type null }' >/etc/asound.conf
mkdir /tmp/gameboard.conf.d
echo 'music_volume = 0' >/tmp/gameboard.conf.d/tones-only.conf
touch /tmp/gameboard.conf
STATE_DIRECTORY=/tmp/state prlimit --rtprio=1 nice -n -10 \
	gameboardd --config /tmp/gameboard.conf 2>/tmp/daemon.log &
daemon=$!
run_tests
