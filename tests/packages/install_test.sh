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
	logged apt_get install /results/new/gameboard_*.deb
	expect_output "run 'sudo gameboardctl setup'"
	expect_equal "$(dpkg-query -W -f '${Package}\n' | sed -n '/^libsdl/p; /^gcc$/p')" ''
	id gameboard
	grep -qx '#volume = .*' $SETTINGS
	getent group gpio
	expect_equal "$(systemctl is-enabled gameboard || true)" disabled
	systemd-analyze verify --man=no gameboard.service
}

test_missing_headers_are_said_and_do_not_fail_the_install() {
	logged apt_get install /results/new/gameboard-dkms_*.deb
	expect_output "module is NOT built for Linux $(uname -r)"
	expect_output "sudo apt install linux-headers-"
	is_installed gameboard-dkms
}

test_dkms_builds_the_module_once_the_headers_come() {
	logged apt_get install linux-headers-generic
	expect_match "$(dkms status)" '^gameboard/.*: installed$'
	expect_match "$(modinfo -F alias "$(built_modules)")" gpio-gameboard
}

test_setup_finds_the_installed_overlay() {
	mkdir -p /boot/firmware
	echo dtparam=audio=on >/boot/firmware/config.txt
	logged gameboardctl setup --overlay gameboard-minimal
	cmp {/boot/firmware,/usr/share/gameboard}/overlays/gameboard-minimal.dtbo
	test -e $ENABLED
}

go_back_to_the_last_release() {
	logged apt_get purge gameboard gameboard-dkms
	rm -rf /var/lib/gameboard
	echo dtparam=audio=on >/boot/firmware/config.txt
	logged apt_get install /results/old/gameboard{,-dkms}_*.deb
	logged gameboardctl setup
}

# What the last release printed as JSON must be printed still, with any fields beside it.
expect_kept() {
	jq -en --argjson old "$1" --argjson new "$2" \
		'($old | length) > 0 and ($old | length) == ($new | length) and ($new | contains($old))' ||
		fail "line ${BASH_LINENO[0]}: $1 became $2"
}

test_an_upgrade_from_the_last_release_keeps_all_that_was_stored() {
	local scores counts recording result settings version

	logged apt_get install sqlite3 jq device-tree-compiler
	go_back_to_the_last_release
	install -d -o gameboard /var/lib/gameboard
	sqlite3 /tmp/backup.db </tests/fixtures/database-1.sql
	ask restore /tmp/backup.db
	printf '[screen]\nrotation = 90\n' >>$SETTINGS
	cp /usr/share/doc/gameboard/examples/snake-only.conf $DROP_IN
	ask start snake
	scores=$(ask scores --json)
	counts=$(ask stats --json --total)
	recording=$(ask recordings last)
	result=$(gameboardctl replay - <<<"$recording")
	settings=$(gameboardd --check-config)
	expect_match "$scores" WIN
	expect_match "$settings" 'games = snake:classic.*rotation = 90'

	logged apt_get install /results/new/gameboard{,-dkms}_*.deb
	version=$(dpkg-deb -f /results/new/gameboard_*.deb Version)
	expect_match "$(dkms status)" "^gameboard/$version, [^/]*: installed$"
	[[ $output != *'NOT built'* ]] || fail "it warned of headers that are there"
	expect_equal "$(gameboardd --version)" "gameboardd $version"
	expect_kept "$scores" "$(ask scores --json)"
	expect_kept "$counts" "$(ask stats --json --total)"
	expect_equal "$(ask recordings last)" "$recording"
	expect_equal "$(gameboardctl replay - <<<"$recording")" "$result"
	expect_equal "$(grep -vxFf <(gameboardd --check-config) <<<"$settings" || true)" ''
	test -e $ENABLED
}

# The guest's tests run on today's overlay, so they stand for the one on the card too.
test_the_overlay_of_the_last_release_describes_the_same_board() {
	diff <(dtc -qs -O dts /boot/firmware/overlays/gameboard.dtbo) \
		<(dtc -qs -O dts /usr/share/gameboard/overlays/gameboard.dtbo)
}

test_the_bridge_comes_with_its_user_and_no_settings() {
	logged apt_get install /results/new/gameboard-bridge_*.deb
	id gameboard-bridge
	systemd-analyze verify --man=no gameboard-bridge.service
	test ! -e /etc/gameboard/bridge.conf
}

test_the_simulator_and_replay_run_for_an_ordinary_user() {
	logged apt_get install /results/new/gameboard-sim_*.deb
	logged su --login builder -c 'gameboard-sim && test -s gameboard-demo.png'
	logged su --login builder -c \
		'gameboardctl replay /tests/recordings/simon-classic-win.rec --png end.png && test -s end.png'
	expect_output 'won'
}

test_removing_keeps_scores_and_settings() {
	logged apt_get remove gameboard gameboard-{bridge,dkms,sim}
	expect_equal "$(built_modules)$(dkms status)" ''
	test -s /var/lib/gameboard/gameboard.db
	grep -q 'rotation = 90' $SETTINGS
}

test_purging_leaves_only_the_data_and_what_the_operator_wrote() {
	cp -a /var/lib/gameboard "$scratch/data"
	logged apt_get purge gameboard gameboard-{bridge,dkms,sim}
	expect_output 'stay in /var/lib/gameboard'
	diff -r /var/lib/gameboard "$scratch/data"
	expect_equal "$(find /etc /usr /var \( -path /var/cache -o -path /var/lib/gameboard \) -prune -o \
		-ipath '*gameboard*' ! -type d -print)" $DROP_IN
}

run_tests
