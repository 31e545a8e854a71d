/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Names of wires, for messages to the person who wires the board. */
#ifndef GAMEBOARD_BOARD_WIRE_NAMES_H
#define GAMEBOARD_BOARD_WIRE_NAMES_H

#include "board/wiring.h"

/* What it is for: "red button", "digit 2 segment c". People count from 1. */
struct label wire_name(const struct wire *wire);

/* Where it is: "GPIO6 (header pin 31)", "Q2 of register 2". */
struct label wire_place(const struct wire *wire);

/* "TM1637", "HT16K33 at 0x70", or empty for digits that have no chip. */
struct label digit_chip_name(const struct modules *modules);

#endif
