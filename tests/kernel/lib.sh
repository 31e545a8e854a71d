# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later

# shellcheck source=tests/tap.sh
. tests/tap.sh

RIG=tests/vm/modules/rig

# Fail if the command prints anything: these tools do not always set their exit status.
silently() {
	local said

	said=$("$@" 2>&1) || fail "$1 failed: $said"
	[ -z "$said" ] || fail "$1 said: $said"
}

# kbuild KERNEL-GLOB FOLDER MAKE-ARGUMENT...: with the newest kernel that matches.
# Kbuild writes beside the sources, so it gets a copy of them.
kbuild() {
	local kernel copy tools=aarch64-linux-gnu-

	kernel=$(find "$FETCHED/kernels" -maxdepth 1 -name "$1" | sort -V | tail -n 1)
	[ -n "$kernel" ] || fail "no kernel is named $1"
	[[ $kernel != *armmp ]] || tools=arm-linux-gnueabihf-
	copy=$BUILD/kernel/${FETCHED##*-}/${kernel##*/}
	mkdir -p "$copy"
	cp -a --parents Kbuild kmod $RIG "$copy"

	# That our compiler is not the one that built the kernel is no finding.
	MAKEFLAGS='' make -s -j"$(nproc)" -C "$kernel/source" O="$kernel/build" M="$copy${2#.}" \
		CC="${tools}gcc" CROSS_COMPILE=$tools W=1 KCFLAGS='-Werror -g0' \
		CONFIG_DEBUG_INFO_BTF_MODULES= "${@:3}" 2>&1 |
		sed -E '/^warning: (the compiler|pahole version) differs/,+2d'
}

build_overlays() {
	local source

	overlays=()
	for source in dts/*.dtso; do
		overlays+=("$BUILD/$(basename "$source" .dtso).dtbo")
	done
	MAKEFLAGS='' make -s O="$BUILD" "${overlays[@]}" >/dev/null
}
