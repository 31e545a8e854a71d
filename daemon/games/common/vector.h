/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Lengths and angles in whole numbers, the same on every machine. */
#ifndef GAMEBOARD_GAMES_COMMON_VECTOR_H
#define GAMEBOARD_GAMES_COMMON_VECTOR_H

#include "core/geometry.h"

/* Degrees run clockwise on the screen, from 0 to the right and 90 down. Any number will do. */
struct point vector_at(int degrees, int length);

int vector_length(struct point vector);

/* The same direction at another length. A vector of no length stays as it is. */
struct point vector_resized(struct point vector, int length);

struct point vector_turned(struct point vector, int degrees);

#endif
