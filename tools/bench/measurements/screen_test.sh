#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# From a pin, a start or a plug to the picture.
# shellcheck source=tools/bench/measurements/cabinet.sh
. /this-boot/cabinet.sh

CONNECTOR=/sys/class/drm/card0-Virtual-1

test_first_frame() {
	fit_board gameboard
	record bench-guest picture first_frame "${DAEMON[@]}" 2>>/tmp/log
}

test_picture_after_hotplug() {
	start_cabinet gameboard
	echo off >$CONNECTOR/status
	echo change >/sys/class/drm/card0/uevent
	sleep 2
	echo on >$CONNECTOR/status
	record bench-guest picture hotplug sh -c 'echo change >/sys/class/drm/card0/uevent'
}

test_photons_of_the_daemon() {
	start_cabinet gameboard
	gameboardctl start arkanoid classic
	record bench-guest photons '' 20
}

test_photons_of_the_usual_loop() {
	fit_board gameboard
	bench-guest vblank-loop &
	sleep 2
	record bench-guest photons vblank_loop_ 7
}

run_tests
