#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The unit from its start with no hardware, on each version of systemd.
# shellcheck source=tests/vm/boots/service/cabinet.sh
. /tests/vm/boots/service/cabinet.sh

test_it_is_ready_with_no_hardware_and_says_what_is_missing() {
	local facts fact pid

	facts=$(systemctl show -p Type,SubState,NRestarts,Restart,StartLimitIntervalUSec \
		-p StatusText,MainPID gameboard)
	for fact in Type=notify SubState=running NRestarts=0 Restart=always StartLimitIntervalUSec=0 \
		'StatusText=Waiting for a visitor; board: none; missing: buttons, '; do
		expect_match "$facts" "$fact"
	done
	pid=$(sed -n 's/^MainPID=//p' <<<"$facts")
	expect_equal "$(stat -c %U:%G "/proc/$pid")" gameboard:gameboard
	expect_match "$(<"/proc/$pid/status")" $'CapBnd:\t0+\n.*Seccomp:\t2'
	expect_match "$(logged GAMEBOARD_PART=buttons PRIORITY=4 --output-fields=GAMEBOARD_REMEDY)" \
		'gameboardctl setup'
}

test_board_screen_and_sound_may_come_later() {
	apply_overlay gameboard
	modprobe -a virtio-gpu snd-aloop
	patiently healthy switches,lamps,tally,digits,lcd,speaker,screen,sound,storage
	expect_equal "$(unit StatusText)" 'Waiting for a visitor; board: module'
	patiently screen_is_lit attract
	expect_equal "$(logged -p err)" ''
}

waits_for_udev() {
	local health part

	health=$(busctl get-property "${CABINET[@]}" Health)
	for part; do
		[[ $health == *"\"$part\" \"missing\" \"waiting for udev"* ]] || return
	done
}

test_devices_that_udev_has_yet_to_hand_over_are_no_fault() {
	chgrp root /dev/dri/card0 /dev/snd/pcm*p /dev/lcd
	systemctl restart gameboard
	patiently waits_for_udev lcd screen sound
	udevadm trigger --action=add /dev/dri/card0 /dev/snd/pcm*p /dev/lcd
	patiently healthy lcd,screen,sound
	expect_equal "$(logged -p err)" ''
}

test_busctl_drives_a_game() {
	watch_simon
	call PressButton uu "$cue" 50
	eventually shows 1000000000 tally
	expect_equal "$(property Score)" 1
	expect_equal "$(unit StatusText)" 'Playing simon (classic); board: module'
	call Attract
	expect_equal "$(logged GAMEBOARD_GAME=simon GAMEBOARD_SCORE=1)" \
		'simon classic: abandoned, score 1'
	expect_match "$(call GetScoreTables b false)" ' 1 "simon" "classic" 8 false 1 1 '
}

test_a_reload_applies_good_settings_and_fails_on_bad_ones() {
	echo 'volume = 15' >$DROP_INS/volume.conf
	systemctl reload gameboard
	expect_equal "$(property Volume)" 15

	printf '%s\n' 'volume = 25' 'volme = 35' >$DROP_INS/volume.conf
	expect_status 1 systemctl reload gameboard
	expect_equal "$(property Volume)" 15
	expect_match "$(unit StatusText)" "FAULT in settings: $DROP_INS/volume.conf:2: .*'volume'"

	rm $DROP_INS/volume.conf
	kill -HUP "$(unit MainPID)"
	expect_equal "$(property Volume)" 70
}

test_the_sandbox_lets_it_use_its_own_font_and_the_systems() {
	local pid

	pid=$(unit MainPID)
	install -D -m 644 /usr/share/fonts/opentype/play/Play-Regular.otf /srv/museum/own.otf
	printf '%s\n' 'font = /srv/museum/own.otf' '[words]' 'press_any_button = اضغط أي زر' \
		'high_scores = 高分' >$DROP_INS/words.conf
	kill -HUP "$pid"
	patiently grep -q NotoSansArabic "/proc/$pid/maps"
	grep -q /srv/museum/own.otf "/proc/$pid/maps"
	expect_match "$(gameboardctl status)" 'high_scores: no font has 高'
	eventually grep -q 'Press any button' $RIG/lcd_8x2
	expect_equal "$(logged | grep -iE 'fontconfig|pango|glib' || true)" ''
	rm $DROP_INS/words.conf
	kill -HUP "$pid"
}

test_sigkill_during_a_tone_leaves_it_dark_and_silent_until_the_restart() {
	local pid

	pid=$(unit MainPID)
	call ShowMessage su 'Still here' 0
	eventually grep -q 'Still here' $RIG/lcd_8x2
	call StartGame ss simon classic
	eventually no_lamp_is_lit
	eventually sounding
	kill -STOP "$pid"
	note_lit_lamp
	sounding

	kill -KILL "$pid"
	eventually dark_and_silent
	patiently shows auto-restart unit SubState
	dark_and_silent
	patiently healthy lamps,lcd,speaker
	expect_equal "$(unit NRestarts)" 1
}

test_only_the_main_thread_runs_in_real_time() {
	local pid

	pid=$(unit MainPID)
	expect_equal "$(grep -l '^policy *: *1$' "/proc/$pid"/task/*/sched)" "/proc/$pid/task/$pid/sched"
}

test_the_sandbox_scores_two_or_lower() {
	expect_status 0 systemd-analyze security --threshold=20 gameboard
	# shellcheck disable=SC2154 # from expect_status
	echo "# ${output##*$'\n'}"
}

run_tests
