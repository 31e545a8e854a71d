#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/vm/guest/lib.sh
. /tests/vm/guest/lib.sh

[ "${boot_number:?}" = 1 ] || exit 0

after_failure() {
	tail -n 30 /var/lib/dkms/gameboard/*/build/make.log | sed 's/^/# /'
	exit 1
}

test_the_packages_install_and_dkms_builds_the_module() {
	expect_status 1 modinfo gameboard
	expect_status 1 command -v gameboardd
	DEBIAN_FRONTEND=noninteractive dpkg --install /share/*.deb 2>&1 | tee "$scratch/log" | sed 's/^/# /'
	expect_status 1 grep 'NOT built' "$scratch/log"
	expect_match "$(dkms status)" '^gameboard/.*, aarch64: installed$'
}

# The guest has no firmware. The host has applied the same overlay to its device tree.
test_setup_installs_the_overlay_and_enables_the_service() {
	install -D /dev/null /boot/firmware/config.txt
	expect_status 0 gameboardctl setup
	cmp {/boot/firmware,}/overlays/gameboard.dtbo
	systemctl --quiet is-enabled gameboard
	# The guest's clock leaps ahead while it waits for a picture.
	printf '%s\n' '[cabinet]' 'idle_seconds = 0' >/etc/gameboard/gameboard.conf.d/test.conf
}

run_tests
