#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Build an arm64 guest kernel, unless the cache has it, and print its folder.
# The folder holds Image, modules/ and build/ (for out-of-tree modules).
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/cache.sh
. "$here/../../cache.sh"
package=linux-source-6.12

case ${1-} in
lockdep) parts=(base cabinet lockdep) ;;
kasan) parts=(base lockdep kasan) ;;
speed) parts=(base cabinet speed) ;;
*)
	echo "usage: $0 lockdep|kasan|speed" >&2
	exit 2
	;;
esac
flavour=$1

wanted_options() {
	local part

	for part in "${parts[@]}"; do
		grep -E '^(CONFIG_|# CONFIG_.* is not set)' "$here/$part.config"
	done
}

unpack_source() {
	[ -d "$source" ] && return
	echo "Unpacking $package" >&2
	rm -rf "$source.new"
	mkdir -p "$source.new"
	tar -C "$source.new" --strip-components=1 -I 'xz -T0' -xf "/usr/src/$package.tar.xz"
	mv "$source.new" "$source"
}

kernel_make() {
	make -C "$source" O="$kernel/build" ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- \
		-j"$(nproc)" "$@"
}

configure() {
	local dropped

	kernel_make -s tinyconfig >/dev/null
	wanted_options >>"$kernel/build/.config"
	kernel_make -s olddefconfig 2>&1 | sed '/warning: override/d' >&2

	# Kconfig silently drops an option whose dependencies are unmet.
	if dropped=$(wanted_options | grep ^CONFIG_ | grep -vxFf "$kernel/build/.config"); then
		printf 'These kernel options did not take effect:\n%s\n' "$dropped" >&2
		exit 1
	fi
}

show_progress() {
	local line files=0

	while read -r line; do
		if [[ $line == CC* ]] && ((++files % 100 == 0)); then
			echo "  $flavour kernel: $files files compiled after $SECONDS s" >&2
		fi
	done
}

version=$(dpkg-query -W -f '${Version}' "$package")
key=$({ echo "$version" && wanted_options; } | cache_key)
source=$cache/linux-${version//[^[:alnum:].]/-}
kernel=$cache/kernel-$flavour-$key

cache_lock "${kernel##*/}"
if [ ! -e "$kernel/Image" ]; then
	# A guest that ran beside the build would crawl.
	cache_lock guest
	unpack_source
	echo "Building the $flavour guest kernel in $kernel (once; some minutes)" >&2
	configure
	kernel_make Image modules | show_progress
	kernel_make -s INSTALL_MOD_PATH="$kernel/modules" modules_install >&2
	cp "$kernel/build/arch/arm64/boot/Image" "$kernel/Image"
fi
echo "$kernel"
