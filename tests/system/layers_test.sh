#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The lint of the layers finds what it is for.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

# expect_finding FOLDER LINE-OF-C FINDING
expect_finding() {
	rm -rf "$scratch/daemon"
	mkdir -p "$scratch"/daemon/{cabinet,games,core,util,"$1"}
	cd "$scratch/daemon"
	echo '#include "util/util.h"' >core/fine.h
	echo "$2" >"$1/a.c"
	[[ $2 == '#'* ]] || "${CC:-cc}" -w -c -fno-pie -o "$1/a.o" "$1/a.c"
	expect_status 1 "$check" . .
	expect_match "$output" "^$1/.*$3"
}

check=$(readlink -f "$(dirname "$0")/../../tools/check-layers")

test_includes_that_do_not_run_downward() {
	expect_finding store '#include "app/service.h"' 'not below'
	expect_finding cabinet '#include "render/png.h"' 'not below'
	expect_finding core '#include "core/../app/service.h"' 'by its folder'
	expect_finding misc '#include "util/util.h"' 'in no layer'
}

test_code_that_is_not_pure() {
	expect_finding games '#include "loop/clock.h"' 'must stay pure'
	expect_finding games 'long time(long *); long f(void) { return time(0); }' \
		'time is not for pure code'
	expect_finding cabinet 'int open(char *, int); int f(void) { return open("x", 0); }' \
		'open is not for pure code'
	expect_finding core 'int f(void) { static int n; return n++; }' 'outlives a call'
}

run_tests
