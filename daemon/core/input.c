// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/input.h"

const char *const button_colour_names[BUTTON_COUNT] = { "yellow", "red", "green", "blue" };
const char *const switch_names[SWITCH_COUNT] = { "reset", "start", "screen", "service" };
