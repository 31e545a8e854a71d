#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The life of the packages that the build stage left: install, set up, upgrade, remove and purge.
# There is no checkout here. The module is built and never loaded, and no unit is started.
# shellcheck source=tests/packages/lib.sh
. /tests/packages/lib.sh

SETTINGS=/etc/gameboard/gameboard.conf
DROP_IN=$SETTINGS.d/snake-only.conf
ENABLED=/etc/systemd/system/multi-user.target.wants/gameboard.service

is_installed() {
	[ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

built_modules() {
	find /lib/modules/ -name 'gameboard.ko*'
}

# ask ARGUMENT...: of the installed daemon, run by hand as its user, on a bus of its own.
ask() {
	# shellcheck disable=SC2016 # for the inner shell
	setpriv --reuid=gameboard --regid=gameboard --clear-groups dbus-run-session -- bash -ec '
		export DBUS_SYSTEM_BUS_ADDRESS=$DBUS_SESSION_BUS_ADDRESS
		gameboardd 2>/dev/null &
		trap "kill $! && wait $!" EXIT
		timeout 60 sh -c "until gameboardctl volume; do sleep 0.1; done" >/dev/null 2>&1
		gameboardctl "$@"' ask "$@"
}

test_a_cabinet_needs_no_sdl_no_compiler_and_waits_for_setup() {
	[ -d /results/new ] || fail "run the build stage first"
	logged apt_get update
	logged apt_get install /results/old/gameboard_*.deb
	expect_output "run 'sudo gameboardctl setup'"
	expect_equal "$(dpkg-query -W -f '${Package}\n' | sed -n '/^libsdl/p; /^gcc$/p')" ''
	id gameboard
	getent group gpio
	expect_equal "$(systemctl is-enabled gameboard || true)" disabled
	systemd-analyze verify --man=no gameboard.service
}

test_missing_headers_are_said_and_do_not_fail_the_install() {
	logged apt_get install /results/old/gameboard-dkms_*.deb
	expect_output "module is NOT built for Linux $(uname -r)"
	expect_output "sudo apt install linux-headers-"
	is_installed gameboard-dkms
}

test_dkms_builds_the_module_once_the_headers_come() {
	logged apt_get install linux-headers-generic
	expect_match "$(dkms status)" '^gameboard/0.0.1, .*: installed$'
	expect_match "$(modinfo -F alias "$(built_modules)")" gpio-gameboard
}

test_setup_finds_the_installed_overlay() {
	mkdir -p /boot/firmware
	echo dtparam=audio=on >/boot/firmware/config.txt
	logged gameboardctl setup --overlay gameboard-minimal
	cmp {/boot/firmware,/usr/share/gameboard}/overlays/gameboard-minimal.dtbo
	test -e $ENABLED
}

test_an_upgrade_keeps_scores_and_settings_and_rebuilds_the_module() {
	local scores settings version

	logged apt_get install sqlite3
	install -d -o gameboard /var/lib/gameboard
	sqlite3 /tmp/backup.db </tests/fixtures/database-1.sql
	ask restore /tmp/backup.db
	printf '[screen]\nrotation = 90\n' >>$SETTINGS
	cp /usr/share/doc/gameboard/examples/snake-only.conf $DROP_IN
	scores=$(ask scores --csv)
	settings=$(gameboardd --check-config)
	expect_match "$scores" 'simon,classic,false,1,10,WIN'
	expect_match "$settings" 'games = snake:classic.*rotation = 90'

	logged apt_get install /results/new/gameboard{,-dkms}_*.deb
	version=$(dpkg-deb -f /results/new/gameboard_*.deb Version)
	expect_equal "$(gameboardd --version)" "gameboardd $version"
	expect_equal "$(ask scores --csv)" "$scores"
	expect_equal "$(gameboardd --check-config)" "$settings"
	expect_match "$(dkms status)" "^gameboard/$version, [^/]*: installed$"
	[[ $output != *'NOT built'* ]] || fail "it warned of headers that are there"
	test -e $ENABLED
}

test_the_simulator_and_replay_run_for_an_ordinary_user() {
	logged apt_get install /results/new/gameboard-sim_*.deb
	logged su --login builder -c 'gameboard-sim && test -s gameboard-demo.png'
	logged su --login builder -c \
		'gameboardctl replay /tests/recordings/simon-classic-win.rec --png end.png && test -s end.png'
	expect_output 'won'
}

test_removing_keeps_scores_and_settings() {
	logged apt_get remove gameboard gameboard-dkms gameboard-sim
	expect_equal "$(built_modules)$(dkms status)" ''
	test -s /var/lib/gameboard/gameboard.db
	grep -q 'rotation = 90' $SETTINGS
}

test_purging_leaves_only_the_data_and_what_the_operator_wrote() {
	cp -a /var/lib/gameboard "$scratch/data"
	logged apt_get purge gameboard gameboard-dkms gameboard-sim
	expect_output 'stay in /var/lib/gameboard'
	diff -r /var/lib/gameboard "$scratch/data"
	expect_equal "$(find /etc /usr /var \( -path /var/cache -o -path /var/lib/gameboard \) -prune -o \
		-ipath '*gameboard*' ! -type d -print)" $DROP_IN
}

run_tests
