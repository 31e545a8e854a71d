#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
exec /tests/vm/boots/service/1_unit_test.sh
