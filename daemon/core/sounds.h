/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A game names a sound, and the theme says what that sounds like. */
#ifndef GAMEBOARD_CORE_SOUNDS_H
#define GAMEBOARD_CORE_SOUNDS_H

enum sound {
	SOUND_NONE,
#define SOUND(id, name, instrument) SOUND_##id,
#include "core/sounds.def"
#undef SOUND
	SOUND_COUNT,
};

extern const char *const sound_names[SOUND_COUNT];

#endif
