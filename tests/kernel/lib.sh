# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later

# shellcheck source=tests/tap.sh
. tests/tap.sh

# Fail if the command prints anything: these tools do not always set their exit status.
silently() {
	local said

	said=$("$@" 2>&1) || fail "$1 failed: $said"
	[ -z "$said" ] || fail "$1 said: $said"
}

build_overlays() {
	local source

	overlays=()
	for source in dts/*.dtso; do
		overlays+=("$BUILD/$(basename "$source" .dtso).dtbo")
	done
	MAKEFLAGS='' make -s O="$BUILD" "${overlays[@]}" >/dev/null
}
