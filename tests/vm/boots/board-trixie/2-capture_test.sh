#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
exec /tests/vm/boots/board/4-capture_test.sh
