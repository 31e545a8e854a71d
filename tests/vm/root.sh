#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Unpack an arm64 Debian, unless the cache has it, and print its folder. No foreign code runs.
# The folder holds sysroot/, for the cross compiler, and root/, the part that the guest needs.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/cache.sh
. "$here/../cache.sh"

release=${1:?usage: $0 bookworm|trixie}
guest_packages=(
	base-files base-passwd bash dash coreutils diffutils findutils grep sed mawk
	util-linux mount login procps kmod udev systemd dbus tzdata
	evtest gpiod jq sqlite3 device-tree-compiler fonts-play fonts-noto-core
	libc6-dev libsystemd-dev libdrm-dev libfreetype-dev libevdev-dev
	libgpiod-dev libasound2-dev libsqlite3-dev libjson-c-dev libpng-dev libcmocka-dev
	libfdt-dev libkmod-dev libpango1.0-dev libfontconfig-dev libpixman-1-dev libjpeg-dev
	libexif-dev libsndfile1-dev libspeexdsp-dev libcsv-dev
	libmosquitto-dev libmicrohttpd-dev liblo-dev v4l-utils iproute2
)

unpack() {
	local folder link

	fakeroot mmdebstrap --quiet --mode=chrootless --variant=extract --arch=arm64 \
		--include="${guest_packages[*]}" "$release" "$sysroot" \
		"deb $(debian_mirror) $release main"

	for folder in bin sbin lib; do
		[ -L "$sysroot/$folder" ] && continue
		# A link from /usr to the real file outside it gives way to that file.
		find "$sysroot/$folder" -maxdepth 1 -lname "/usr/$folder/*" -delete
		cp -al --remove-destination "$sysroot/$folder" "$sysroot/usr/"
		rm -r "${sysroot:?}/$folder"
		ln -s "usr/$folder" "$sysroot/$folder"
	done
	# The linker would follow an absolute link out of the sysroot.
	find "$sysroot/usr/lib/aarch64-linux-gnu" -lname '/*' | while read -r link; do
		ln -sfr "$sysroot$(readlink "$link")" "$link"
	done
}

# The -dev packages bring interpreters and data that only a compiler needs, and every boot copies
# the root to a new disk.
prune_root() {
	rm -rf "$root"/usr/{include,share/{doc,info,locale,man}} "$root"/var/{cache,lib}/apt "${root:?}"/dev/*
	rm -rf "$root"/usr/{bin,lib,share}/{python,perl}* "$root"/usr/share/{gir-1.0,gtk-doc,mime,X11} \
		"$root"/usr/lib/aarch64-linux-gnu/{libicu*,libperl*,perl*,gconv,gir-1.0}
	find "$root" -name '*.a' -delete
	find "$root/usr/share/fonts" -type f ! -name 'Play-*' ! -name 'NotoSans-*' \
		! -name 'NotoSansArabic-*' -delete
}

# What the packages' own scripts would have done.
make_bootable() {
	local unit

	cp "$root/usr/share/base-passwd/passwd.master" "$root/etc/passwd"
	cp "$root/usr/share/base-passwd/group.master" "$root/etc/group"
	ln -sf mawk "$root/usr/bin/awk"
	ln -sfn /run "$root/var/run"
	echo 0123456789abcdef0123456789abcdef >"$root/etc/machine-id"

	# The first would hang up on the tests' output; the others take long and do nothing for us.
	for unit in serial-getty@ttyAMA0 ldconfig systemd-hwdb-update systemd-journal-catalog-update \
		systemd-firstboot systemd-random-seed getty-static; do
		ln -s /dev/null "$root/etc/systemd/system/$unit.service"
	done
}

folder=$cache/debian-$release-$(cache_key <"$0")
sysroot=$folder/sysroot
root=$folder/root

cache_lock "debian-$release"
if [ ! -e "$folder/complete" ]; then
	echo "Unpacking Debian $release for arm64 in $folder (once)" >&2
	rm -rf "$folder"
	mkdir "$folder"
	unpack >&2
	cp -al "$sysroot" "$root"
	prune_root
	make_bootable
	touch "$folder/complete"
fi
echo "$folder"
