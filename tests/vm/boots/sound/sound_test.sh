#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# One daemon, while cards come and go. What is played into snd-aloop can be heard at its other end.
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

LOOPBACK=/sys/bus/platform/drivers/snd_aloop
TONES=(252 310 415 209)
timeout_s=10

after_failure() {
	tail -n 20 /tmp/daemon.log /proc/asound/cards /proc/asound/card*/pcm0p/sub0/status | sed 's/^/# /'
	exit 1
}

reported() {
	[[ $(gameboardctl status 2>&1) =~ sound\ +$1 ]]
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

choose_device() {
	echo "device = $1" >/tmp/gameboard.conf
	kill -HUP "$daemon"
}

lamp_is_lit() {
	lit=$(lamps)
	[ "$lit" != 0000 ]
}

# expect_cue CARD PEAK: Simon's first cue is heard there whole, at the pitch of its lamp.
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
	((ms > 230 && ms < 275)) || fail "a cue of 250 ms was heard for $ms"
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

# A wait for the disk lets this clock race ahead, so nothing may be left to read later.
read_ahead() {
	mount -o remount,noatime /
	{
		LD_TRACE_LOADED_OBJECTS=1 gameboardd
		LD_TRACE_LOADED_OBJECTS=1 udevadm
		find /usr/share/alsa /usr/lib/modules/*/{kernel/sound,modules.*.bin} -type f
		echo /usr/bin/{bash,dbus-daemon,gameboardctl,gameboardd,kmod,mktemp,rm,sleep,udevadm}
		echo /usr/local/bin/listen
	} | grep -o '/[^ ]*' | sort -u | xargs cat >/dev/null
}

read_ahead
start_udev
mkdir /run/dbus
dbus-daemon --system
modprobe snd-dummy index=0 id=vc4hdmi
touch /tmp/gameboard.conf
STATE_DIRECTORY=/tmp/state nice -n -10 gameboardd --config /tmp/gameboard.conf 2>/tmp/daemon.log &
daemon=$!
run_tests
