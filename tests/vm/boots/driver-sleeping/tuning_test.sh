#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
exec /tests/vm/boots/driver/tuning_test.sh
