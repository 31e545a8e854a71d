/* SPDX-License-Identifier: GPL-2.0-or-later */
/* For the files that hold sprites. */
#ifndef GAMEBOARD_GAMES_COMMON_ART_H
#define GAMEBOARD_GAMES_COMMON_ART_H

#include "core/palette.h"
#include "core/sprite.h"

/* Laid over a shape, these darken or lighten it whatever its tint. */
#define SHADE(alpha) WITH_ALPHA(COLOUR_NIGHT, alpha)
#define SHINE(alpha) WITH_ALPHA(COLOUR_INK, alpha)

#endif
