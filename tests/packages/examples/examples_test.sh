#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck disable=SC2154 # $boot_number, from run-tests
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

after_failure() {
	journalctl --boot --no-pager --lines=40 | sed 's/^/# /'
}

storage_is() {
	[[ $(gameboardctl status 2>&1 | grep '^ *storage ') =~ $1 ]]
}

lcd_says() {
	[[ $(<$RIG/lcd_8x2) == "$1"* ]]
}

# score_in_simon ROUNDS: one reset makes it a visitor's game, and another saves its score.
score_in_simon() {
	flip reset on
	gameboardctl start simon classic
	flip reset off
	play_simon "$1"
	flip reset on
	eventually shows "$1" best_score
	flip reset off
}

best_score() {
	gameboardctl scores --csv | sed -n 's/^simon,classic,false,1,\([0-9]*\),.*/\1/p'
}

drop_in_offers_one_game() {
	expect_equal "$(gameboardctl volume)" 25
	gameboardctl start snake
	rm /etc/gameboard/gameboard.conf.d/snake-only.conf
	systemctl reload gameboard
}

script_announces_a_record() {
	systemctl enable --now gameboard-cheer
	sleep 3
	score_in_simon 1
	eventually lcd_says 'New record: 1'
	systemctl disable --now gameboard-cheer
}

timer_catches_up_on_a_missed_backup() {
	mkdir -p /var/lib/systemd/timers
	touch -d '2 days ago' /var/lib/systemd/timers/stamp-gameboard-backup.timer
	systemctl enable --now gameboard-backup.timer
	eventually test -s "/var/lib/gameboard-backups/$(date +%a).db"
	expect_equal "$(sqlite3 /var/lib/gameboard-backups/*.db 'SELECT points FROM score')" 1
}

expect_read_only_root() {
	if touch /etc/probe 2>/dev/null; then fail "the root is writable"; fi
}

test_the_examples_of_this_boot() {
	case $boot_number in
	1)
		eventually storage_is ' ok '
		drop_in_offers_one_game
		script_announces_a_record
		timer_catches_up_on_a_missed_backup
		journalctl --sync
		echo '/dev/vda / ext4 ro 0 0' >/etc/fstab
		;;
	2)
		expect_read_only_root
		eventually storage_is ' ok '
		expect_equal "$(best_score)" 1
		expect_equal "$(journalctl -q -b -1 -o cat --output-fields GAMEBOARD_SCORE GAMEBOARD_GAME=simon)" 1
		score_in_simon 2
		systemctl restart gameboard
		expect_equal "$(best_score)" 2
		systemctl stop gameboard var-lib-gameboard.mount
		dd if=/dev/zero of=/dev/vdb bs=64k count=1 conv=fsync status=none
		;;
	3)
		expect_read_only_root
		eventually storage_is 'faulty .*not being saved'
		score_in_simon 1
		;;
	esac
}

run_tests
