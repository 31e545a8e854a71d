#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# This ends the boot. boot.conf's inspect() reads what the rig saw last.
# shellcheck source=tests/vm/boots/driver/lib.sh
. /tests/vm/boots/driver/lib.sh

set -e
grep -qE 'debug_locks: +1' /proc/lockdep_stats || fail "lockdep switched itself off"
plug with-relay
light_up
echo 60000 >$BOARD/relay0/pulse
eventually shows 1 level 14
exec 7>"$speaker"
tone 20
eventually shows 1 level $SPEAKER_PIN
echo "# guest finished"
systemctl poweroff --force --force
