# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# A throw-away Debian for this machine's architecture, with only git, make and sudo added.

top=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=tests/cache.sh
. "$top/tests/cache.sh"

as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)

make_base() {
	local release=$1 base=$2

	"${as_root[@]}" mmdebstrap --variant=minbase --include=git,make,sudo --format=tar \
		--dpkgopt=force-unsafe-io --aptopt='APT::Keep-Downloaded-Packages "true"' \
		--customize-hook="chroot \"\$1\" useradd --create-home --shell /bin/bash builder" \
		"$release" - "deb $(debian_mirror) $release main" >"$base.part"
	mv "$base.part" "$base"
}

# Runs as root, in namespaces of its own, so that no mount and no process outlives it.
# With no /sys, no policy for starting services and no right to load modules, what runs
# inside cannot reach this machine's devices or kernel.
enter() {
	local base=$1 root=$2 downloads=$3 results=$4 source=$5 test=$6

	set -e
	tar -xf "$base" -C "$root"
	chmod 755 "$root"
	echo 'builder ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/builder"
	printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
	chmod +x "$root/usr/sbin/policy-rc.d"
	cp /etc/hosts /etc/resolv.conf "$root/etc"
	cp -r "$source/tests" "$root/tests"

	mount --bind "$root" "$root"
	mkdir "$root/results"
	mount --bind "$results" "$root/results"
	mount --bind "$downloads" "$root/var/cache/apt/archives"
	mount -t proc proc "$root/proc"
	mount -t tmpfs shm "$root/dev/shm"
	mount -t devpts -o newinstance,ptmxmode=666,gid=5 devpts "$root/dev/pts"
	setpriv --bounding-set=-sys_module,-sys_boot,-sys_rawio chroot "$root" env -i HOME=/root \
		LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin ${http_proxy:+"http_proxy=$http_proxy"} "$test"
}

# in_clean_root RELEASE FOLDER TEST: the folder is its /results, and has a bundle to clone.
in_clean_root() (
	set -e
	base=$cache/clean-$1-$(declare -f make_base | cache_key).tar
	downloads=$cache/clean-$1-downloads

	cache_lock "clean-$1"
	[ -e "$base" ] || make_base "$1" "$base" || exit
	mkdir -p "$downloads" "$2"
	git -C "$top" bundle create --quiet "$2/gameboard.bundle" HEAD || exit
	root=$(mktemp -d "$cache/clean.XXXXXX") || exit
	trap '"${as_root[@]}" rm -rf --one-file-system "$root"' EXIT
	"${as_root[@]}" unshare --mount --pid --kill-child bash -c "$(declare -f enter); enter \"\$@\"" \
		enter "$base" "$root" "$downloads" "$2" "$top" "$3"
)
