#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Leaves the packages in /results/new, and those of the last release in /results/old.
# shellcheck source=tests/packages/lib.sh
. /tests/packages/lib.sh

LAST_RELEASE=190b684

keep_as() {
	install -d -o "$(stat -c %u /results)" "/results/$1"
	cp $CLONE/build/deb/gameboard*.deb "/results/$1"
}

# With only what debian/control asks for, and by Debian's own tool.
test_the_declared_dependencies_are_enough() {
	rm -rf /results/{old,new}
	clone
	logged apt_get update
	logged apt_get build-dep $CLONE
	as_builder 'git clone -q . build/deb/source'
	logged as_builder 'cd build/deb/source && DEB_BUILD_OPTIONS=noopt dpkg-buildpackage -us -uc'
	cp $CLONE/build/deb/*.{dsc,tar.xz} /tmp
}

test_the_last_release_builds() {
	as_builder "rm -rf build/deb && git clone -q . build/deb/source &&
		git -C build/deb/source checkout -q $LAST_RELEASE"
	logged as_builder 'cd build/deb/source && DEB_BUILD_OPTIONS=noopt dpkg-buildpackage -b -us -uc'
	keep_as old
}

test_make_deb_builds_four_packages() {
	logged as_builder 'make WERROR=1 deb'
	keep_as new
	ls /results/new/gameboard{,-bridge,-dkms,-sim}_*.deb
	expect_equal "$(as_builder 'git status --porcelain')" ''
}

test_lintian_finds_nothing() {
	logged apt_get install lintian
	logged as_builder 'lintian --fail-on error,warning build/deb/*.changes /tmp/*.dsc'
}

run_tests
