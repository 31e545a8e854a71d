#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Run the simulated year, or DAYS of it, on a private bus.
set -euo pipefail

# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/../system/daemon.sh"

# In memory, or a year of syncs would take most of the time.
scratch=$(mktemp -d -p /dev/shm)
start_bus
trap 'stop_background; rm -rf "$scratch"' EXIT
# The allocator would count the free blocks in its threads' caches as used.
TMPDIR=$scratch GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \
	"$BUILD/tests/simulated/year" "$DBUS_SYSTEM_BUS_ADDRESS" "${1:-365}"
