#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The examples of docs/provisioning.md, with the packages that the build stage left.
# shellcheck source=tests/packages/lib.sh
. /tests/packages/lib.sh

EXAMPLES=/tmp/package/usr/share/doc/gameboard/examples/provisioning
ENABLED=/etc/systemd/system/multi-user.target.wants/gameboard.service

# A blank card, and the packages in "debs" of the present folder.
start_afresh() {
	[ -d /results/new ] || fail "run the build stage first"
	dpkg --purge gameboard-dkms gameboard &>/dev/null
	rm -rf /boot/firmware /etc/gameboard /tmp/package
	install -D /dev/null /boot/firmware/config.txt
	dpkg-deb -x /results/new/gameboard_*.deb /tmp/package
	cd "$scratch" || exit
	mkdir debs
	cp /results/new/gameboard{,-dkms}_*.deb debs
}

expect_a_cabinet() {
	grep -qx dtoverlay=gameboard-minimal /boot/firmware/config.txt
	test -s /boot/firmware/overlays/gameboard-minimal.dtbo
	test -L $ENABLED
}

play() {
	ansible-playbook -i hosts -e reboot=false "$@" cabinets.yml
}

test_ansible_sets_up_once_and_refuses_a_mistake() {
	echo 'APT::Install-Recommends "false";' >/etc/apt/apt.conf.d/few
	logged apt_get update
	logged apt_get install ansible-core python3-apt xz-utils
	start_afresh
	cp $EXAMPLES/cabinets.yml .
	printf '%s\n' '[cabinets]' 'owls ansible_connection=local' >hosts
	logged play
	expect_output 'HANDLER \[Reboot'
	expect_a_cabinet
	logged play
	expect_output 'changed=0 .*failed=0'
	expect_status 2 play -e hours=9-5
	expect_match "$(gameboardd --check-config)" $'name = owls\n.*daily = 09:30-17:00'
}

# Only the modules that the example needs, and only the boot partition as a source. With no
# network, it installs from what the test above has downloaded.
test_cloud_init_sets_up_a_new_card() {
	logged apt_get install cloud-init
	start_afresh
	cp debs/* $EXAMPLES/user-data /boot/firmware
	echo 'instance-id: test' >/boot/firmware/meta-data
	cat >/etc/cloud/cloud.cfg <<-END
		datasource_list: [NoCloud]
		datasource: { NoCloud: { seedfrom: "file:///boot/firmware/", fs_label: null } }
		network: { config: disabled }
		system_info: { distro: debian }
		cloud_init_modules: [write_files]
		cloud_config_modules: [runcmd]
		cloud_final_modules: [scripts_user]
	END
	logged cloud-init schema --config-file /boot/firmware/user-data
	logged unshare --net --uts sh -ec 'cloud-init init --local; cloud-init init
		cloud-init modules --mode config; cloud-init modules --mode final'
	expect_a_cabinet
	expect_match "$(gameboardd --check-config)" 'languages = en, de'
}

test_the_hooks_of_the_image_layer_share_the_scores() {
	logged apt_get install yq
	start_afresh
	for hook in 0 1; do
		logged sh -c "$(yq -r ".mmdebstrap[\"customize-hooks\"][$hook]" $EXAMPLES/image-layer.yaml)" hook /
	done
	expect_a_cabinet
	expect_equal "$(stat -c %U /var/lib/gameboard)" gameboard
	grep -qx Path=/var/lib/gameboard /etc/rpi-image-gen/slot-shared.d/gameboard.conf
}

run_tests
