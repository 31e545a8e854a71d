#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Our own part of the packages' scripts, on a scratch root. make check-packages runs them whole.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

debian=$(dirname "$0")/../../debian

# kernels FLAVOUR[:headers]...: as Raspberry Pi OS names them.
kernels() {
	local kernel folder

	for kernel; do
		folder=$scratch/lib/modules/6.12.47+rpt-rpi-${kernel%:*}
		install -D /dev/null "$folder/modules.order"
		[[ $kernel != *:headers ]] || mkdir -p "$folder/build/include"
	done
}

# configure_on ARCHITECTURE RUNNING-KERNEL
configure_on() {
	mkdir -p "$scratch/bin"
	printf '#!/bin/sh\necho %s\n' "$1" >"$scratch/bin/dpkg"
	printf '#!/bin/sh\necho %s\n' "$2" >"$scratch/bin/uname"
	chmod +x "$scratch"/bin/*
	expect_status 0 env DPKG_ROOT="$scratch" PATH="$scratch/bin:$PATH" \
		sh "$debian/gameboard-dkms.postinst" configure
}

test_a_32_bit_system_on_a_pi_4_is_sent_to_the_64_bit_image() {
	kernels v6:headers v7:headers v8
	configure_on armhf 6.12.47+rpt-rpi-v8
	expect_match "$errors" 'NOT built for Linux 6.12.47\+rpt-rpi-v8.*32-bit system.*64-bit image'
	[[ $errors != *linux-headers* ]] || fail "it advises headers that cannot work"
}

test_a_kernel_that_this_pi_never_boots_is_not_mentioned() {
	kernels v6 v7:headers v8
	configure_on armhf 6.12.47+rpt-rpi-v7
	expect_equal "$errors" ''
}

test_missing_headers_are_named_for_this_pi_or_for_all_of_an_image() {
	kernels v8 2712
	configure_on arm64 6.12.25+rpt-rpi-2712
	expect_equal "$(grep -o 'linux-headers.*' <<<"$errors")" linux-headers-6.12.47+rpt-rpi-2712
	configure_on arm64 6.1.0-40-amd64
	expect_equal "$(grep -c linux-headers <<<"$errors")" 2
}

purge() {
	expect_status 0 env DPKG_ROOT="$scratch" sh "$debian/gameboard.postrm" purge
}

test_purging_leaves_the_data_and_says_where() {
	local data=$scratch/var/lib/gameboard

	mkdir -p "$data"
	purge
	expect_equal "$output$(ls "$scratch/var/lib")" ''
	purge
	expect_equal "$output" ''

	mkdir "$data"
	touch "$data"/{gameboard.db,notes.txt}
	purge
	expect_match "$output" 'stay in /var/lib/gameboard'
	expect_equal "$(cd "$data" && echo *)" 'gameboard.db notes.txt'
}

run_tests
