/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cabinet's sound on this computer's speakers, through SDL. */
#ifndef GAMEBOARD_SIM_SOUND_H
#define GAMEBOARD_SIM_SOUND_H

#include "audio/audio.h"

extern const struct audio_ops sdl_audio_ops;

#endif
