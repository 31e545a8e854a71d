# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# What is slow to fetch or build lives outside the checkout, so that a fresh clone reuses it.

cache=${GAMEBOARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gameboard}
mkdir -p "$cache"

# A short name for whatever is on standard input.
cache_key() {
	sha256sum | cut -c -12
}

# Hold the lock NAME until this shell and its children have ended.
cache_lock() {
	local lock

	exec {lock}>"$cache/$1.lock"
	flock "$lock"
}

debian_mirror() {
	# shellcheck disable=SC2016 # apt expands it
	apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p | grep . || {
		echo "apt knows no Debian mirror; run 'apt-get update' first" >&2
		return 1
	}
}
