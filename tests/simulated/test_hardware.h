/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A back end with no devices, so that a test of the service never touches this computer's own. */
#ifndef GAMEBOARD_TESTS_SIMULATED_TEST_HARDWARE_H
#define GAMEBOARD_TESTS_SIMULATED_TEST_HARDWARE_H

#include "app/hardware.h"

extern const struct hardware_ops test_hardware_ops;

#endif
