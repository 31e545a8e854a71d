# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# For the tests inside a clean root, which run as its root user.

# shellcheck source=tests/tap.sh
. /tests/tap.sh

CLONE=/home/builder/gameboard

# as_builder COMMAND-LINE: in the clone, as the ordinary user who has sudo.
as_builder() {
	su --login --whitelist-environment=http_proxy builder -c "cd $CLONE && $1"
}

clone() {
	install -m 644 /results/gameboard.bundle /tmp
	su builder -c "git -c advice.detachedHead=false -c init.defaultBranch=main clone --quiet /tmp/gameboard.bundle $CLONE"
}

# The first kernel needs no initramfs, as nothing boots it.
apt_get() {
	DEBIAN_FRONTEND=noninteractive INITRD=No apt-get -q -y --no-install-recommends "$@"
}

# logged COMMAND...: also leaves all that it printed in $output.
logged() {
	"$@" 2>&1 | sed 's/^/  /' | tee "$scratch/.output"
	# shellcheck disable=SC2034
	output=$(<"$scratch/.output")
}

expect_output() {
	grep -qE -- "$1" <<<"$output" || fail "line ${BASH_LINENO[0]}: nothing printed matches '$1'"
}
