# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# For shell tests, on the host and in the guest. Define functions named test_*, and end
# the file with run_tests. Each runs in a subshell with errexit on and a new $scratch folder.

fail() {
	echo "# $*" >&2
	exit 1
}

skip() {
	echo "$*" >"$scratch/.skipped"
	exit 0
}

# expect_equal ACTUAL WANTED
expect_equal() {
	[ "$1" = "$2" ] || fail "line ${BASH_LINENO[0]}: got '$1', not '$2'"
}

# expect_match TEXT EXTENDED-REGEX
expect_match() {
	[[ $1 =~ $2 ]] || fail "line ${BASH_LINENO[0]}: '$1' does not match '$2'"
}

# expect_status STATUS COMMAND...: leaves what it printed in $output and $errors.
# shellcheck disable=SC2034
expect_status() {
	local wanted=$1 status=0

	shift
	output=$("$@" 2>"$scratch/.errors") || status=$?
	errors=$(<"$scratch/.errors")
	[ "$status" = "$wanted" ] || fail "'$*' gave status $status, not $wanted: $errors"
}

# eventually COMMAND...: retry until it succeeds. $timeout_s is a way out, not a measurement.
eventually() {
	local give_up=$((SECONDS + ${timeout_s:-30}))

	until "$@"; do
		((SECONDS < give_up)) || fail "line ${BASH_LINENO[0]}: gave up waiting for: $*"
		sleep 0.05
	done
}

# A file may define its own: to show a log, or to exit if its tests build on one another.
after_failure() { :; }

# In the order of the file, so that tests in the guest can share an expensive state.
run_tests() {
	local name status

	set +e
	while read -r name <&3; do
		scratch=$(mktemp -d)
		(
			set -eEuo pipefail
			trap 'echo "# line $LINENO: failed: $BASH_COMMAND" >&2' ERR
			"$name"
		) 3<&-
		status=$?
		if [ "$status" != 0 ]; then
			echo "not ok - $name"
			after_failure
		elif [ -e "$scratch/.skipped" ]; then
			echo "ok - $name # SKIP $(<"$scratch/.skipped")"
		else
			echo "ok - $name"
		fi
		rm -rf "$scratch"
	done 3< <(sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$0")
}
