/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The machine's tone, on this computer's speakers. Without any, the drawn board shows it. */
#ifndef GAMEBOARD_SIM_SOUND_H
#define GAMEBOARD_SIM_SOUND_H

#include "audio/synth.h"
#include "simulator.h"

struct sound {
	uint32_t device; /* 0 if there is none */
	struct synth synth;
};

void sound_open(struct sound *sound);
void sound_follow(struct sound *sound, const struct simulator *sim);
void sound_close(struct sound *sound);

#endif
