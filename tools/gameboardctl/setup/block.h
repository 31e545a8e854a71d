/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Writes config.txt with our block or without it. Every byte outside the block stays. */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_BLOCK_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_BLOCK_H

#include <stdio.h>

#include "plan.h"

/* The new block takes the old one's place, or else goes at the end. */
void write_with_block(const struct boot_config *config, const struct plan *plan, FILE *file);
void write_without_block(const struct boot_config *config, FILE *file);

#endif
