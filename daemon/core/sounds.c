// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/sounds.h"

const char *const sound_names[SOUND_COUNT] = {
	[SOUND_NONE] = "",
#define SOUND(id, name, instrument) [SOUND_##id] = #name,
#include "core/sounds.def"
};
