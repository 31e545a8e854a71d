/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The ids by which a scene names pictures. Those of a series are consecutive. */
#ifndef GAMEBOARD_GAMES_PICTURES_H
#define GAMEBOARD_GAMES_PICTURES_H

enum picture_id {
	PICTURE_NONE,
#define PICTURE(id, ...) PICTURE_##id,
#include "games/art.def"
#undef PICTURE
	PICTURE_COUNT,
};

/* Each button has a shape as well as a colour, the same on every screen. */
static inline int button_icon(int button)
{
	return PICTURE_BUTTON_0 + button;
}

#endif
