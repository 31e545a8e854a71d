# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Builds and starts the guest that a folder's boot.conf describes. See docs/testing.md.

top=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=tests/cache.sh
. "$top/tests/cache.sh"
BUILD=${BUILD:-$top/build}
PATH=$PATH:/usr/sbin:/sbin
# The builds here choose their own number of jobs.
unset MAKEFLAGS

# What boot.conf may change.
kernel=lockdep
release=bookworm
init=shell
clock=counted
rig=
overlays=(gameboard)
modules=()
qemu_options=()
kernel_options=
# shellcheck disable=SC2034 # for boot
boots=1
limit_s=900
prepare() { :; }
inspect() { :; }

# For prepare(): what "systemctl enable gameboard" does.
enable_cabinet() {
	local wants=$root/etc/systemd/system/multi-user.target.wants

	mkdir -p "$wants"
	ln -s /usr/lib/systemd/system/gameboard.service "$wants"
}

# shorten_boot SUBSYSTEM...: for prepare(). Most of an emulated boot goes on devices and services
# that have nothing to do with a cabinet, so udev is told only of the devices of these.
shorten_boot() {
	local units=$root/etc/systemd/system unit

	for unit in systemd-{logind,update-utmp,update-utmp-runlevel,sysctl,tmpfiles-setup-dev} \
		modprobe@{configfs,dm_mod,efi_pstore,fuse,loop}; do
		ln -s /dev/null "$units/$unit.service"
	done
	rm -r "$root/usr/lib/systemd/system-generators"
	mkdir "$units/systemd-udev-trigger.service.d"
	printf '%s\n' '[Service]' ExecStart= "ExecStart=udevadm trigger -c add ${*/#/-s }" \
		>"$units/systemd-udev-trigger.service.d/few.conf"
}

cross_make() {
	local sysroot=$debian/sysroot
	local libs=$sysroot/usr/lib/aarch64-linux-gnu
	local cc=aarch64-linux-gnu-gcc

	# Left alone, the cross compiler prefers its own C library to the sysroot's.
	PKG_CONFIG_SYSROOT_DIR=$sysroot PKG_CONFIG_LIBDIR=$libs/pkgconfig:$sysroot/usr/share/pkgconfig \
		make -s -C "$top" -j"$(nproc)" O="$cross" PREFIX=/usr Q=@ CC=$cc AR=aarch64-linux-gnu-ar \
		CPPFLAGS="-nostdinc -isystem $($cc -print-file-name=include) \
			-isystem $sysroot/usr/include/aarch64-linux-gnu -isystem $sysroot/usr/include" \
		LDFLAGS="--sysroot=$sysroot -B$libs -L$libs -Wl,-rpath-link=$libs" "$@"
}

install_programs() {
	echo "Building for the guest (Debian $release, $kernel kernel)"
	cross_make DESTDIR="$root" install-cabinet install-guest-tools >/dev/null
}

# Kbuild writes beside the sources, so it gets a copy of them.
install_modules() {
	local copy=$BUILD/vm/modules-${linux##*/}
	local tree=$root/usr/lib/modules
	local folder

	mkdir -p "$copy/gameboard" "$tree"
	cp -a "$top"/tests/vm/modules/* "$copy"
	cp -a "$top/Kbuild" "$top/kmod" "$copy/gameboard"
	for folder in "$copy"/*/Kbuild; do
		folder=${folder%/Kbuild}
		echo "obj-m += ${folder##*/}/"
	done >"$copy/Kbuild"
	make -s -C "$linux/build" -j"$(nproc)" ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- \
		M="$copy" KCFLAGS=-Werror modules

	cp -a "$linux"/modules/lib/modules/* "$tree"
	install -D -t "$(echo "$tree"/*)/updates" "$copy"/*/*.ko
	depmod -b "$root" "$(ls "$tree")"
}

install_tests() {
	local source

	mkdir -p "$root/share" "$root/overlays"
	cp -a "$top/tests" "$root/tests"
	cp -a "$folder" "$root/this-boot"
	cp -a "$top"/tests/vm/guest/*.{service,target} "$root/etc/systemd/system"
	find "$cross" -maxdepth 1 -name '*.dtbo' -exec cp -t "$root/overlays" {} +
	for source in "$folder"/*.dtso; do
		[ -e "$source" ] || continue
		cpp -nostdinc -undef -x assembler-with-cpp -I "$top/dts" "$source" |
			dtc -q -@ -o "$root/overlays/$(basename "$source" .dtso).dtbo"
	done
	declare -p init rig modules only >"$root/this-boot/settings"
}

make_disk() {
	cp -al "$debian/root" "$root"
	# Tests edit /etc, and must not reach the cache through a hard link.
	rm -r "${root:?}/etc"
	cp -a "$debian/root/etc" "$root"
	install_programs
	install_modules
	install_tests
	prepare
	fakeroot mke2fs -q -t ext4 -b 4096 -E lazy_itable_init=0,assume_storage_prezeroed=1 \
		-d "$root" "$work/disk" 512M >/dev/null
}

describe_machine() {
	machine=(qemu-system-aarch64 -M virt -cpu cortex-a53 -m 1G -nic none -nodefaults -no-reboot)
	case $clock in
	real) machine+=(-smp 2) ;;
	counted) machine+=(-icount shift=0) ;;
	warp) machine+=(-icount 'shift=0,sleep=off') ;;
	esac
}

make_device_tree() {
	local overlay

	"${machine[@]}" -display none -M dumpdtb="$work/virt.dtb" 2>/dev/null
	# Drop the random seeds, which would otherwise be the same at every boot of this disk.
	dtc -q -O dts "$work/virt.dtb" | grep -vE '(rng|kaslr)-seed' |
		cat - "$top/tests/vm/machine.dtsi" | dtc -q -@ -o "$work/machine.dtb"
	for overlay in "${overlays[@]}"; do
		fdtoverlay -i "$work/machine.dtb" -o "$work/machine.dtb" "$root/overlays/$overlay.dtbo"
	done
}

# For a machine other than QEMU's virt, boot.conf replaces this and start_guest().
build_machine() {
	linux=$("$top/tests/vm/kernel/build.sh" "$kernel")
	debian=$("$top/tests/vm/root.sh" "$release")
	cross=$BUILD/vm/${debian##*/}
	make_disk
	describe_machine
	make_device_tree
}

# build_guest FOLDER [PATTERN]: leaves the folder that host and guest share in $share.
build_guest() {
	folder=$(readlink -f "$1")
	only=${2-}
	share=$BUILD/vm/${folder##*/}
	# shellcheck source=/dev/null
	. "$folder/boot.conf"

	# In the cache, because the root is made of hard links into it.
	work=$(mktemp -d "$cache/guest.XXXXXX")
	trap 'rm -rf "$work"' EXIT
	root=$work/root
	rm -rf "$share"
	mkdir -p "$share"

	build_machine
}

# start_guest BOOT-NUMBER QEMU-OPTION...
# The guest's one serial port leads back to QEMU's monitor: tests use it to capture the
# screen and to cut the power.
start_guest() {
	local options="console=ttyAMA0 root=/dev/vda rw quiet panic=-1 panic_on_warn=1"

	options+=" pty.legacy_count=0 init=/tests/vm/guest/init boot_number=$1 $kernel_options"
	shift
	(cd "$share" && exec timeout --foreground "$limit_s" "${machine[@]}" \
		-kernel "$linux/Image" -dtb "$work/machine.dtb" -append "$options" \
		-drive "file=$work/disk,format=raw,if=virtio,cache=unsafe" \
		-virtfs local,path=.,mount_tag=share,security_model=none \
		-chardev "socket,id=monitor,path=$work/qmp,server=on,wait=off" \
		-mon chardev=monitor,mode=control -chardev "socket,id=port,path=$work/qmp" \
		-device virtio-serial-pci -device virtserialport,chardev=port,name=qmp \
		"${qemu_options[@]}" "$@")
}
